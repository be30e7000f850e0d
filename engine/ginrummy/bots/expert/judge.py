"""Puts a value on each option, with the trained nets."""

from ginrummy.bots.expert import weights
from ginrummy.bots.expert.certain import wins_game
from ginrummy.bots.expert.features import CONTEXT_INPUTS, Outlook, context
from ginrummy.bots.expert.net import Net, Primed, exp, read_rows
from ginrummy.bots.expert.options import Option, options
from ginrummy.bots.expert.reading import Reading
from ginrummy.bots.expert.worth import OUTPUTS, Race, near_end, point_shares
from ginrummy.deal import LAST_STOCK, MAX_IDLE_TURNS
from ginrummy.moves import DISCARD
from ginrummy.view import View

MODEL = read_rows(weights.READING)
PLAY = Net(weights.PLAY_HIDDEN, weights.PLAY_OUTPUTS, CONTEXT_INPUTS)
KNOCK = Net(weights.KNOCK_HIDDEN, weights.KNOCK_OUTPUTS, CONTEXT_INPUTS)
EDGE = 0.01  # how far a move is put below one that must come before it


class Aim:
    """What a seat is playing for in one deal, as an output of each net."""

    def __init__(self, view: View, to_score: bool) -> None:
        rules, score = view.rules, view.score
        self.race = None
        if to_score:
            mine, theirs = rules.target - score[view.seat], rules.target - score[1 - view.seat]
            self.race = Race(max(1, mine), max(1, theirs), view.stakes)
        shares = self.race.shares(rules) if self.race else point_shares(rules)
        self.play = PLAY.blend(shares)
        self.knock = KNOCK.blend(shares)
        # The net's bands blur the target. No move is worth more than the game.
        self.most = self.race.worth(rules.target) if self.race else 1000.0
        self.least = self.race.worth(-rules.target) if self.race else -1000.0


_aims: dict[str, Aim] = {}


def aim_of(view: View, to_score: bool) -> Aim:
    to_score = to_score and near_end(view)
    rules = view.rules
    key = f"{rules.gin_bonus} {rules.undercut_bonus} {rules.big_gin} {rules.big_gin_bonus}"
    if to_score:
        key += f" {rules.target} {view.score[view.seat]} {view.score[1 - view.seat]} {view.stakes}"
    if key not in _aims:
        if len(_aims) > 8:
            _aims.clear()
        _aims[key] = Aim(view, to_score)
    return _aims[key]


def judged(view: View, to_score: bool, every: bool) -> list[Option]:
    """The options with their values, before the stakes."""
    reading, aim = Reading(view, MODEL), aim_of(view, to_score)
    found, shared = options(reading, every), context(reading)
    play = Primed(PLAY, aim.play, shared)
    knocks = [option for option in found if option.knocks]
    knock = Primed(KNOCK, aim.knock, shared) if knocks else play
    last = view.phase == DISCARD and (view.stock <= LAST_STOCK or view.idle_turns >= MAX_IDLE_TURNS)
    for option in found:
        if option.knocks:
            option.value = _within(knock.output(option.inputs), aim)
        elif not last:  # a void deal is worth nothing
            option.value = _within(play.output(option.inputs), aim)
    for option in knocks if aim.race else []:
        if option.likely and wins_game(view, option.kept):
            option.value = aim.most
    return found


def waiting_worth(view: View, to_score: bool) -> float:
    """The worth of the ten cards of a seat that waits for the other to move."""
    reading, aim = Reading(view, MODEL), aim_of(view, to_score)
    offered = None if view.phase == DISCARD else view.upcard
    cards = view.hand if offered is None else sorted([*view.hand, offered])
    inputs = Outlook(reading, cards).inputs(view.hand, offered, False, len(view.exposed))
    return _within(Primed(PLAY, aim.play, context(reading)).output(inputs), aim)


def _within(value: float, aim: Aim) -> float:
    """Squeezes, rather than cuts, what lies beyond the game's worth, so the order is kept."""
    top = aim.most - 1.0
    if value > top:
        return top + (1.0 - EDGE) * (value - top) / (value - top + 1.0)
    bottom = aim.least + 1.0
    return value if value > bottom else bottom - (bottom - value) / (bottom - value + 1.0)


def undercut(reading: Reading, inputs: list[float]) -> float:
    """The knock net's last output is the log-odds of an undercut."""
    odds = exp(max(-9.0, Primed(KNOCK, KNOCK.outputs[OUTPUTS], context(reading)).output(inputs)))
    return odds / (1.0 + odds)
