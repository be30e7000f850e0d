"""A decision worked out in slices, so that a page can draw between them."""

from ginrummy.bots.expert.candidates import candidates
from ginrummy.bots.expert.choice import in_order, note_sure_wins
from ginrummy.bots.expert.judge import NET as VALUE_NET
from ginrummy.bots.expert.judge import Judge
from ginrummy.bots.expert.reading import NET as CARDS_NET
from ginrummy.bots.expert.reading import Reading
from ginrummy.bots.expert.worth import aim_of
from ginrummy.moves import Move
from ginrummy.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Thinking:
    """`values` is empty until `step` has returned True."""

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
        aim = aim_of(view, to_score)
        reading = Reading(view, False)
        yield None
        yield from reading.refining()
        yield None
        judge = Judge(view, aim, reading)
        yield None
        found = candidates(view, True)
        for one in found:
            yield None
            one.value = judge.value(one)
        if aim.race:
            for one in [one for one in found if one.knocks]:
                yield None
                note_sure_wins(view, aim, [one])
        self.values = in_order(view, aim, found)
