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

    def keys(self, tab: bool = False) -> list[str]:
        try:
            return list(window.Object.keys(_area(tab)))
        except Exception:
            return []

    def delete(self, key: str, tab: bool = False) -> None:
        try:
            _area(tab).removeItem(key)
        except Exception:
            return

    def random_name(self) -> str:
        letters = window.crypto.getRandomValues(window.Uint8Array.new(10))
        return "".join([chr(ord("a") + letters.at(at) % 26) for at in range(10)])

    def announce(self) -> None:
        window.setTimeout(lambda: window.dispatchEvent(window.Event.new(CHANGED)), 0)

    def parse(self, text: str) -> "dict[str, Any] | None":
        try:
            data = window.JSON.parse(text).to_dict()
        except Exception:
            return None
        return data if isinstance(data, dict) else None

    def dump(self, data: "dict[str, Any]") -> str:
        return str(window.JSON.stringify(data))


def _area(tab: bool) -> "Any":
    return window.sessionStorage if tab else window.localStorage
