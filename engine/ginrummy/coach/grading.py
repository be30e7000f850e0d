"""What a move cost, and which habit it shows."""

from ginrummy import habits
from ginrummy.bots.expert import undercut_chance
from ginrummy.cards import points, without
from ginrummy.coach import discards, hints
from ginrummy.coach.advice import Advice
from ginrummy.coach.deeds import card_of
from ginrummy.coach.facts import Fact, Statement
from ginrummy.coach.grades import BLUNDER, FINE, INACCURACY, MISTAKE, grade_of
from ginrummy.coach.voices import FULL, Voice
from ginrummy.melds import melded
from ginrummy.moves import DISCARD, DRAW, KNOCK, PASS, TAKE, Move
from ginrummy.view import View

__all__ = ["BLUNDER", "FINE", "INACCURACY", "MISTAKE", "Decision", "grade", "grade_of"]

UNDERCUT_PER_POINT = 0.03  # roughly what a point more of deadwood adds to the chance


class Decision:
    """A move, judged on what its seat could see. `index` is the number of moves before it."""

    def __init__(self, advice: Advice, move: Move, voice: Voice = FULL) -> None:
        self.advice = advice
        self.voice = voice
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
        self.faulted = self.grade != FINE
        self.lost = self.cost if self.faulted else 0.0
        self.is_best = move.same_choice(self.best) and not self.wasted
        self.better = self.best
        self.idea: str | None = None
        self.close_call = False

    @property
    def habit(self) -> str | None:
        if self.grade == FINE:
            return None
        better_move = self.option.contrast(self.advice.best).move
        kind, best = self.move.kind, better_move.kind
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
        survey, card, better = self.advice.survey, card_of(self.move), card_of(better_move)
        why = discards.aspect(survey, better, card)
        if why == discards.DANGER:
            return habits.FEEDING
        if why == discards.POINTS or (not why and survey.left[card] > survey.left[better]):
            return habits.HIGH_STRAYS
        return habits.BREAKING_UP

    def statements(self) -> list[Statement]:
        """Why the move is good or, from an inaccuracy up, what was better and why."""
        option, best = self.option, self.advice.best
        if self._blames_melds():
            return [Statement("own-melds", self.facts, cost=self.cost)]
        if not self.faulted:
            return [hints.reason(option)]
        played = hints.deed_of(option, best)
        subject = None if self.move.kind == PASS else played.card
        return [
            Statement("costs", self.facts, subject, played=played, cost=self.cost),
            Statement("better", better=hints.deed_of(best, option)),
        ]

    @property
    def facts(self) -> list[Fact]:
        """What `reason` states."""
        if self._blames_melds():
            least = self.advice.survey.left[card_of(self.move)]
            return [Fact("own-melds", card=self.move.card, left=least + self.wasted, least=least)]
        return self.option.facts if self.grade == FINE else self.option.drawbacks(self.advice.best)

    def _blames_melds(self) -> bool:
        """Own melds that throw away gin are always the story: the knock was not what it seems."""
        lost_gin = self.wasted > 0 and self.advice.survey.left[card_of(self.move)] == 0
        return (
            lost_gin
            or self._melds_cost > self.option.cost
            or (self.wasted > 0 and self.grade == FINE)
        )

    # Old names, until their callers have moved to `Tutor`.

    @property
    def reason(self) -> str:
        from ginrummy.tutor import Tutor

        return Tutor().explain(self, False).text

    @property
    def tip(self) -> str:
        from ginrummy.tutor import Tutor

        return Tutor().explain(self).text if self.faulted else ""


def grade(view: View, move: Move, advice: Advice | None = None) -> Decision:
    """Judges a move from the view before it. A forced move is `forced`, and fine."""
    return Decision(advice or Advice(view), move)


def _wasted(advice: Advice, move: Move) -> int:
    """The deadwood that a knocker's own melds leave over and above the least."""
    if move.kind != KNOCK or not move.melds:
        return 0
    card = card_of(move)
    shown = points(without(advice.view.hand, [card, *melded(move.melds)]))
    return shown - advice.survey.left[card]


def _cost_of_melds(advice: Advice, move: Move, wasted: int) -> float:
    """The nets value only the best melds, so this is worked out from the rules."""
    if wasted == 0:
        return 0.0
    view, card = advice.view, card_of(move)
    risk = min(UNDERCUT_PER_POINT * wasted, 1.0 - undercut_chance(view, card))
    lost_gin = view.rules.gin_bonus if advice.survey.left[card] == 0 else 0
    return (wasted + risk * view.rules.undercut_bonus + lost_gin) * view.stakes
