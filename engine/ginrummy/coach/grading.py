"""What a move cost, and which habit it shows."""

from ginrummy import habits
from ginrummy.bots.expert import undercut_chance
from ginrummy.cards import points, without
from ginrummy.coach import discards
from ginrummy.coach.advice import MARGIN, Advice
from ginrummy.coach.facts import Fact
from ginrummy.coach.reasons import card_of
from ginrummy.melds import melded
from ginrummy.moves import DISCARD, DRAW, KNOCK, PASS, TAKE, Move
from ginrummy.view import View
from ginrummy.words import advice as words

FINE, INACCURACY, MISTAKE, BLUNDER = "fine", "inaccuracy", "mistake", "blunder"
UNDERCUT_PER_POINT = 0.03  # roughly what a point more of deadwood adds to the chance


def grade_of(cost: float) -> str:
    if cost < MARGIN:
        return FINE
    return INACCURACY if cost < 5 else MISTAKE if cost < 10 else BLUNDER


class Decision:
    """A move, judged on what its seat could see. `index` is the number of moves before it."""

    def __init__(self, advice: Advice, move: Move) -> None:
        self.advice = advice
        self.seat = advice.view.seat
        self.index = len(advice.view.moves)
        self.move = move
        self.option = advice.option(move)
        self.best = advice.best.move
        self.forced = len(advice.options) == 1
        self.wasted = _wasted(advice, move)
        self._melds_cost = _cost_of_melds(advice, move, self.wasted)
        self.cost = self.option.cost + self._melds_cost
        self.grade = grade_of(self.cost)

    @property
    def habit(self) -> str | None:
        if self.grade == FINE:
            return None
        foil = self.option.foil(self.advice.best).move
        kind, best = self.move.kind, foil.kind
        if self._blames_melds():
            return habits.BREAKING_UP
        if kind == TAKE:
            return habits.LOOSE_TAKES
        if kind == DRAW or kind == PASS:
            return habits.MISSED_TAKES
        if kind == KNOCK:
            return habits.LATE_KNOCK if best == DISCARD else habits.HIGH_STRAYS
        if best != DISCARD:
            return habits.WAITING_FOR_GIN
        position, card, better = self.advice.position, card_of(self.move), card_of(foil)
        why = discards.aspect(position, better, card)
        if why == discards.DANGER:
            return habits.FEEDING
        if why == discards.POINTS or (not why and position.left[card] > position.left[better]):
            return habits.HIGH_STRAYS
        return habits.BREAKING_UP

    @property
    def reason(self) -> str:
        """Why the move is good or, from an inaccuracy up, what was better and why."""
        plain = self.grade == FINE and not self.wasted
        return self.option.reason if plain else self._verdict(False)

    @property
    def facts(self) -> list[Fact]:
        """What `reason` states."""
        if self._blames_melds():
            least = self.advice.position.left[card_of(self.move)]
            return [Fact("own-melds", card=self.move.card, left=least + self.wasted, least=least)]
        return self.option.facts if self.grade == FINE else self.option.drawbacks(self.advice.best)

    @property
    def tip(self) -> str:
        """The same once the move has been made, and nothing for a fine one."""
        return "" if self.grade == FINE else self._verdict(True)

    def _blames_melds(self) -> bool:
        """Own melds that throw away gin are always the story: the knock was not what it seems."""
        lost_gin = self.wasted > 0 and self.advice.position.left[card_of(self.move)] == 0
        return (
            lost_gin
            or self._melds_cost > self.option.cost
            or (self.wasted > 0 and self.grade == FINE)
        )

    def _verdict(self, past: bool) -> str:
        advice = self.advice
        voice = advice.voice.at(advice.voice.turn, past)
        if self._blames_melds():
            return words.own_melds(self.facts[0], self.cost, voice)
        return words.comparison(self.option, advice.best, self.cost, voice)


def grade(view: View, move: Move, advice: Advice | None = None) -> Decision:
    """Judges a move from the view before it. A forced move is `forced`, and fine."""
    return Decision(advice or Advice(view), move)


def _wasted(advice: Advice, move: Move) -> int:
    """The deadwood that a knocker's own melds leave over and above the least."""
    if move.kind != KNOCK or not move.melds:
        return 0
    card = card_of(move)
    shown = points(without(advice.view.hand, [card, *melded(move.melds)]))
    return shown - advice.position.left[card]


def _cost_of_melds(advice: Advice, move: Move, wasted: int) -> float:
    """The nets value only the best melds, so this is worked out from the rules."""
    if wasted == 0:
        return 0.0
    view, card = advice.view, card_of(move)
    risk = min(UNDERCUT_PER_POINT * wasted, 1.0 - undercut_chance(view, card))
    lost_gin = view.rules.gin_bonus if advice.position.left[card] == 0 else 0
    return (wasted + risk * view.rules.undercut_bonus + lost_gin) * view.stakes
