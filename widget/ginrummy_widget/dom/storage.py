"""The browser's storage, which may be blocked or full, and its JSON."""

from browser import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CHANGED = "gin-storage"  # tells the other elements on this page; other tabs hear "storage"


class BrowserStorage:
    def get(self, key: str, tab: bool = False) -> str | None:
        try:
            text: str | None = _area(tab).getItem(key)
        except Exception:
            return None
        return text

    def set(self, key: str, text: str, tab: bool = False) -> bool:
        try:
            _area(tab).setItem(key, text)
        except Exception:
            return False
        return True

    def clear(self, prefix: str, tab: bool = False) -> None:
        try:
            area = _area(tab)
            for key in window.Object.keys(area):
                if key.startswith(prefix):
                    area.removeItem(key)
        except Exception:
            return

    def delete(self, key: str) -> None:
        try:
            window.localStorage.removeItem(key)
        except Exception:
            return

    def announce(self) -> None:
        window.setTimeout(lambda: window.dispatchEvent(window.Event.new(CHANGED)), 0)

    def warn_on_leaving(self, wanted: bool) -> None:
        # Only while it is wanted: a listener keeps some browsers from caching the page for Back.
        listen = window.addEventListener if wanted else window.removeEventListener
        listen("beforeunload", _ask_first)

    def parse(self, text: str) -> "dict[str, Any] | None":
        try:
            data = window.JSON.parse(text).to_dict()
        except Exception:
            return None
        return data if isinstance(data, dict) else None

    def dump(self, data: "dict[str, Any]") -> str:
        return str(window.JSON.stringify(data))


def has_been_pressed() -> bool:
    """Until the person has pressed something, a browser refuses a page both dialogs and sound."""
    activation = getattr(window.navigator, "userActivation", None)
    return activation is None or bool(activation.hasBeenActive)


def _ask_first(event: "Any") -> None:
    if has_been_pressed():
        event.preventDefault()
        event.returnValue = True


def _area(tab: bool) -> "Any":
    return window.sessionStorage if tab else window.localStorage
