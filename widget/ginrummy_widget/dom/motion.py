"""Cards in flight. Only a card's picture moves: its button is in place at once.

A picture with `data-fly` glides from where it last was or, if it was not showing, from the
`data-spot` that its `data-from` names. It sets off after its `data-wait`, in milliseconds.

All measuring comes before any change, since each turn from one to the other restyles the page.
"""

from browser import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Places = dict[str, Any]
    Flight = tuple[Any, Any, Any, int]  # a picture, its boxes before and after, and its wait

_EASING = "cubic-bezier(.25,.8,.3,1)"
_DURATION = 320
_DEALING_GAP = 36
_FADE_IN = ["0", "1", "1", "1", "1", "1", "1", "1", "1"]  # over the first eighth of the flight
_SHORTEST_GLIDE = 14  # px: less is not worth a glide


class Motion:
    def __init__(self, root: "Any") -> None:
        self._root = root
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._flying: list[Any] = []

    @property
    def wanted(self) -> bool:
        return not self._reduced_motion.matches

    def places(self) -> "Places":
        """Where each card and each spot is now. One in flight is stopped, to start from there."""
        found = {
            node.getAttribute("data-fly") or "@" + node.getAttribute("data-spot"): (
                node.getBoundingClientRect()
            )
            for node in self._root.querySelectorAll("[data-fly], [data-spot]")
        }
        flying, self._flying = self._flying, []
        for animation in flying:
            animation.cancel()
        self._land()
        return found

    def glide(self, before: "Places") -> None:
        """Moves each card from its old place to its new one, so that the eye can follow."""
        flights = []
        for node in self._root.querySelectorAll("[data-fly]"):
            start = before.get(node.getAttribute("data-fly"))
            if start is None:
                start = before.get(f"@{node.getAttribute('data-from')}")
            if start is not None:
                wait = int(node.getAttribute("data-wait") or 0)
                flights.append((node, start, node.getBoundingClientRect(), wait))
        self._fly(flights, {})

    def deal_out(self) -> None:
        """Sends the cards from the stock one at a time, to each hand in turn and then the pile."""
        top = self._root.querySelector('[data-spot="stock"]')
        if top is None:  # another screen has covered the table already
            return
        stock, flights = top.getBoundingClientRect(), []
        for zone, turn in [("hand", 0), ("opponent", 1), ("discard", 20)]:
            for at, node in enumerate(self._root.querySelectorAll(f"[data-zone={zone}] .gin-card")):
                wait = _DEALING_GAP * (2 * at + turn)
                flights.append((node, stock, node.getBoundingClientRect(), wait))
        self._fly(flights, {"opacity": _FADE_IN})

    def send_back(self, node: "Any", start: "Any") -> None:
        """Returns a picture that was dragged as far as `start`, and has no `data-fly` to do it."""
        if self.wanted:
            self._fly([(node, start, node.getBoundingClientRect(), 0)], {})

    def skip(self) -> None:
        """Brings everything that is moving to its end, the style sheets' animations too."""
        for animation in self._root.getAnimations():
            if animation.effect.getComputedTiming().endTime < 60_000:  # a spinner has no end
                animation.finish()

    def _fly(self, flights: "list[Flight]", more: dict[str, list[str]]) -> None:
        aloft, last, latest = [], None, -1
        for node, start, end, wait in flights:
            across, down, width = start.left - end.left, start.top - end.top, end.width
            distance = abs(across) + abs(down)
            if distance > _SHORTEST_GLIDE and width > 0 and start.width > 0:
                way = f"translate({across}px,{down}px) scale({start.width / width})"
                timing = {
                    "duration": _DURATION,
                    "easing": _EASING,
                    "delay": wait,
                    "fill": "backwards",
                }
                animation = node.animate({"transform": [way, "none"], **more}, timing)
                self._flying.append(animation)
                if distance > 1.5 * width:  # it passes over other cards
                    aloft.append(node)
                    if wait > latest:
                        last, latest = animation, wait
        for node in aloft:
            node.setAttribute("data-aloft", "")
        if last is not None:
            last.onfinish = lambda _: self._land()

    def _land(self) -> None:
        for node in self._root.querySelectorAll("[data-aloft]"):
            node.removeAttribute("data-aloft")
