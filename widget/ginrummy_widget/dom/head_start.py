"""On a slow device, a press is answered before it is acted on.

Where drawing takes longer than a frame, the first frame only sets the card off or shows the button
pressed. The browser keeps that moving by itself while the next frame does the work.
"""

from browser import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ginrummy_widget.dom.stage import Stage

_FRAME = 16  # milliseconds


class HeadStart:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self.drawing_time = 0.0  # a running mean, in milliseconds
        self._due: tuple[Any, Callable[[], object]] | None = None  # a control, and what it asks
        self._request = 0

    def drew(self, milliseconds: float) -> None:
        mean = self.drawing_time or milliseconds
        self.drawing_time = mean + (milliseconds - mean) / 4

    def press(self, control: "Any", action: str, value: str) -> None:
        stage = self._stage
        screen = stage.screens[-1]
        slow = self.drawing_time > _FRAME and stage.motion.wanted and not window.document.hidden
        way = screen.foresee(action, value) if slow else None
        if way is None:
            stage.run(lambda: screen.act(action, value))
            return
        if way:
            stage.motion.set_off(stage.find(way[0]), way[1])
        control.setAttribute("data-pressed", "")
        stage.hold()
        self._due = (control, lambda: screen.act(action, value))
        self._request = window.requestAnimationFrame(self._answered)

    def catch_up(self) -> None:
        """Acts on the press now, if one is waiting: whatever else happens must come after it."""
        if self._due is not None:
            (control, act), self._due = self._due, None
            window.cancelAnimationFrame(self._request)
            motion = self._stage.motion
            before = motion.places() if motion.has_set_off else None
            control.removeAttribute("data-pressed")
            self._stage.let_go(before, act)

    def _answered(self, _: float) -> None:
        self._request = window.requestAnimationFrame(lambda _: self.catch_up())
