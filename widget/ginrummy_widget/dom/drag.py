"""Dragging a card, by mouse or by touch.

A button with `data-drag="a b"` can be dropped on the nodes with `data-drop="a"` and `"b"`, if
there are any. Its screen then gets `act("drop", "KEY TARGET PLACE")`: the button's `data-key`, the
target's name, and how many of the target's other cards come before it.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ginrummy_widget.dom.stage import Stage

_DRAG_THRESHOLD = 8  # px that a press may wander and still be a click
_MARKS = ["data-ready", "data-over", "data-gap", "data-dragged"]


class Box:
    """A node and where it was when the drag began, so that a move never asks for a layout."""

    def __init__(self, node: "Any") -> None:
        self.node = node
        box = node.getBoundingClientRect()
        self.left, self.right, self.top, self.bottom = box.left, box.right, box.top, box.bottom

    def holds(self, x: float, y: float) -> bool:
        return bool(self.left <= x <= self.right and self.top <= y <= self.bottom)

    def distance(self, x: float, y: float) -> float:
        """How far the point is from the box. Height counts tenfold, to favour the same row."""
        across = max(self.left - x, 0, x - self.right)
        return float(across + 10 * max(self.top - y, 0, y - self.bottom))


class Drags:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._press: Any = None  # the pointerdown that may become a drag
        self._source: Any = None
        self._picture: Any = None  # set while a drag is on
        self._targets: list[Box] = []
        self._cards: list[Box] = []
        self._over: Box | None = None
        # Which of `_cards` the dragged one would go "before" or "after".
        self._gap: tuple[int, str] | None = None
        # The click that follows a drag is no press. The next pointerdown begins one.
        self.just_ended = False

    def press(self, event: "Any") -> None:
        if event.isPrimary and event.button == 0:
            self.cancel()  # one whose end was never heard
            self.just_ended = False
            self._source = event.target.closest("[data-drag]")
            self._press = None if self._source is None else event

    def move(self, event: "Any") -> None:
        press = self._press
        if press is None or event.pointerId != press.pointerId:
            return
        x, y = event.clientX, event.clientY
        across, down = x - press.clientX, y - press.clientY
        if self._picture is None:
            if not event.buttons or not self._source.isConnected:
                self._press = None
            if self._press is None or abs(across) + abs(down) < _DRAG_THRESHOLD:
                return
            self._begin()
        self._picture.style.transform = f"translate({across}px,{down}px)"
        self._point_at(x, y)

    def release(self, event: "Any") -> None:
        if self._press is not None and event.pointerId == self._press.pointerId:
            self._press = None
            if self._picture is not None:
                self._end(self._over if event.type == "pointerup" else None)

    def cancel(self) -> bool:
        """Puts back any card that is being dragged, and says whether there was one."""
        dragging, self._press = self._picture is not None, None
        if dragging:
            self._end(None)
        return dragging

    def _begin(self) -> None:
        source, body = self._source, self._stage.body
        self._stage.freeze()
        names = source.getAttribute("data-drag").split()
        nodes = [body.querySelector(f'[data-drop="{name}"]') for name in names]
        self._targets = [Box(node) for node in nodes if node is not None]
        self._cards = [
            Box(card)
            for card in body.querySelectorAll("[data-roving] [data-drag]")
            if card != source
        ]
        for target in self._targets:
            target.node.toggleAttribute("data-ready", not target.node.contains(source))
        self._picture = source.querySelector(".gin-card")
        source.setAttribute("data-dragged", "")
        source.setPointerCapture(self._press.pointerId)

    def _point_at(self, x: float, y: float) -> None:
        beneath = [target for target in self._targets if target.holds(x, y)]
        over = beneath[-1] if beneath else None
        gap = None
        if over is not None and over.node.hasAttribute("data-roving"):
            at = min(range(len(self._cards)), key=lambda one: self._cards[one].distance(x, y))
            near = self._cards[at]
            gap = (at, "before" if 2 * x < near.left + near.right else "after")
        if over is not self._over:
            for target in self._targets:
                target.node.toggleAttribute("data-over", target is over)
        if gap != self._gap:
            if self._gap is not None:
                self._cards[self._gap[0]].node.removeAttribute("data-gap")
            if gap is not None:
                self._cards[gap[0]].node.setAttribute("data-gap", gap[1])
        self._over, self._gap = over, gap

    def _end(self, target: Box | None) -> None:
        stage, key = self._stage, self._source.getAttribute("data-key")
        at, side = self._gap or (0, "before")
        place = at + 1 if side == "after" else at
        picture, dropped_at = self._picture, self._picture.getBoundingClientRect()
        before = stage.motion.places()  # so that the card glides on from where it was let go
        picture.removeAttribute("style")
        for mark in _MARKS:
            for node in stage.body.querySelectorAll(f"[{mark}]"):
                node.removeAttribute(mark)
        if target is None and not picture.hasAttribute("data-fly"):
            stage.motion.send_back(picture, dropped_at)
        self._picture = self._over = self._gap = None
        self.just_ended = True
        dropped = "" if target is None else f"{key} {target.node.getAttribute('data-drop')} {place}"
        stage.unfreeze(before, lambda: stage.screens[-1].act("drop", dropped) if dropped else None)
