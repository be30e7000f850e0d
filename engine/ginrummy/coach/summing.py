"""What a seat's decisions in a deal add up to."""

from ginrummy.coach.facts import Statement
from ginrummy.coach.grading import Decision
from ginrummy.deal import Result
from ginrummy.moves import Seat

SMALL_LOSS = 5.0
MOSTLY_LUCK = 3  # times the points given away


def summary(result: Result | None, seat: Seat, made: list[Decision]) -> list[Statement]:
    if not made:
        return [Statement("no-decision")]
    ending = "open" if result is None else "void" if result.winner is None else "lost"
    ending = "won" if result is not None and result.winner == seat else ending
    points = result.points if result else 0
    slips = [one for one in made if one.faulted]
    if not slips:
        return [Statement("clean-" + ending, points=points)]
    cost = sum([slip.cost for slip in slips])
    if ending == "lost" and cost < SMALL_LOSS and MOSTLY_LUCK * cost < points:
        ending = "unlucky"
    grades = [slip.grade for slip in slips]
    said = [Statement("slips-" + ending, points=points, slips=grades, cost=cost)]
    if len(slips) > 1:
        said.append(Statement("costliest", habit=_costliest(slips)))
    return said


def _costliest(slips: list[Decision]) -> str:
    costs: dict[str, float] = {}
    for slip in slips:
        costs[slip.habit or ""] = costs.get(slip.habit or "", 0.0) + slip.cost
    return max(list(costs), key=lambda key: costs[key])
