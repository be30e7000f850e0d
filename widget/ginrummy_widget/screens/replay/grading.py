"""One seat's review, worked out a slice at a time."""

from ginrummy.coach import Decision
from ginrummy.coach.grading import FINE
from ginrummy.moves import Seat
from ginrummy.record import Record
from ginrummy.review import Review, Turn
from ginrummy.words.players import Player


class Grading:
    """Call `work` until it returns False."""

    def __init__(self, record: Record, players: list[Player], seat: Seat) -> None:
        self.seat = seat
        self.review = Review(record, [seat], players)
        self.done = False
        self.turns: list[Turn] = []
        self.summary = ""
        self._reasons: dict[int, str] = {}

    def work(self) -> bool:
        """Grades one decision, or words one key moment: neither holds the page up for long."""
        if self.review.grade_next() is not None:
            return True
        for made in self.moments:
            if made.index not in self._reasons:
                self.reason(made)
                return True
        self.turns, self.summary = self.review.turns(), self.review.summary(self.seat)
        self.done = True
        return False

    @property
    def moments(self) -> list[Decision]:
        return self.review.moments(self.seat)

    def reason(self, made: Decision) -> str:
        if made.index not in self._reasons:
            self._reasons[made.index] = made.tip
        return self._reasons[made.index]

    def at(self, step: int) -> Decision | None:
        found = [made for made in self.review.decisions if made.index + 1 == step]
        return found[0] if found else None

    def slip_at(self, step: int) -> Decision | None:
        made = self.at(step)
        return made if made is not None and made.grade != FINE else None
