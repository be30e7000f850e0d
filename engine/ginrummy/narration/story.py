"""The steps of a deal. Their numbers are in shared links, so the order never changes:

step 0 is the deal, and step n the position after n moves. After a knock come the defender's hand,
each lay-off and the score. A void deal and an unfinished one each end with a single step.
"""

from ginrummy.cards import Card, points
from ginrummy.deal import Deal
from ginrummy.ideas import IDEAS, RULES, decide
from ginrummy.language import say
from ginrummy.moves import DRAW, KNOCK, OTHER, TAKE, Move, Seat
from ginrummy.narration import endings, turns, unseen
from ginrummy.narration.turns import Telling
from ginrummy.record import Record
from ginrummy.scoring import VOID, LayOff
from ginrummy.solver import deadwood
from ginrummy.view import View
from ginrummy.words.phrasing import Speaker, speak
from ginrummy.words.players import BY_SEAT, Player

DEAL, REVEAL, LAYOFF, SCORE, UNFINISHED = "deal", "reveal", "layoff", "score", "unfinished"
HEADLINES = [
    "deal",
    "pass",
    "draw",
    "draw-unseen",
    "take",
    "discard",
    "knock",
    "gin",
    "knock-unseen",
    "gin-unseen",
    "big-gin",
    "reveal",
    "layoff",
    "score-knock",
    "score-gin",
    "score-big-gin",
    "score-undercut",
    "void",
    "unfinished",
    "unknown",
]
# The headlines whose steps a reader can jump to, each with its name in that list.
_MOMENTS = {
    "deal": "moment-deal",
    "take": "headline-take",
    "knock": "moment-knock",
    "gin": "moment-gin",
    "knock-unseen": "moment-knock",
    "gin-unseen": "moment-gin",
    "big-gin": "headline-big-gin",
    "void": "headline-void",
    "unfinished": "moment-unfinished",
    "unknown": "moment-unfinished",
}


class Step:
    """One step of a narrated deal.

    `kind` is the move's, or DEAL, REVEAL, LAYOFF, SCORE, VOID or UNFINISHED. `text`, `marks` and
    `idea` are lazy, because they ask the coach.
    """

    def __init__(self, story: "Story", moves: int, seat: Seat, kind: str) -> None:
        self.story = story
        self.number = len(story.steps)
        self.moves = moves
        self.seat = seat
        self.kind = kind
        self.headline = ""
        self.note = ""
        self.moment = ""
        self.laid: list[LayOff] = []
        self._told: Telling | None = None

    @property
    def layoffs(self) -> int:
        return len(self.laid)

    @property
    def text(self) -> str:
        return self._tell().text

    @property
    def marks(self) -> list[Card]:
        return self._tell().marks

    @property
    def idea(self) -> str | None:
        return self._tell().idea

    def _tell(self) -> Telling:
        if self._told is None:
            self._told = self.story.tell(self)
        return self._told


