"""The Expert of release 1, kept as a yardstick. Its inputs are among those of today's."""

from functools import cache
from pathlib import Path

from ginrummy.bots.expert.candidates import candidates, in_reach
from ginrummy.bots.expert.choice import best_of, forced, note_sure_wins
from ginrummy.bots.expert.evaluator import ends_deal, soft_clamp
from ginrummy.bots.expert.features import Outlook
from ginrummy.bots.expert.net import dot
from ginrummy.bots.expert.objective import objective_of
from ginrummy.bots.expert.reading import Reading
from ginrummy.moves import OPENING, Move
from ginrummy.view import View

DANGER = [0.0348, 0.2504, -0.4721, -0.087]  # its correction of a card's raw danger


@cache
def tables() -> list[list[list[float]]]:
    """The hidden units and the outputs of its net for playing on, then of that for knocking."""
    texts = Path(__file__).with_name("release1.txt").read_text("ascii").split("\n\n")
    rows = [[row.split() for row in text.split(";")[:-1]] for text in texts]
    return [[[int(word) / 10000.0 for word in row] for row in table] for table in rows]


class RoughReading(Reading):
    def __init__(self, view: View) -> None:
        super().__init__(view, at_once=False)
        for card in self.cards:
            raw, late = self.raw_danger(card), self.progress
            doubt = raw * (1.0 - raw)
            terms = [doubt, doubt * late, doubt * raw, doubt * raw * late]
            self.wanted[card] = min(1.0, max(0.0, dot(DANGER, terms, raw)))
            if self.draws[card] > 0.0:
                self.spare[card] = (self.draws[card] + 0.05 * self.holds[card]) * (1.0 - raw)


def release_1(view: View) -> Move:
    if move := forced(view):
        return move
    reading, objective, found = (
        RoughReading(view),
        objective_of(view, True),
        candidates(view, False),
    )
    outlook, situation = Outlook(reading, in_reach(view)), reading.situation
    context = [1.0, *situation[:3], float(view.phase == OPENING), *situation[3:17]]
    for one in found:
        if one.knocks or not ends_deal(view):
            hidden, outputs = tables()[2:] if one.knocks else tables()[:2]
            own = outlook.inputs(one)
            inputs = context + own[:29] + own[44:54]
            layer = [max(0.0, dot(unit, inputs)) for unit in hidden] + inputs
            shares = zip(objective.shares[:-1], outputs)
            one.value = soft_clamp(
                sum(share * dot(row, layer) for share, row in shares if share), objective
            )
    note_sure_wins(view, objective, found)
    return best_of(found).move
