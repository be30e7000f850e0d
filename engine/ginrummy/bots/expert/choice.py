"""From valued options to moves: the one to play, and all of them in order."""

from ginrummy.bots.basics import forced_move
from ginrummy.bots.expert.judge import EDGE, aim_of, judged
from ginrummy.bots.expert.options import Option
from ginrummy.moves import BIG_GIN, DISCARD, KNOCK, Move
from ginrummy.solver import deadwood
from ginrummy.view import View

# Expert never plays on with gin, so the net can underrate the loss, which replays put above this.
GIN_PASSED_UP = 5.0


def best_move(view: View) -> Move:
    return forced_move(view) or _best(judged(view, True, False)).move


def ranked(view: View, to_score: bool) -> list[tuple[Move, float]]:
    moves = view.legal_moves()
    if not moves:
        return []
    found = judged(view, to_score, True)
    first = forced_move(view) or _best(found).move
    worth: dict[str, float] = {}
    for option in found:
        key = str(option.move)
        worth[key] = max(option.value, worth.get(key, option.value))
    gins = [str(o.move) for o in found if o.move.kind == KNOCK and deadwood(o.kept) == 0]
    _level_gins(view, to_score, first, gins, worth)
    top = worth[str(first)]
    # Every way to gin scores the same. Any other move is at least a shade behind the first.
    level = [str(first)] + ([] if first.kind == BIG_GIN else gins)
    valued = []
    for move in moves:
        value = top if str(move) in level else min(worth[str(move)], top - EDGE)
        valued.append((move, value * view.stakes))
    rest = sorted([pair for pair in valued if pair[0] != first], key=lambda pair: -pair[1])
    return [(first, top * view.stakes), *rest]


def _best(found: list[Option]) -> Option:
    best = None
    for option in found:
        if option.likely and (best is None or option.value > best.value):
            best = option
    return best or found[0]


def _level_gins(
    view: View, to_score: bool, first: Move, gins: list[str], worth: dict[str, float]
) -> None:
    """Gives every gin one value, playing on less, and Big Gin more by the bonuses' difference."""
    aim, rules = aim_of(view, to_score), view.rules
    if gins:
        floor = aim.race.worth(rules.gin_bonus) if aim.race else float(rules.gin_bonus)
        gin = max(floor, worth[gins[0]])
        for key in gins:
            worth[key] = gin
        if not aim.race and rules.undercut_bonus <= rules.gin_bonus:
            for key in worth:
                if key.startswith(DISCARD):
                    worth[key] = min(worth[key], gin - GIN_PASSED_UP)
    if first.kind == BIG_GIN:
        extra = float(rules.big_gin_bonus - rules.gin_bonus)
        worth[BIG_GIN] = min(aim.most, max(worth.values()) + extra)
