"""What a move cost, whether the voice faults it, and which habit it shows."""

from ginrummy import habits
from ginrummy.cards import points, without
from ginrummy.coach import discards, teaching
from ginrummy.coach.advice import Advice
from ginrummy.coach.facts import Fact
from ginrummy.coach.grades import FINE, MARGIN, grade_of
from ginrummy.coach.voices import FULL, Voice
from ginrummy.ideas import RULES, decide
from ginrummy.ideas.order import STRAY
from ginrummy.melds import melded
from ginrummy.moves import DISCARD, DRAW, KNOCK, PASS, TAKE, Move, card_of
from ginrummy.view import View

UNDERCUT_PER_POINT = 0.03  # roughly what a point more of deadwood adds to the chance
NOTICEABLE_COST = 1.0  # a smaller difference between two moves is not worth a word


class Decision:
    """A move, judged on what its seat could see. `index` is the number of moves before it.

    `cost`, `lost`, `best` and `habit` are the full coach's in either voice. The rest is the
    voice's: a learner's coach faults a move only where the full coach does, and where it also
    breaks an idea reached, whose own move would have done better.
    """

    def __init__(self, advice: Advice, move: Move, voice: Voice = FULL) -> None:
        self.advice = advice
        self.voice = voice
        self.seat = advice.view.seat
        self.index = len(advice.view.moves)
        self.move = move
        self.option = option = advice.option(move)
        self.best = advice.best.move
        self.forced = len(advice.options) == 1
        self.wasted = _wasted(advice, move)
        melds_cost = _cost_of_melds(advice, move, self.wasted)
        self.cost = option.cost + melds_cost
        self.lost = self.cost if option.faulted or melds_cost >= MARGIN else 0.0
        self.is_best = move.same_choice(self.best) and not self.wasted
        # Own melds that throw away gin are always the story: the knock was not what it seems.
        lost_gin = self.wasted > 0 and advice.survey.left[card_of(move)] == 0
        self.blames_melds = lost_gin or melds_cost > option.cost
        self.breach = teaching.breach(advice.survey, move, voice.ideas) if self.lost else None
        self._case = None if self.blames_melds else self._breach_to_report(self.breach)
        self.faulted = self.lost > 0 and (voice.full or lost_gin or self._case is not None)
        if self.faulted and not self.wasted and advice.suits_opponent(move):
            self.faulted = False
        self.grade = grade_of(self.cost) if self.faulted else FINE
        self.close_call = not self.lost and self.cost >= NOTICEABLE_COST
        self.better = self._better()

    @property
    def idea(self) -> str | None:
        """The key of the idea that a faulted move breaks, or that any other follows."""
        if self.faulted:
            return self._case.idea if self._case else None
        case = teaching.idea_followed(self.advice.survey, self.move, self.voice.ideas)
        return case.idea if case else None

    @property
    def contrast(self) -> Move:
        """The move that shows this one's fault."""
        if self._case:
            return self._case.move
        return self.option.contrast(self.advice.option(self.better)).move

    @property
    def facts(self) -> list[Fact]:
        """What speaks against the move."""
        if self.wasted and (self.blames_melds or not self.faulted):
            least = self.advice.survey.left[card_of(self.move)]
            return [Fact("own-melds", card=self.move.card, left=least + self.wasted, least=least)]
        if self._case:
            return self._case.facts
        return self.option.drawbacks(self.advice.option(self.better))

    @property
    def habit(self) -> str | None:
        if not self.lost:
            return None
        advice, kind = self.advice, self.move.kind
        better = self.option.contrast(advice.better_than(self.option)).move
        if self.blames_melds:
            return habits.BREAKING_UP
        if kind == TAKE:
            return habits.LOOSE_TAKES
        if kind == DRAW or kind == PASS:
            return habits.MISSED_TAKES
        if kind == KNOCK:
            return habits.LATE_KNOCK if better.kind == DISCARD else habits.HIGH_STRAYS
        if better.kind != DISCARD:
            return habits.WAITING_FOR_GIN
        survey = advice.survey
        card = card_of(self.move)
        other = card_of(better)
        why = discards.aspect(survey, other, card)
        if why == discards.DANGER:
            return habits.FEEDING
        if why == discards.POINTS or (not why and survey.left[card] > survey.left[other]):
            return habits.HIGH_STRAYS
        return habits.BREAKING_UP

    def _breach_to_report(self, breach: teaching.Case | None) -> teaching.Case | None:
        """The breach of an idea, if following the idea would have saved points.

        The full coach also requires that it would not fault the idea's own move.
        """
        if breach is None:
            return None
        instead = self.advice.option(breach.move)
        saves = self.option.cost - instead.cost >= NOTICEABLE_COST
        if not saves or not self.voice.full:
            return breach if saves else None
        if breach.idea == STRAY.key and not decide(self.advice.view, RULES).allows(breach.move):
            breach = teaching.Case(breach.move, None, breach.facts)  # the rule names another card
        return None if instead.faulted else breach

    def _better(self) -> Move:
        if self._case:
            return self._case.move
        if not self.voice.full:
            return self.best if self.faulted else self.move
        return self.advice.better_than(self.option).move if self.faulted else self.best


def grade(view: View, move: Move, advice: Advice | None = None) -> Decision:
    """Judges a move from the view before it, as the full coach. A forced move is fine."""
    return Decision(advice or Advice(view), move)


def _wasted(advice: Advice, move: Move) -> int:
    """The deadwood that a knocker's own melds leave over and above the least."""
    if move.kind != KNOCK or not move.melds:
        return 0
    card = card_of(move)
    shown = points(without(advice.view.hand, [card, *melded(move.melds)]))
    return shown - advice.survey.left[card]


def _cost_of_melds(advice: Advice, move: Move, wasted: int) -> float:
    """The cost of knocking with worse melds, from the rules: the nets value only the best."""
    if wasted == 0:
        return 0.0
    from ginrummy.bots.expert.odds import undercut_chance

    view = advice.view
    card = card_of(move)
    already = undercut_chance(advice.survey.possible, card, None)
    risk = min(UNDERCUT_PER_POINT * wasted, 1.0 - already)
    lost_gin = view.rules.gin_bonus if advice.survey.left[card] == 0 else 0
    return (wasted + risk * view.rules.undercut_bonus + lost_gin) * view.stakes
