"""The coach's view of one decision: every option's value, and the facts behind it."""

from ginrummy.bots.club import club
from ginrummy.bots.expert import score_matters, values
from ginrummy.cards import label
from ginrummy.coach import discards
from ginrummy.coach.facts import Fact
from ginrummy.coach.position import Position
from ginrummy.coach.reasons import card_of, drawbacks, merits
from ginrummy.errors import IllegalError
from ginrummy.moves import DISCARD, KNOCK, OVER, Move
from ginrummy.solver import best_discard
from ginrummy.view import View
from ginrummy.words import advice as words
from ginrummy.words.voice import YOU, Voice

MARGIN = 2.0  # the values cannot be trusted to less than this
TOSS_UP = 0.5  # a cost that shows as no points


class Option:
    """A legal move. `cost` is how far its `value` is behind the best."""

    def __init__(self, advice: "Advice", move: Move, value: float, cost: float) -> None:
        self.advice = advice
        self.move = move
        self.value = value
        self.cost = cost

    @property
    def recommended(self) -> bool:
        """Whether the coach argues for this move, not against it."""
        return self.cost < TOSS_UP or self is self.advice.pick

    @property
    def facts(self) -> list[Fact]:
        return self.merits() if self.recommended else self.drawbacks()

    @property
    def reason(self) -> str:
        return words.reason(self, self.advice.voice)

    def foil(self, better: "Option") -> "Option":
        """What shows this move's fault. Where a knock was better than a discard, but most of the
        cost is in the card chosen, that is the best discard."""
        if self.move.kind == DISCARD and better.move.kind == KNOCK:
            for other in self.advice.options:
                if other.move.kind == DISCARD:
                    return other if other.cost < self.cost / 2 - TOSS_UP else better
        return better

    def merits(self) -> list[Fact]:
        rival = self.advice.rival(self)
        return merits(self.advice.position, self.move, rival.move if rival else None)

    def drawbacks(self, better: "Option | None" = None) -> list[Fact]:
        better = self.foil(better or self.advice.better_than(self))
        return drawbacks(self.advice.position, self.move, better.move)


class Advice:
    """Only the values are worked out at once. Facts and sentences wait until they are read."""

    def __init__(self, view: View, voice: Voice = YOU) -> None:
        valued = values(view)
        if not valued:
            over = view.phase == OVER
            raise IllegalError("the deal is already over" if over else "it is not this seat's turn")
        self.view = view
        self.voice = voice.at(len(view.moves) + len(view.pile) + view.hand[0])
        self.options = [Option(self, move, value, valued[0][1] - value) for move, value in valued]
        self.best = self.options[0]
        self._thumb: Option | None = None
        self._position: Position | None = None
        self._sentences: list[str] = []

    @property
    def position(self) -> Position:
        if self._position is None:
            self._position = Position(self.view)
        return self._position

    @property
    def thumb(self) -> Option:
        """The move of the Strategy page's rules of thumb."""
        if self._thumb is None:
            self._thumb = self.option(club(self.view))
        return self._thumb

    @property
    def pick(self) -> Option:
        """The move that the hint gives, so that a learner hears one voice wherever they can."""
        return self.thumb if self.thumb.cost < MARGIN else self.best

    @property
    def hint(self) -> str:
        return self.sentences()[0]

    @property
    def more(self) -> list[str]:
        return self.sentences()[1:]

    def sentences(self) -> list[str]:
        """The hint, then whatever else needs saying about it."""
        if not self._sentences:
            self._sentences = self._worded()
        return self._sentences

    def _worded(self) -> list[str]:
        pick, thumb, voice = self.pick, self.thumb, self.voice
        sentences = [words.hint(pick, voice)]
        if thumb is not pick:
            sentences.append(words.exception(thumb, pick, self._aspect(thumb), voice))
        lowest, position = self.lowest(), self.position
        if pick.move.kind == DISCARD and lowest and lowest is not pick and lowest is not thumb:
            why, card = self._aspect(lowest), card_of(lowest.move)
            # A fact about knocking with a card does not name it.
            told = label(card) in sentences[0] and any(
                [one.is_about(card) for one in pick.merits()]
            )
            level = position.left[card] == position.left[card_of(pick.move)]
            if not (position.last_turn or (told and level)):
                sentences.append(words.keeps_lowest(lowest, pick, why, told, voice))
        plain = self.plain_best()
        if plain is not None:
            sentences.append(words.score_effect(plain, self.view, voice))
        return sentences

    def option(self, move: Move) -> Option:
        for option in self.options:
            if option.move.same_choice(move):
                return option
        raise IllegalError(f'"{move}" is not a legal move here')

    def lowest(self) -> Option | None:
        """The discard that the table names, as leaving the least deadwood."""
        view = self.view
        if view.phase != DISCARD:
            return None
        return self.option(Move(view.seat, DISCARD, best_discard(view.hand, view.taken)[0]))

    def plain_best(self) -> Option | None:
        """What would be clearly better than the pick, were it not for the score."""
        if not score_matters(self.view):
            return None
        valued = values(self.view, False)
        for move, value in valued:
            if move == self.pick.move and valued[0][1] - value >= MARGIN:
                plain = self.option(valued[0][0])
                return plain if plain.cost > self.pick.cost else None
        return None

    def better_than(self, option: Option) -> Option:
        """The move to hold against a worse one: the hint's, unless that is hardly better."""
        pick = self.pick
        return pick if option.cost - pick.cost >= max(TOSS_UP, option.cost - 1.0) else self.best

    def rival(self, option: Option) -> Option | None:
        """The move that a player would most likely weigh against this one."""
        kind = option.move.kind
        others = [other for other in self.options if other is not option]
        if kind != DISCARD:
            unlike = [other for other in others if other.move.kind != kind]
            return unlike[0] if unlike else None
        thumb = self.thumb
        if thumb.cost >= option.cost + MARGIN:
            return thumb
        knocks = [other for other in others if other.move.kind == KNOCK]
        if knocks and (knocks[0].cost > option.cost or option is thumb):
            return knocks[0]
        lowest, position = self.lowest(), self.position
        if lowest and lowest is not option:
            if discards.aspect(position, card_of(option.move), card_of(lowest.move)):
                return lowest
        for other in self.options:
            if other.move.kind == DISCARD and other.cost >= option.cost + TOSS_UP:
                return other
        return None

    def _aspect(self, other: Option) -> str:
        """What speaks most for the pick against another discard."""
        if self.pick.move.kind != DISCARD or other.move.kind != DISCARD:
            return ""
        return discards.aspect(self.position, card_of(self.pick.move), card_of(other.move))


def advise(view: View, voice: Voice = YOU) -> Advice:
    """Advice for the seat to move."""
    return Advice(view, voice)
