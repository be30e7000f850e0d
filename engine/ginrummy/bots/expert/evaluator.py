"""Puts a value on each candidate, with the trained net."""

from ginrummy.bots.expert import weights
from ginrummy.bots.expert.candidates import Candidate, in_reach
from ginrummy.bots.expert.features import Outlook, context
from ginrummy.bots.expert.net import Net, dot
from ginrummy.bots.expert.objective import OUTPUTS, UNDERCUT_OUTPUT, Objective
from ginrummy.bots.expert.reading import Reading
from ginrummy.deal import LAST_STOCK, MAX_IDLE_TURNS
from ginrummy.moves import DISCARDING
from ginrummy.solver import deadwood
from ginrummy.view import View

NET = Net(weights.VALUE)
EDGE = 0.01  # how far a move is put below one that must come before it
SUREST = 0.995  # the net can only suggest that a knock is safe, or doomed


class Evaluator:
    """Values the candidates of one view, before the stakes."""

    def __init__(self, view: View, objective: Objective, reading: Reading | None = None) -> None:
        self.view = view
        self.objective = objective
        self.reading = reading or Reading(view)
        self.outlook = Outlook(self.reading, in_reach(view))
        self.context_sums = NET.context_sums(context(self.reading, objective))
        self._forecasts: dict[int | None, list[float]] = {}

    def value(self, candidate: Candidate) -> float:
        if not candidate.knocks and ends_deal(self.view):
            return self._value_of_last_discard(candidate)
        if candidate.knocks and not self.objective.race and deadwood(candidate.kept) == 0:
            return self.view.rules.gin_bonus + self.reading.loose_points
        return soft_clamp(dot(self.objective.shares, self._forecast(candidate)), self.objective)

    def undercut_chance(self, knock: Candidate) -> float:
        return max(1.0 - SUREST, min(SUREST, -self._forecast(knock)[UNDERCUT_OUTPUT]))

    def _forecast(self, candidate: Candidate) -> list[float]:
        """The net's outputs for a candidate. One pass serves both playing on and knocking."""
        if candidate.gone not in self._forecasts:
            self._forecasts[candidate.gone] = NET.forward(
                self.context_sums, self.outlook.inputs(candidate)
            )
        both = self._forecasts[candidate.gone]
        return both[OUTPUTS:] if candidate.knocks else both[:OUTPUTS]

    def _value_of_last_discard(self, candidate: Candidate) -> float:
        """The value of ending the deal void: nothing, less the risk that the discard gives gin."""
        rules, card = self.view.rules, candidate.gone
        if not (rules.last_discard and candidate.offered) or card is None:
            return 0.0
        return self.reading.gins[card] * self.objective.utility(
            -rules.gin_bonus - deadwood(candidate.kept)
        )


def ends_deal(view: View) -> bool:
    """Whether any move but a knock is the seat's last."""
    last_turn = view.stock <= LAST_STOCK or view.idle_turns >= MAX_IDLE_TURNS
    return view.must_knock or (view.phase == DISCARDING and last_turn)


def soft_clamp(value: float, objective: Objective) -> float:
    """Keeps a value within what the game can be worth, smoothly, so that the order is kept."""
    top = objective.most - 1.0
    if value > top:
        return top + (1.0 - EDGE) * (value - top) / (value - top + 1.0)
    bottom = objective.least + 1.0
    return value if value > bottom else bottom - (bottom - value) / (bottom - value + 1.0)
