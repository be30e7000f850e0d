"""A decision worked out in slices, so that a page can draw between them."""

from ginrummy.bots.expert.candidates import candidates
from ginrummy.bots.expert.choice import in_order
from ginrummy.bots.expert.evaluator import NET as VALUE_NET
from ginrummy.bots.expert.objective import objective_of
from ginrummy.bots.expert.possible import PossibleHands
from ginrummy.bots.expert.reading import NET as CARDS_NET
from ginrummy.bots.expert.search import search
from ginrummy.moves import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Thinking:
    """Values a view's moves a slice at a time. `values` is empty until `step` returns True."""

    def __init__(self, possible: PossibleHands, to_score: bool) -> None:
        self.values: list[tuple[Move, float]] = []
        self._work = self._slices(possible, to_score)

    @property
    def move(self) -> Move:
        return self.values[0][0]

    def step(self) -> bool:
        """Thinks for a millisecond or two, and says whether that was the end."""
        for _ in self._work:
            return False
        return True

    def _slices(self, possible: PossibleHands, to_score: bool) -> "Iterator[None]":
        view = possible.view
        if not view.legal_moves():
            return
        while CARDS_NET.read_layer() or VALUE_NET.read_layer():
            yield None
        objective, found = objective_of(view, to_score), candidates(view, True)
        yield from search(possible, objective, found)
        self.values = in_order(view, objective, found)