class Story:
    """A record as a list of steps. `players` are by seat."""

    def __init__(self, record: Record, players: list[Player] | None = None) -> None:
        self.record = record
        self.players = players or BY_SEAT
        self.steps: list[Step] = []
        self._replay = record.deal.rewound(0)
        self._ideas: list[str | None] = []  # what each move so far follows
        self._add_moves(record.deal)
        self._add_ending(record.deal)

    def tell(self, step: Step) -> Telling:
        speaker = self._speaker(step.seat, step.number)
        if step.kind != DEAL and step.number == step.moves:
            move = self.record.deal.moves[step.moves - 1]
            if move.seat == self.record.deal.hidden:
                return unseen.told(self._view_before(step.moves), move, speaker)
            shown = self._ideas_before(step.moves)
            return turns.told(self._view_before(step.moves), move, speaker, shown)
        text, marks = self._ending(step, speaker)
        return Telling(text, marks)

    def _ending(self, step: Step, speaker: Speaker) -> tuple[str, list[Card]]:
        deal = self.record.deal
        if step.kind == DEAL:
            return endings.dealt(deal.rewound(0), speaker)
        if deal.showdown is None:
            return endings.stopped(deal, speaker), []
        if step.kind == REVEAL:
            return endings.revealed(deal, deal.showdown, speaker)
        if step.kind == LAYOFF:
            return endings.laid_off(deal, deal.showdown, step.layoffs, speaker)
        return endings.scored(deal, deal.showdown, speaker)

    def _ideas_before(self, number: int) -> list[str]:
        """The ideas that earlier moves follow. It needs no values, so steps can be read in any
        order without grading those before them."""
        while len(self._ideas) < number - 1:
            move = self.record.deal.moves[len(self._ideas)]
            view = self._view_before(len(self._ideas) + 1)
            plans = [
                decide(view, reached) for reached in (len(IDEAS), RULES) if view.seat == move.seat
            ]
            followed = [plan.idea for plan in plans if plan.move.same_choice(move)]
            self._ideas.append(followed[0] if followed else None)
        return [idea for idea in self._ideas[: number - 1] if idea]

    def _view_before(self, number: int) -> View:
        """The mover's view or, in a one-sided deal, the known seat's."""
        if len(self._replay.moves) >= number:
            self._replay = self._replay.rewound(0)
        for move in self.record.deal.moves[len(self._replay.moves) : number - 1]:
            self._replay.play(move)
        hidden = self._replay.hidden
        return self._replay.view(None if hidden is None else OTHER[hidden])

    def _speaker(self, seat: Seat, number: int) -> Speaker:
        # A seat's like steps come four apart, so the number alone would repeat a wording.
        turn = number + number // 4 + self.record.deal.deck[20]
        return Speaker(self.players[seat], self.players[1 - seat], False, turn)

    def _add(self, moves: int, seat: Seat, kind: str, key: str, slot: int | None = None) -> Step:
        step = Step(self, moves, seat, kind)
        speaker = self._speaker(seat, 0)
        step.headline = speak(f"headline-{key}", speaker, {"card": slot, "points": slot})
        if key in _MOMENTS:
            step.moment = speak(_MOMENTS[key], speaker, {"card": slot})
        self.steps.append(step)
        return step

    def _add_moves(self, deal: Deal) -> None:
        notes = self.record.notes
        self._add(0, deal.dealer, DEAL, DEAL).note = notes.get(0, "")
        hands = [hand[:] for hand in deal.dealt]
        melded = [deadwood(hand) < points(hand) for hand in hands]
        for number, move in enumerate(deal.moves, 1):
            seat = move.seat
            step = self._add(number, seat, move.kind, _key(deal, move), move.card)
            step.note = notes.get(number, "")
            if seat == deal.hidden:
                continue
            if move.card is not None and move.kind != DRAW and move.kind != TAKE:
                hands[seat].remove(move.card)
            elif move.card is not None:
                hands[seat].append(move.card)
                if not melded[seat] and deadwood(hands[seat]) < points(hands[seat]):
                    melded[seat] = True
                    key = "moment-first-meld-taken" if move.kind == TAKE else "moment-first-meld"
                    step.moment = speak(key, self._speaker(seat, 0), {"card": move.card})

    def _add_ending(self, deal: Deal) -> None:
        moves = len(deal.moves)
        showdown = deal.showdown
        result = deal.result
        if showdown is None or result is None or result.winner is None:
            kind = UNFINISHED if result is None else VOID
            self._add(moves, deal.turn, kind, "unknown" if deal.result_unknown else kind)
            return
        defender = OTHER[deal.turn]
        self._add(moves, defender, REVEAL, REVEAL)
        for count, layoff in enumerate(showdown.layoffs, 1):
            step = self._add(moves, defender, LAYOFF, LAYOFF, layoff.card)
            step.laid = showdown.layoffs[:count]
        step = self._add(moves, result.winner, SCORE, "score-" + result.outcome, result.points)
        step.laid = showdown.layoffs[:]
        step.moment = say("moment-score")


def _key(deal: Deal, move: Move) -> str:
    """Which headline the move gets."""
    key: str = move.kind
    if move.kind == KNOCK and deal.showdown is not None:
        if deal.showdown.knocker.deadwood == 0:
            key = "gin"
    elif move.kind == KNOCK and move.seat != deal.hidden and not move.melds:
        if deadwood(deal.hands[move.seat]) == 0:
            key = "gin"
    return key + "-unseen" if move.card is None and move.kind in (DRAW, KNOCK) else key
