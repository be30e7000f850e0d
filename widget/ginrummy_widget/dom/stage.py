"""Runs an element: draws its screen, passes on what people do, and catches what goes wrong."""

from browser import window
from ginrummy.errors import GinError
from ginrummy.language import use_language
from ginrummy_widget.dom.motion import Motion
from ginrummy_widget.dom.page import BrowserPage
from ginrummy_widget.dom.patch import patch
from ginrummy_widget.error_screens import Mishap, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ginrummy_widget.dom.motion import Places
    from ginrummy_widget.page import Page
    from ginrummy_widget.screen import Screen

# A click anywhere in the body gives it the focus, so that the hotkeys then work.
_FRAME = (
    '<div class="gin" tabindex="-1"></div>'
    '<div class="gin-unseen" role="status" aria-live="polite"></div>'
)
_SLICE = 10  # milliseconds
_USABLE = ":not(:disabled):not([hidden]):not([inert] *)"


class Stage:
    def __init__(self, element: "Any", host: "Any", start: "Callable[[Page], Screen]") -> None:
        self.element = element
        self.root = element.shadowRoot
        placeholder = self.root.querySelector(".gin > *")
        self.root.innerHTML = _FRAME
        self.body, self.voice = self.root.firstChild, self.root.lastChild
        if placeholder is not None:  # it stays until a screen has something to show
            self.body.append(placeholder)
        self.motion = Motion(self.root)
        self.page = BrowserPage(self, element, host)
        self.start = start
        self.language: str = host.language
        self.screens: list[Screen] = []
        self.sayings: list[str] = []
        self.click_moved = False
        self.dealing = False  # whether the next drawing deals the cards out
        self.unchanged = False  # whether the timer now running needs no drawing
        self._held: list[Callable[[], object]] | None = None  # what waits for `let_go`
        self._let_go_at: Places | None = None
        self._timers: list[int] = []
        self._still_until = 0.0
        self._attached = True
        self._drawn = ""
        self._depth = 0
        self._wanted: tuple[str, bool] | None = None
        self._once_drawn: list[tuple[str, Callable[[Any], object]]] = []
        self._resting = False  # focus is where we put it, not where the person did

    def restart(self) -> None:
        self.cancel_timers()
        try:
            self.screens = [self.page.keeper.start(self.start)]
        except GinError as error:
            self.screens = [Refusal(self.page, f"<{self.element.localName}>", str(error))]
        self.wake()

    def wake(self) -> None:
        self.cancel_timers()
        self.screens[-1].wake()

    def resume(self) -> None:
        self._attached = True
        self.catch_up(True)
        self.run(self.wake)

    def catch_up(self, returning: bool) -> None:
        """Takes up what other tabs and pages have stored. See `Keeper.interrupts`."""

        def work() -> None:
            self.page.store.sync()
            if not self.page.keeper.interrupts(returning):
                self.screens[0].storage_changed()

        self.run(work, checked=False)

    def pause(self) -> None:
        self._attached = False
        self.cancel_timers()

    def open(self, screen: "Screen") -> None:
        self.screens.append(screen)
        self._turn_to_top()

    def close(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop()
            self._turn_to_top()

    def _turn_to_top(self) -> None:
        self.click_moved = True
        if self.root.activeElement is not None:
            self.want_focus("", False)
        if self._attached:
            self.wake()

    def later(self, milliseconds: int, work: "Callable[[], object]") -> None:
        self._after(milliseconds, lambda: self.run(work, True))

    def in_slices(self, step: "Callable[[], bool]", done: "Callable[[], object]") -> None:
        def work() -> None:
            end, more = window.performance.now() + _SLICE, True
            while more and window.performance.now() < end:
                more = step()
            if window.performance.now() < end and not more:
                done()
            else:
                self.in_slices(step if more else lambda: False, done)
                self.unchanged = True

        self.later(0, work)

    def _after(self, milliseconds: int, work: "Callable[[], object]") -> None:
        def fire() -> None:
            self._timers.remove(timer)
            if self._held is not None:
                self._held.append(work)
            elif window.performance.now() < self._still_until:
                self._after(_SLICE, work)
            else:
                work()

        if self._attached:
            timer = window.setTimeout(fire, milliseconds)
            self._timers.append(timer)

    def cancel_timers(self) -> None:
        if self._held:
            self._held = []
        while self._timers:
            window.clearTimeout(self._timers.pop())

    def keep_still(self, milliseconds: int) -> None:
        """Timers wait this long, or until the next call says otherwise."""
        self._still_until = window.performance.now() + milliseconds

    def hold(self) -> None:
        """Timers and drawing wait, so that nothing moves under a drag, or slows it."""
        self._held = []

    def let_go(self, before: "Places", work: "Callable[[], object]") -> None:
        held, self._held, self._let_go_at = self._held or [], None, before
        for waiting in held:
            self._after(0, waiting)
        self.run(work)

    def want_focus(self, key: str, scroll: bool) -> None:
        self._wanted = (key, scroll)

    def once_drawn(self, key: str, work: "Callable[[Any], object]") -> None:
        """Gives `work` the node with this `data-key` after the next drawing, if there is one."""
        self._once_drawn.append((key, work))

    def stay(self) -> None:
        """The person has taken charge of the focus."""
        self._resting = False

    def run(self, work: "Callable[[], object]", timed: bool = False, checked: bool = True) -> None:
        """Does the work, draws and saves. No error gets past without a way to go on.

        If it is `checked`, the work is dropped where another tab has made it out of date.
        """
        keeper = self.page.keeper
        self._depth += 1
        before = use_language(self.language)  # another element on the page may speak another
        try:
            self.unchanged, end = False, window.performance.now() + _SLICE
            if self._depth > 1:
                work()
                return
            if not (checked and keeper.interrupts()):
                work()
            drawing = self._held is None and not (timed and self.unchanged)
            if drawing and timed and window.performance.now() > end:  # a click may be waiting
                self._after(0, lambda: self.run(lambda: None))
            elif drawing:
                self._draw()
            # Last, so that a state which cannot be drawn does not come back with a reload.
            if keeper.save():
                self._draw()
        except Exception as error:
            window.console.error(f"Gin Rummy: {error!r}")
            self.screens = [one for one in self.screens if not isinstance(one, Mishap)]
            self.open(Mishap(self.page, error, self.screens[-1] if self.screens else None))
            self._draw()
        finally:
            self._depth -= 1
            use_language(before)

    def _draw(self) -> None:
        screen = self.screens[-1]
        markup = self.page.keeper.markup()
        look = "gin " + self.page.look
        if self.body.className != look:
            self.body.className = look
        focused = self.root.activeElement
        self._show(markup)
        self._keep_focus(focused)
        while self._once_drawn:
            key, work = self._once_drawn.pop(0)
            node = self.find(key)
            if node is not None:
                work(node)
        if self.sayings:
            text = " ".join(self.sayings)
            # The same words again must still count as a change, or they are not read out.
            self.voice.textContent = text + "\u00a0" if text == self.voice.textContent else text
            self.sayings = []
        for name, value in [["data-phase", screen.phase], ["data-state", screen.state]]:
            if self.element.getAttribute(name) != value:
                self.element.setAttribute(name, value)

    def _show(self, markup: str) -> None:
        before, self._let_go_at = self._let_go_at, None
        # The first drawing takes a placeholder's place, where the cards are dealt already.
        dealing, self.dealing = self.dealing and self._drawn != "", False
        moving = self.motion.wanted
        if markup != self._drawn:
            moved = self._drawn != "" and _cards_in(markup) != _cards_in(self._drawn)
            if before is None and moving and moved and not dealing:
                before = self.motion.places()
            if self._drawn:
                patch(self.body, markup)
            else:
                self.body.innerHTML = markup
            self._drawn = markup
        if moving and dealing:
            self.motion.deal_out()
        elif moving and before is not None:
            self.motion.glide(before)

    def _keep_focus(self, focused: "Any") -> None:
        if self._wanted is not None:
            key, scroll = self._wanted
            self._wanted = None
        elif focused is None:
            return
        elif self._resting:
            key, scroll = "", False
        elif focused.isConnected and focused.matches(_USABLE):
            return
        else:
            key, scroll = focused.getAttribute("data-key") or "", False
        target = self.find(key) if key else None
        self._resting = target is None
        target = target or self._usable("[data-home]") or self._usable("button")
        if target is not None:
            target.focus({"preventScroll": not scroll})

    def find(self, key: str) -> "Any":
        return self._usable(f'[data-key="{window.CSS.escape(key)}"]')

    def _usable(self, selector: str) -> "Any":
        return self.body.querySelector(selector + _USABLE)


def _cards_in(markup: str) -> str:
    """From the first card that can glide to the last. While this stays the same, none need to."""
    return markup[markup.find("data-fly") : markup.rfind("data-fly") + len('data-fly="10H"')]
