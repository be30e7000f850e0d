"""The coach's view of one decision: every option's value, and the facts behind it."""

from ginrummy.bots.expert import cost_of, plain_values, score_matters, think
from ginrummy.coach import discards, teaching
from ginrummy.coach.facts import Fact
from ginrummy.coach.grades import MARGIN
from ginrummy.coach.reasons import drawbacks, merits
from ginrummy.coach.survey import Survey
from ginrummy.errors import illegal
from ginrummy.ideas import IDEAS
from ginrummy.moves import DISCARD, DISCARDING, KNOCK, OVER, Move, card_of
from ginrummy.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.bots.expert.thinking import Thinking

TOSS_UP = 0.5  # a cost that shows as no points


class Option:
    """A legal move. `cost` is how far its `value` is behind the best."""

    def __init__(self, advice: "Advice", move: Move, value: float, cost: float) -> None:
        self.advice = advice
        self.move = move
        self.value = value
        self.cost = cost

    @property
    def faulted(self) -> bool:
        """Whether the full coach is sure that the move is worse than the best."""
        advice = self.advice
        valued = [(option.move, option.value) for option in advice.options]
        return cost_of(advice.view, valued, self.move)[1]

    def contrast(self, better: "Option") -> "Option":
        """The option to compare this one with, when explaining why `better` is better.

        Usually that is `better`. Where a knock beats a discard mostly because of the card chosen,
        it is the best discard.
        """
        if self.move.kind == DISCARD and better.move.kind == KNOCK:
            card = card_of(better.move)
            if card == self.move.card or self.advice.survey.left[card] == 0:
                return better
            for other in self.advice.options:
                if other.move.kind == DISCARD:
                    return other if other.cost < self.cost / 2 - TOSS_UP else better
        return better

    def merits(self) -> list[Fact]:
        rival = self.advice.rival(self)
        return merits(self.advice.survey, self.move, rival.move if rival else None)

    def drawbacks(self, better: "Option") -> list[Fact]:
        return drawbacks(self.advice.survey, self.move, self.contrast(better).move)


class Advice:
    """Every legal move in a view, valued lazily.

    `work` values the moves a slice at a time. Reading `options` finishes whatever is left.
    The opponent's `level` changes odds, reasons and hints, but no value or cost.
    """

    def __init__(self, view: View, level: str | None = None) -> None:
        if view.phase == OVER:
            raise illegal("play-deal-over")
        if view.turn != view.seat:
            raise illegal("play-out-of-turn", seat=view.turn)
        self.view = view
        self.level = level
        self._thinking: Thinking | None = None
        self._options: list[Option] = []
        self._by_ideas: Option | None = None
        self._survey: Survey | None = None

    def work(self) -> bool:
        """Does a few milliseconds of the valuing, and says whether more is left."""
        if self._options:
            return False
        if self._thinking is None:
            self._thinking = think(self.view, True, self.survey.possible)
        if not self._thinking.step():
            return True
        valued = self._thinking.values
        self._options = [Option(self, move, value, valued[0][1] - value) for move, value in valued]
        return False

    @property
    def options(self) -> list[Option]:
        """Every legal move, best first."""
        while self.work():
            pass
        return self._options

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def survey(self) -> Survey:
        if self._survey is None:
            self._survey = Survey(self.view, self.level)
        return self._survey

    @property
    def by_ideas(self) -> Option:
        """The move of a player with every idea."""
        if self._by_ideas is None:
            self._by_ideas = self.option(teaching.taught(self.survey, len(IDEAS)).move)
        return self._by_ideas

    @property
    def pick(self) -> Option:
        """The move that the full coach hints: that of the ideas, unless it would be faulted."""
        usual = self.by_ideas
        return self.best if usual.faulted and not self.suits_opponent(usual.move) else usual

    def suits_opponent(self, move: Move) -> bool:
        """Whether the opponent's habits call for the move, whatever it costs against others."""
        case = teaching.last_knock(self.survey) if self.survey.quick_knocker else None
        return bool(case and case.move.same_choice(move))

    def case_for(self, option: Option) -> teaching.Case:
        """The idea that the move follows or, failing that, what sets it above its rival."""
        case = teaching.idea_followed(self.survey, option.move, len(IDEAS))
        exception = option is self.pick and option is not self.by_ideas
        return case if case and not exception else teaching.Case(option.move, None, option.merits())

    def option(self, move: Move) -> Option:
        for option in self.options:
            if option.move.same_choice(move):
                return option
        raise illegal("play-not-a-move", move=move)

    def lowest(self) -> Option | None:
        """The discard that the table names, as leaving the least deadwood."""
        view = self.view
        if view.phase != DISCARDING or view.must_knock:
            return None
        return self.option(Move(view.seat, DISCARD, self.survey.lowest))

    def plain_best(self) -> Option | None:
        """What would be clearly better than the pick, were it not for the score."""
        if not score_matters(self.view):
            return None
        valued = plain_values(self.view, False)
        for move, value in valued:
            if move == self.pick.move and valued[0][1] - value >= MARGIN:
                plain = self.option(valued[0][0])
                return plain if plain.cost > self.pick.cost else None
        return None

    def better_than(self, option: Option) -> Option:
        """The move to hold against a worse one: the hint's, unless that is hardly better."""
        pick = self.pick
        return pick if option.cost - pick.cost >= max(TOSS_UP, option.cost / 2) else self.best

    def rival(self, option: Option) -> Option | None:
        """The move that a player would most likely weigh against this one."""
        kind = option.move.kind
        others = [other for other in self.options if other is not option]
        if kind != DISCARD:
            unlike = [other for other in others if other.move.kind != kind]
            return unlike[0] if unlike else None
        usual = self.by_ideas
        if usual.faulted and usual.cost > option.cost:
            return usual
        knocks = [other for other in others if other.move.kind == KNOCK]
        if knocks and (knocks[0].cost > option.cost or option is usual):
            return knocks[0]
        lowest = self.lowest()
        if lowest and lowest is not option:
            if discards.aspect(self.survey, card_of(option.move), card_of(lowest.move)):
                return lowest
        for other in self.options:
            if other.move.kind == DISCARD and other.cost >= option.cost + TOSS_UP:
                return other
        return None


def advise(view: View, level: str | None = None) -> Advice:
    """Advice for the seat to move, against a strong player or against that level."""
    return Advice(view, level)
