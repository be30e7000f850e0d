"""What a screen may ask of the page around it."""

from browser import window
from ginrummy_widget.dom.storage import Storage
from ginrummy_widget.markup.text import aloud
from ginrummy_widget.storage.memory import Memory
from ginrummy_widget.storage.settings import look

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ginrummy_widget.dom.stage import Stage
    from ginrummy_widget.screen import Screen


class Page:
    memory = Memory(Storage())

    def __init__(self, stage: "Stage", element: "Any", host: "Any") -> None:
        self._stage = stage
        self._element = element
        self._host = host
        self.site: str = host.site  # where the site's own pages are, or ""
        self.script: str = host.script
        self.clicked: str = getattr(host, "clicked", None) or ""  # what woke a lazy element
        self.touch = False  # whether a finger made the click being handled
        self.look = look(self.memory.settings)  # classes for the deck's colours and size

    def attribute(self, name: str) -> str | None:
        value: str | None = self._element.getAttribute(name)
        return value

    def child_record(self) -> str | None:
        """The text of the element's `<script type="text/x-gin">`, or its `record` attribute."""
        script = self._element.querySelector('script[type="text/x-gin"]')
        return self.attribute("record") if script is None else str(script.textContent)

    def place(self) -> str:
        """Tells this element from the others on the site, from one visit to the next."""
        siblings = window.document.querySelectorAll(self._element.localName)
        name = self._element.id or window.Array.prototype.indexOf.call(siblings, self._element)
        return f"{window.location.pathname.removesuffix('index.html')}#{name}"

    def is_first(self) -> bool:
        """Whether this is the page's first element of its kind."""
        return bool(window.document.querySelector(self._element.localName) == self._element)

    def has_deal_viewer(self) -> bool:
        return window.document.querySelector("gin-deal") is not None

    def address(self) -> str:
        """The page's address, without its fragment."""
        return str(window.location.href).partition("#")[0]

    def link(self, fragment: str) -> str:
        """A deal's link. With no site to open it, it leads back here, where a table will."""
        return (self.site + "deals/open/" if self.site else self.address()) + "#" + fragment

    def fragment(self) -> str:
        text = str(window.location.hash)[1:]
        try:
            return str(window.decodeURIComponent(text))
        except Exception:
            return text

    def set_fragment(self, fragment: str) -> None:
        try:
            address = self.address() + ("#" + fragment if fragment else "")
            window.history.replaceState(window.history.state, "", address)
        except Exception:  # a sandboxed frame has no address of its own to change
            return

    def today(self) -> list[int]:
        now = window.Date.new()
        return [now.getFullYear(), now.getMonth() + 1, now.getDate()]

    def random_below(self, bound: int) -> int:
        """A uniform random number under `bound`. Draws that would favour some are thrown away."""
        fair = 65536 - 65536 % bound
        while True:
            number: int = window.crypto.getRandomValues(window.Uint16Array.new(1)).at(0)
            if number < fair:
                return number % bound

    def later(self, milliseconds: int, work: "Callable[[], object]") -> None:
        self._stage.later(milliseconds, work)

    def cancel_timers(self) -> None:
        self._stage.cancel_timers()

    def open(self, screen: "Screen") -> None:
        """Covers the present screen, which stays as it is until this one is closed."""
        self._stage.open(screen)

    def close(self) -> None:
        self._stage.close()

    def first_screen(self) -> "Screen":
        return self._stage.screens[0]

    def is_showing(self, screen: "Screen") -> bool:
        return self._stage.screens[-1] is screen

    def restart(self) -> None:
        self._stage.restart()

    def with_study(self, work: "Callable[[], object]", failed: "Callable[[], object]") -> None:
        """Fetches the code for narration, review and puzzles, if need be, then calls `work`."""
        self._host.load(
            "study", lambda *_: self._stage.run(work), lambda *_: self._stage.run(failed)
        )

    def say(self, text: str) -> None:
        """Has a screen reader say this once, politely."""
        self._stage.sayings.append(aloud(text))

    def focus(self, key: str = "", scroll: bool = False) -> None:
        """After the next drawing, focuses the control with this `data-key`, or else the home."""
        self._stage.want_focus(key, scroll)

    def moved(self) -> None:
        """Marks the click being handled as a move, so that its double is not taken for another."""
        self._stage.click_moved = True

    def emit(self, name: str, detail: dict[str, object]) -> None:
        options = {"detail": detail, "bubbles": True, "composed": True}
        self._element.dispatchEvent(window.CustomEvent.new(name, options))

    def copy(self, text: str, done: "Callable[[bool], object]") -> None:
        """Tells `done` whether it worked; where it did not, show the text to copy by hand."""
        try:
            window.navigator.clipboard.writeText(text).then(
                lambda _: self._stage.run(lambda: done(True)),
                lambda _: self._stage.run(lambda: done(False)),
            )
        except Exception:  # no clipboard outside a secure context
            done(False)

    def download(self, name: str, text: str) -> None:
        link = window.document.createElement("a")
        address = window.URL.createObjectURL(
            window.Blob.new([text], {"type": "application/octet-stream"})
        )
        link.href, link.download = address, name
        link.click()
        window.setTimeout(lambda: window.URL.revokeObjectURL(address), 10_000)
