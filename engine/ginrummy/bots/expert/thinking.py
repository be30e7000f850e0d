"""A decision worked out in slices, so that a page can draw between them."""

from ginrummy.bots.expert.candidates import candidates
from ginrummy.bots.expert.choice import in_order, note_sure_wins
from ginrummy.bots.expert.evaluator import NET as VALUE_NET
from ginrummy.bots.expert.evaluator import Evaluator
from ginrummy.bots.expert.objective import objective_of
from ginrummy.bots.expert.reading import NET as CARDS_NET
from ginrummy.bots.expert.reading import Reading
from ginrummy.moves import Move
from ginrummy.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Thinking:
    """Values a view's moves a slice at a time. `values` is empty until `step` returns True."""

    def __init__(self, view: View, to_score: bool) -> None:
        self.values: list[tuple[Move, float]] = []
        self._work = self._slices(view, to_score)

    @property
    def move(self) -> Move:
        return self.values[0][0]

    def step(self) -> bool:
        """Thinks for a millisecond or two, and says whether that was the end."""
        for _ in self._work:
            return False
        return True

    def _slices(self, view: View, to_score: bool) -> "Iterator[None]":
        if not view.legal_moves():
            return
        while CARDS_NET.read_layer() or VALUE_NET.read_layer():
            yield None
        objective = objective_of(view, to_score)
        reading = Reading(view, False)
        yield None
        yield from reading.refining()
        yield None
        evaluator = Evaluator(view, objective, reading)
        yield None
        found = candidates(view, True)
        for one in found:
            yield None
            one.value = evaluator.value(one)
        if objective.race:
            for one in [one for one in found if one.knocks]:
                yield None
                note_sure_wins(view, objective, [one])
        self.values = in_order(view, objective, found)
