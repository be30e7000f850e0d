"""A whole deal graded, one decision at a time, each on what its seat could see."""

from ginrummy.coach import FULL, Advice, Decision, Voice
from ginrummy.coach.summary import summarize
from ginrummy.deal import Deal
from ginrummy.moves import BOTH, DISCARD, KNOCK, OTHER, OVER, Seat
from ginrummy.record import Record
from ginrummy.solver import deadwood
from ginrummy.tutor import Remark, Tutor
from ginrummy.words import review as words
from ginrummy.words.phrasing import Speaker
from ginrummy.words.players import BY_SEAT, Player

MOMENTS = 3


class Turn:
    """One point on the deadwood chart: both seats' deadwood once `moves` moves are played.

    It is None for a hand that is not known.
    """

    def __init__(self, moves: int, leftover: list[int | None]) -> None:
        self.moves = moves
        self.leftover = leftover


class Review:
    """Grades each decision of a deal. Call `work` until it returns False, or call `finish`.

    Forced moves are skipped, and so is a seat whose cards the record does not give.
    """

    def __init__(
        self,
        record: Record,
        seats: list[Seat] | None = None,
        players: list[Player] | None = None,
        voice: Voice = FULL,
    ) -> None:
        self.deal = record.deal
        self.seats = [seat for seat in seats or BOTH if seat != self.deal.hidden]
        self.players = players or BY_SEAT
        self.voice = voice
        self.decisions: list[Decision] = []
        self._replay = self.deal.rewound(0)
        self._advice: Advice | None = None

    @property
    def done(self) -> bool:
        return len(self._replay.moves) == len(self.deal.moves)

    @property
    def progress(self) -> float:
        return len(self._replay.moves) / len(self.deal.moves) if self.deal.moves else 1.0

    def work(self) -> bool:
        """A slice of the next decision's grading. Says whether more is left."""
        replay = self._replay
        while not self.done:
            move = self.deal.moves[len(replay.moves)]
            if move.seat not in self.seats or replay.must_draw:
                replay.play(move)
                continue
            self._advice = self._advice or Advice(replay.view())
            if not self._advice.work():
                if len(self._advice.options) > 1 or move.kind == KNOCK:
                    self.decisions.append(Decision(self._advice, move, self.voice))
                self._advice = None
                replay.play(move)
            break
        return not self.done

    def finish(self) -> "Review":
        while self.work():
            pass
        return self

    def made_by(self, seat: Seat) -> list[Decision]:
        return [made for made in self.decisions if made.seat == seat]

    def slips(self, seat: Seat) -> list[Decision]:
        """The seat's decisions that the voice faults, in the order played."""
        return [made for made in self.made_by(seat) if made.faulted]

    def moments(self, seat: Seat) -> list[Decision]:
        """The few slips that cost most, the worst first."""
        return sorted(self.slips(seat), key=lambda made: -made.cost)[:MOMENTS]

    def lost(self, seat: Seat) -> float:
        """The points that the seat gave away, by the full coach's count in either voice."""
        return sum([made.lost for made in self.made_by(seat)], 0.0)

    def explain(self, decision: Decision, past: bool = True) -> Remark:
        players = self.players[decision.seat], self.players[OTHER[decision.seat]]
        return Tutor(self.voice, players[0], players[1]).explain(decision, past)

    def summary(self, seat: Seat) -> str:
        said = summarize(self.deal, seat, self.made_by(seat))
        return words.summary(said, Speaker(self.players[seat], self.players[OTHER[seat]]))

    def turns(self) -> list[Turn]:
        """Both seats' deadwood as dealt and after each turn, which needs no grading.

        After a knock, the defender is counted before any lay-off.
        """
        replay = self.deal.rewound(0)
        turns = [_turn(replay)]
        for move in self.deal.moves:
            replay.play(move)
            if move.kind == DISCARD or move.kind == KNOCK or replay.phase == OVER:
                turns.append(_turn(replay))
        return turns


def _turn(deal: Deal) -> Turn:
    known = [seat != deal.hidden or deal.showdown is not None for seat in BOTH]
    leftover = [deadwood(deal.hands[seat]) if known[seat] else None for seat in BOTH]
    if deal.showdown is not None:
        leftover[deal.turn] = deal.showdown.knocker.deadwood
    return Turn(len(deal.moves), leftover)
