"""From valued options to moves: the one to play, and all of them in order."""

from ginrummy.bots.basics import forced_move
from ginrummy.bots.expert.certain import wins_game
from ginrummy.bots.expert.judge import EDGE, Aim, aim_of, judged, waiting_worth
from ginrummy.bots.expert.options import Option
from ginrummy.moves import BIG_GIN, KNOCK, Move
from ginrummy.solver import deadwood
from ginrummy.view import View

# The least that it costs to pass up gin or a sure win. Expert never does, so the net can underrate
# the loss, which replays put above this.
PASSED_UP = 5.0
LURE = 10  # an undercut bonus this far above the gin bonus can make it right to sit on gin


def best_move(view: View) -> Move:
    return forced_move(view) or _best(judged(view, True, False)).move


def ranked(view: View, to_score: bool) -> list[tuple[Move, float]]:
    moves = view.legal_moves()
    if not moves:
        return []
    aim, found = aim_of(view, to_score), judged(view, to_score, True)
    first = forced_move(view) or _best(found).move
    worth: dict[str, float] = {}
    for option in found:
        key = str(option.move)
        worth[key] = max(option.value, worth.get(key, option.value))
    level = _settle_prizes(view, aim, first, found, worth)
    top = worth[str(first)]
    valued = []
    for move in moves:
        value = top if str(move) in level else min(worth[str(move)], top - EDGE)
        valued.append((move, value * view.stakes))
    rest = sorted([pair for pair in valued if pair[0] != first], key=lambda pair: -pair[1])
    return [(first, top * view.stakes), *rest]


def position_worth(view: View, to_score: bool) -> float:
    if view.turn != view.seat:
        return waiting_worth(view, to_score) * view.stakes
    if forced_move(view):
        return ranked(view, to_score)[0][1]
    return _best(judged(view, to_score, False)).value * view.stakes


def _best(found: list[Option]) -> Option:
    best = None
    for option in found:
        if option.likely and (best is None or option.value > best.value):
            best = option
    return best or found[0]


def _settle_prizes(
    view: View, aim: Aim, first: Move, found: list[Option], worth: dict[str, float]
) -> list[str]:
    """Gives every gin one value, Big Gin more by the bonuses' difference, and clearly less to a
    move that passes up either, or a sure win. Returns the moves that are level with the first."""
    rules, best = view.rules, str(first)
    knocks = [option for option in found if option.knocks]
    gins = [str(o.move) for o in knocks if deadwood(o.kept) == 0]
    wins = [str(o.move) for o in knocks if aim.race and wins_game(view, o.kept)]
    if best not in gins + wins and first.kind != BIG_GIN:
        return [best]
    bonus = rules.big_gin_bonus if first.kind == BIG_GIN and not gins else rules.gin_bonus
    gin = aim.race.worth(bonus) if aim.race else float(bonus)
    gin = max([gin] + [worth[key] for key in gins[:1] or list(worth)])
    for key in gins:
        worth[key] = gin
    for key in wins:
        worth[key] = aim.most
    if first.kind == BIG_GIN:
        extra = float(rules.big_gin_bonus - rules.gin_bonus)
        worth[best] = aim.most if wins else min(aim.most, gin + extra)
    ceiling = min(gin, worth[best]) if gins and not wins else worth[best]
    excused = [best, *(wins or gins)]
    if rules.undercut_bonus > rules.gin_bonus + LURE and not wins:
        excused += [str(o.move) for o in found if o.move.kind != KNOCK and deadwood(o.kept) == 0]
    for key in worth:
        if key not in excused:
            worth[key] = min(worth[key], ceiling - PASSED_UP)
    return [best, *(wins or ([] if first.kind == BIG_GIN else gins))]
