"""Cards in flight. Only a card's picture moves: its button is in place at once.

A picture with `data-fly` glides from where it last was or, if it was not showing, from the
`data-spot` that its `data-from` names. It sets off after its `data-wait`, in milliseconds.
"""

from browser import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Places = dict[str, Any]

CALM = window.matchMedia("(prefers-reduced-motion: reduce)")
_GLIDE = {"duration": 320, "easing": "cubic-bezier(.25,.8,.3,1)", "fill": "backwards"}
_DEALING_GAP = 36


def places(root: "Any") -> "Places":
    """Where each card and each spot is now. One in flight is stopped, to start from there."""
    found = {
        node.getAttribute("data-fly") or "@" + node.getAttribute("data-spot"): (
            node.getBoundingClientRect()
        )
        for node in root.querySelectorAll("[data-fly], [data-spot]")
    }
    for node in root.querySelectorAll(".gin-card[style]"):
        for animation in node.getAnimations():
            animation.finish()
    return found


def glide(root: "Any", before: "Places") -> None:
    """Moves each card from its old place to its new one, so that the eye can follow."""
    flights = []
    for node in root.querySelectorAll("[data-fly]"):
        start = before.get(node.getAttribute("data-fly"))
        start = start or before.get(f"@{node.getAttribute('data-from')}")
        if start is not None:
            flights.append((node, _way(start, node.getBoundingClientRect())))
    _fly([(node, way, int(node.getAttribute("data-wait") or 0)) for node, way in flights if way])


def deal_out(root: "Any") -> None:
    """Sends the cards from the stock one at a time: a hand, the other hand, and last the upcard."""
    top = root.querySelector('[data-spot="stock"]')
    if top is None:  # another screen has covered the table already
        return
    stock, flights = top.getBoundingClientRect(), []
    for zone, turn in [("hand", 0), ("opponent", 1), ("discard", 20)]:
        for at, node in enumerate(root.querySelectorAll(f'[data-zone="{zone}"] .gin-card')):
            way = _way(stock, node.getBoundingClientRect()) or "none"
            flights.append((node, way, _DEALING_GAP * (2 * at + turn)))
    _fly(flights, {"visibility": ["hidden", "visible"]})


def send_back(node: "Any") -> None:
    """Returns a picture with no `data-fly` from where it was dragged to."""
    way = node.style.transform
    node.removeAttribute("style")
    if not CALM.matches:
        _fly([(node, way, 0)])


def skip(root: "Any") -> None:
    """Brings everything that is moving to its end."""
    for animation in root.getAnimations():
        if animation.effect.getComputedTiming().endTime < 60_000:  # a spinner has no end
            animation.finish()


def _way(start: "Any", end: "Any") -> str:
    across, down, width = start.left - end.left, start.top - end.top, end.width
    if width == 0 or start.width == 0 or abs(across) + abs(down) <= 14:
        return ""
    return f"translate({across}px,{down}px) scale({start.width / width})"


def _fly(flights: "list[tuple[Any, str, int]]", more: dict[str, list[str]] | None = None) -> None:
    """Each flight is a picture, the transform that it starts from, and its wait."""
    for node, way, wait in flights:
        frames = {"transform": [way, "none"], **(more or {})}
        node.animate(frames, {**_GLIDE, "delay": wait}).onfinish = _land
    # Last, or each start would restyle the page. An animated z-index would do so every frame.
    for node, _, _ in flights:
        node.style.zIndex = "5"


def _land(event: "Any") -> None:
    node = event.target.effect.target
    if not node.style.transform and not node.getAnimations():  # unless it is on its way again
        node.removeAttribute("style")
