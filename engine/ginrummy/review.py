"""A whole deal graded, one decision at a time, each on what its seat could see."""

from ginrummy.coach import Advice, Decision
from ginrummy.coach.grading import FINE
from ginrummy.deal import Deal
from ginrummy.moves import DISCARD, KNOCK, NORTH, SEATS, SOUTH
from ginrummy.record import Record
from ginrummy.solver import deadwood
from ginrummy.words import review as words
from ginrummy.words.players import Player
from ginrummy.words.voice import Voice

MOMENTS = 3


class Turn:
    """Both seats' deadwood once `moves` moves are played: as dealt, then after each discard."""

    def __init__(self, moves: int, leftover: list[int]) -> None:
        self.moves = moves
        self.leftover = leftover


class Review:
    """Call `grade_next` until it gives None, or `finish`. Forced moves are no decisions."""

    def __init__(
        self,
        record: Record,
        seats: list[int] | None = None,
        names: "list[Player] | list[str] | None" = None,
    ) -> None:
        self.deal = record.deal
        self.seats = [SOUTH, NORTH] if seats is None else seats
        self.names = names or SEATS
        self.decisions: list[Decision] = []
        self._replay = self.deal.rewound(0)

    @property
    def done(self) -> bool:
        return len(self._replay.moves) == len(self.deal.moves)

    @property
    def progress(self) -> float:
        return len(self._replay.moves) / len(self.deal.moves) if self.deal.moves else 1.0

    def grade_next(self) -> Decision | None:
        """Grades one more decision, and adds it to `decisions`."""
        replay = self._replay
        while not self.done:
            move = self.deal.moves[len(replay.moves)]
            view = replay.view() if move.seat in self.seats and not replay.must_draw else None
            replay.play(move)
            if view is not None:
                self.decisions.append(Decision(Advice(view, self._voice(move.seat)), move))
                return self.decisions[-1]
        return None

    def finish(self) -> "Review":
        while self.grade_next() is not None:
            pass
        return self

    def slips(self, seat: int) -> list[Decision]:
        """The seat's decisions that were not fine, in the order played."""
        return [made for made in self.decisions if made.seat == seat and made.grade != FINE]

    def moments(self, seat: int) -> list[Decision]:
        """The few slips that cost most, the worst first."""
        return sorted(self.slips(seat), key=lambda made: -made.cost)[:MOMENTS]

    def summary(self, seat: int) -> str:
        made = len([decision for decision in self.decisions if decision.seat == seat])
        return words.summary(self.deal, seat, made, self.slips(seat), self._voice(seat))

    def turns(self) -> list[Turn]:
        """Needs no grading. A knock's turn counts the defender before any lay-off."""
        replay = self.deal.rewound(0)
        turns = [_turn(replay)]
        for move in self.deal.moves:
            replay.play(move)
            if move.kind == DISCARD or move.kind == KNOCK or replay.result is not None:
                turns.append(_turn(replay))
        return turns

    def _voice(self, seat: int) -> Voice:
        return Voice(self.names[seat], self.names[1 - seat])


def _turn(deal: Deal) -> Turn:
    leftover = [deadwood(hand) for hand in deal.hands]
    if deal.showdown is not None:
        leftover[deal.turn] = deal.showdown.knocker.deadwood
    return Turn(len(deal.moves), leftover)
