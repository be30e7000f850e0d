"""The steps of a deal. Their numbers are in shared links, so the order never changes:

step 0 is the deal, and step n the position after n moves. After a knock come the defender's hand,
each lay-off and the score. A void deal and an unfinished one each end with a single step.
"""

from ginrummy.cards import Card, points
from ginrummy.deal import Deal
from ginrummy.moves import DRAW, KNOCK, OTHER, TAKE, Move, Seat
from ginrummy.narration import endings, turns
from ginrummy.record import Record
from ginrummy.scoring import VOID, LayOff
from ginrummy.solver import deadwood
from ginrummy.view import View
from ginrummy.words.phrasing import Speaker
from ginrummy.words.players import BY_SEAT, Player
from ginrummy.words.story import HEADLINES, MOMENTS
from ginrummy.words.voice import player_of

DEAL, REVEAL, LAYOFF, SCORE, UNFINISHED = "deal", "reveal", "layoff", "score", "unfinished"


class Step:
    """`kind` is the move's, or DEAL, REVEAL, LAYOFF, SCORE, VOID or UNFINISHED.

    Everything is at hand but `text` and `marks`, which ask the coach when first read.
    """

    def __init__(self, story: "Story", moves: int, seat: Seat, kind: str) -> None:
        self.story = story
        self.number = len(story.steps)
        self.moves = moves
        self.seat = seat
        self.kind = kind
        self.headline = ""
        self.note = ""
        self.idea: str | None = None
        self.moment = ""
        self.laid: list[LayOff] = []
        self._told: tuple[str, list[Card]] | None = None

    @property
    def layoffs(self) -> int:
        return len(self.laid)

    @property
    def text(self) -> str:
        return self._tell()[0]

    @property
    def marks(self) -> list[Card]:
        return self._tell()[1]

    def _tell(self) -> tuple[str, list[Card]]:
        if self._told is None:
            self._told = self.story.tell(self)
        return self._told


class Story:
    """`players` are by seat."""

    def __init__(self, record: Record, players: "list[Player] | list[str] | None" = None) -> None:
        self.record = record
        self.players = [player_of(one) for one in players or BY_SEAT]
        self.names = [player.title for player in self.players]  # an old name
        self.steps: list[Step] = []
        self._replay = record.deal.rewound(0)
        self._add_moves(record.deal)
        self._add_ending(record.deal)

    def tell(self, step: Step) -> tuple[str, list[Card]]:
        """A step's text, and the cards that it is about."""
        deal, speaker = self.record.deal, self._speaker(step.seat, step.number)
        if step.kind == DEAL:
            return endings.dealt(deal.rewound(0), speaker)
        if step.number == step.moves:
            return turns.told(self._view_before(step.moves), deal.moves[step.moves - 1], speaker)
        if deal.showdown is None:
            return endings.stopped(deal, speaker), []
        if step.kind == REVEAL:
            return endings.revealed(deal, deal.showdown, speaker)
        if step.kind == LAYOFF:
            return endings.laid_off(deal, deal.showdown, step.layoffs, speaker)
        return endings.scored(deal, deal.showdown, speaker)

    def _view_before(self, number: int) -> View:
        if len(self._replay.moves) >= number:
            self._replay = self._replay.rewound(0)
        for move in self.record.deal.moves[len(self._replay.moves) : number - 1]:
            self._replay.play(move)
        return self._replay.view()

    def _speaker(self, seat: Seat, number: int) -> Speaker:
        # A seat's like steps come four apart, so the number alone would repeat a wording.
        turn = number + number // 4 + self.record.deal.first_upcard
        return Speaker(self.players[seat], self.players[1 - seat], False, turn)

    def _add(self, moves: int, seat: Seat, kind: str, key: str, slot: int | None = None) -> Step:
        step = Step(self, moves, seat, kind)
        speaker, slots = self._speaker(seat, 0), {"card": slot, "points": slot}
        step.headline = speaker.say([HEADLINES[key]], slots)
        if key in MOMENTS:
            step.moment = speaker.say([MOMENTS[key]], slots)
        self.steps.append(step)
        return step

    def _add_moves(self, deal: Deal) -> None:
        notes = self.record.notes
        self._add(0, deal.dealer, DEAL, DEAL).note = notes.get(0, "")
        hands = [deal.deck[:10], deal.deck[10:20]]
        melded = [deadwood(hand) < points(hand) for hand in hands]
        for number, move in enumerate(deal.moves, 1):
            seat = move.seat
            step = self._add(number, seat, move.kind, _key(deal, move), move.card)
            step.note = notes.get(number, "")
            if move.card is not None and move.kind != DRAW and move.kind != TAKE:
                hands[seat].remove(move.card)
            elif move.card is not None:
                hands[seat].append(move.card)
                if not melded[seat] and deadwood(hands[seat]) < points(hands[seat]):
                    melded[seat] = True
                    key = "first-meld-taken" if move.kind == TAKE else "first-meld"
                    step.moment = self._speaker(seat, 0).say([MOMENTS[key]], {"card": move.card})

    def _add_ending(self, deal: Deal) -> None:
        moves, showdown, result = len(deal.moves), deal.showdown, deal.result
        if showdown is None or result is None or result.winner is None:
            kind = UNFINISHED if result is None else VOID
            self._add(moves, deal.turn, kind, kind)
            return
        defender = OTHER[deal.turn]
        self._add(moves, defender, REVEAL, REVEAL)
        for count, layoff in enumerate(showdown.layoffs, 1):
            step = self._add(moves, defender, LAYOFF, LAYOFF, layoff.card)
            step.laid = showdown.layoffs[:count]
        step = self._add(moves, result.winner, SCORE, "score-" + result.outcome, result.points)
        step.laid = showdown.layoffs[:]
        step.moment = MOMENTS[SCORE]


def _key(deal: Deal, move: Move) -> str:
    gin = deal.showdown is not None and deal.showdown.knocker.deadwood == 0
    return "gin" if move.kind == KNOCK and gin else move.kind
