"""From valued candidates to moves: the one to play, and all of them in order."""

from ginrummy.bots.basics import forced_move
from ginrummy.bots.expert.calibration import SHRINKAGE
from ginrummy.bots.expert.candidates import Candidate, candidates, in_reach
from ginrummy.bots.expert.evaluator import EDGE, Evaluator, ends_deal
from ginrummy.bots.expert.objective import Objective, objective_of
from ginrummy.bots.expert.possible import PossibleHands
from ginrummy.bots.expert.search import search
from ginrummy.moves import BIG_GIN, DISCARD, DISCARDING, DRAWING, KNOCK, PASS, Move
from ginrummy.solver import best_discard, deadwood
from ginrummy.view import View

# The least that it costs to pass up gin or a sure win. Expert never does, so the net can underrate
# the loss, which replays put above this.
PASSED_UP = 5.0
UNDERCUT_PREMIUM = (
    10  # an undercut bonus this far above the gin bonus can make it right to sit on gin
)


def best_move(view: View, searching: bool) -> Move:
    return (
        forced(view) or best_of(_evaluated(view, objective_of(view, True), False, searching)).move
    )


def ranked(view: View, to_score: bool, searching: bool) -> list[tuple[Move, float]]:
    if not view.legal_moves():
        return []
    objective = objective_of(view, to_score)
    return in_order(view, objective, _evaluated(view, objective, True, searching))


def in_order(view: View, objective: Objective, found: list[Candidate]) -> list[tuple[Move, float]]:
    """Every legal move, from candidates that have their values."""
    must = forced(view)
    first = must or best_of(found).move
    standing: dict[str, Candidate] = {}  # a take has a candidate for each way to end the turn
    for one in found:
        key = str(one.move)
        if key not in standing or one.value > standing[key].value:
            standing[key] = one
    value_of = {key: one.value for key, one in standing.items()}
    settled = [key for key, one in standing.items() if one.settled]
    if not (must or ends_deal(view) or value_of[str(first)] == objective.most):
        best = value_of[str(first)]
        for key in [key for key in standing if key not in settled]:
            value_of[key] = best - SHRINKAGE * (best - value_of[key])
    level = _pin_gins_and_wins(view, objective, first, found, value_of)
    top = value_of[str(first)]
    valued = []
    for move in view.legal_moves():
        key = str(move)
        value = top if key in level else min(value_of[key], top if key in settled else top - EDGE)
        valued.append((move, value * view.stakes))
    rest = sorted([pair for pair in valued if pair[0] != first], key=lambda pair: -pair[1])
    return [(first, top * view.stakes), *rest]


def value_of_position(view: View, to_score: bool) -> float:
    objective = objective_of(view, to_score)
    if view.turn != view.seat:
        move = Move(view.seat, DISCARD if view.phase == DRAWING and not view.must_draw else PASS)
        held = in_reach(view)
        offered = view.upcard if len(held) > len(view.hand) else None
        waiting = Candidate(move, held, offered, offered is not None, view.exposed)
        return Evaluator(view, objective).value(waiting) * view.stakes
    if forced(view):
        return ranked(view, to_score, False)[0][1]
    return best_of(_evaluated(view, objective, False, False)).value * view.stakes


def forced(view: View) -> Move | None:
    """The move that needs no valuing, if there is one.

    Unlike the other levels, Expert does value the knocks that follow taking the last discard.
    """
    taken = view.taken if view.phase == DISCARDING else view.upcard
    if view.must_knock and best_discard(in_reach(view), taken)[1] > 0:
        return None
    return forced_move(view)


def best_of(found: list[Candidate]) -> Candidate:
    best = None
    for one in found:
        if one.likely and (best is None or one.value > best.value):
            best = one
    return best or found[0]


def _evaluated(view: View, objective: Objective, every: bool, searching: bool) -> list[Candidate]:
    if searching:
        possible = PossibleHands(view)
        found = candidates(view, every or possible.counted)
        for _ in search(possible, objective, found):
            pass
        return found
    evaluator = Evaluator(view, objective)
    found = candidates(view, every)
    for one in found:
        one.value = evaluator.value(one)
    return found


def _pin_gins_and_wins(
    view: View,
    objective: Objective,
    first: Move,
    found: list[Candidate],
    value_of: dict[str, float],
) -> list[str]:
    """Overrides the net's values where the rules know better, and returns the moves tied for best.

    Every gin gets one value, and Big Gin more by the difference in bonus. A move that passes up
    either, or a sure win, gets clearly less.
    """
    rules = view.rules
    best = str(first)
    knocks = [one for one in found if one.knocks]
    gins = [str(o.move) for o in knocks if deadwood(o.kept) == 0]
    wins = [str(o.move) for o in knocks if o.value == objective.most]
    if best not in gins + wins and first.kind != BIG_GIN:
        return [best]
    bonus = rules.big_gin_bonus if first.kind == BIG_GIN and not gins else rules.gin_bonus
    gin = objective.utility(bonus)
    gin = max(gin, value_of[gins[0]] if gins else max(value_of.values()))
    for key in gins:
        value_of[key] = gin
    for key in wins:
        value_of[key] = objective.most
    if first.kind == BIG_GIN:
        extra = float(rules.big_gin_bonus - rules.gin_bonus)
        value_of[best] = objective.most if wins else min(objective.most, gin + extra)
    ceiling = min(gin, value_of[best]) if gins and not wins else value_of[best]
    excused = [best, *(wins or gins), *[str(o.move) for o in knocks if o.settled]]
    if rules.undercut_bonus > rules.gin_bonus + UNDERCUT_PREMIUM and not wins:
        excused += [str(o.move) for o in found if o.move.kind != KNOCK and deadwood(o.kept) == 0]
    for key in value_of:
        if key not in excused:
            value_of[key] = min(value_of[key], ceiling - PASSED_UP)
    if wins or first.kind == BIG_GIN:
        return [best, *wins]
    return [best, *gins]
