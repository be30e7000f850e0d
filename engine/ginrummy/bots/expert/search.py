"""Values a view's candidates: by the net while much is unknown, and by counting once it is not."""

from ginrummy.bots.expert.calibration import LATE_TAKE_BIAS
from ginrummy.bots.expert.candidates import Candidate
from ginrummy.bots.expert.endgame import Endgame
from ginrummy.bots.expert.evaluator import EDGE, Evaluator, ends_deal
from ginrummy.bots.expert.knock import Knock
from ginrummy.bots.expert.objective import Objective
from ginrummy.bots.expert.possible import LATE_STOCK, PossibleHands
from ginrummy.deal import LAST_STOCK
from ginrummy.moves import DISCARD, DRAW, TAKE
from ginrummy.rules import STANDARD
from ginrummy.scoring import UNDERCUT, Reckoning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ginrummy.bots.expert.possible import Weighed

# The race's share of a late discard's value. It is exact about gin and blind to all else, and the
# net is the other way round, so their mean is better than either. A draw is left to the net, since
# the race cannot see it improve a hand.
RACE_SHARE = 0.5
HANDS_A_SLICE = 30


def search(
    possible: PossibleHands, objective: Objective, found: list[Candidate]
) -> "Iterator[None]":
    """Sets each candidate's `value`, a slice at a time."""
    view = possible.view
    yield from possible.steps()
    yield None
    evaluator = Evaluator(view, objective, possible.reading)
    for one in found:
        yield None
        one.value = evaluator.value(one)
    best = max([one.value for one in found])
    for one in found:
        if one.knocks:
            one.likely = one.likely or possible.counted  # a higher count may leave fewer lay-offs
            yield from _value_knock(possible, objective, one, best)
    plays = [one for one in found if not one.knocks]
    if ends_deal(view):
        yield from _value_last_discards(possible, objective, plays)
    elif possible.counted and view.stock == LAST_STOCK + 1:
        yield from _value_last_draw(possible, objective, plays)
    elif possible.counted and view.stock <= LATE_STOCK:
        yield from _value_last_turns(possible, objective, plays)


def _value_knock(
    possible: PossibleHands, objective: Objective, one: Candidate, best: float
) -> "Iterator[None]":
    """Settles the knock against the possible hands, unless the net's forecast is the better guess.

    It is, while the hands are too many to count and the outcome is open: a sample that a page can
    afford is small. Two hands at the extremes show that the cards allow the forecast.
    """
    yield None
    knock = Knock(possible.view, one.kept)
    if objective.race and knock.wins_game:
        _settle(one, objective.most)
        return
    if not possible.counted and (knock.left == 0 or not knock.safe):
        value = one.value
        if knock.left > 0 and not possible.view.rules.tie_undercuts:
            yield from possible.listing()
            value = value + _gain_by_the_rules(knock, possible.hands, objective)
        highest = objective.utility(knock.result(knock.high_count()))
        if objective.utility(knock.result(knock.lowest)) <= value <= highest:
            one.value = value
            one.settled = best > highest  # shrinking its gap could then carry it past that
            return
    yield from possible.listing()
    results = []
    for holding, _ in possible.hands:
        results.append(objective.utility(knock.result(knock.defence(holding.cards))))
        if len(results) % HANDS_A_SLICE == 0:
            yield None
    least, gain = min(results), 0.0
    for at in range(len(results)):  # counted from the least, so that a sure result is exact
        gain = gain + possible.hands[at][1] * (results[at] - least)
    # Only a knock that is sure to win is worth the whole game.
    _settle(one, min(least + gain, objective.most - EDGE))


def _gain_by_the_rules(knock: Knock, hands: "Weighed", objective: Objective) -> float:
    """What the knock gains over the net's forecast, in which a tie is an undercut."""
    total = 0.0
    for holding, chance in hands:
        count = knock.defence(holding.cards)
        if Reckoning(knock.left, count, STANDARD).outcome == UNDERCUT:
            forecast = objective.utility(count - knock.left - knock.view.rules.undercut_bonus)
            total = total + chance * (objective.utility(knock.result(count)) - forecast)
    return total


def _value_last_discards(
    possible: PossibleHands, objective: Objective, plays: list[Candidate]
) -> "Iterator[None]":
    view = possible.view
    if view.must_knock or not (view.rules.last_discard and view.stock <= LAST_STOCK):
        for one in plays:
            _settle(one, 0.0)
        return
    yield from possible.listing()
    endgame = Endgame(possible, objective)
    for one in plays:
        assert one.gone is not None
        one.likely = one.likely or possible.counted
        _settle(one, endgame.last_discard(one.kept, one.gone))
        yield None


def _value_last_draw(
    possible: PossibleHands, objective: Objective, plays: list[Candidate]
) -> "Iterator[None]":
    yield from possible.listing()
    endgame = Endgame(possible, objective)
    for one in plays:
        one.settled = True
        if one.move.kind == DRAW:
            yield from endgame.our_last_draw(one)
        elif one.gone is not None:
            one.value = endgame.their_last_draw(one.kept, one.gone)
        yield None


def _value_last_turns(
    possible: PossibleHands, objective: Objective, plays: list[Candidate]
) -> "Iterator[None]":
    endgame = Endgame(possible, objective)
    for one in plays:
        if one.move.kind == TAKE:
            one.value = one.value - LATE_TAKE_BIAS
        elif one.move.kind == DISCARD and one.gone is not None:
            race = endgame.race(one.kept, one.gone)
            one.value = (1.0 - RACE_SHARE) * one.value + RACE_SHARE * race
            yield None


def _settle(one: Candidate, value: float) -> None:
    one.value = value
    one.settled = True
