"""The mined puzzles. In each, South is to move."""

from ginrummy.dates import day_number
from ginrummy.puzzles import data
from ginrummy.record import Record
from ginrummy.record.link import read_link

THEMES = ["take", "discard", "safe", "knock"]
GRADES = {1: "easy", 2: "medium", 3: "hard"}  # as attributes and addresses have them
_STRIDE = 7919  # a prime above any likely count, so the days visit every puzzle before a repeat


class Puzzle:
    """A position with a clear best move, read from a row of `data`.

    `answer` is that move, as in a record, and `kind` its kind. `idea` is the key of the idea that
    finds it, or empty. `lead` is how many points it is ahead of the best wrong move.
    """

    def __init__(self, row: str) -> None:
        self.theme, grade, self.answer, self.idea, lead, deal = row.split(",")
        self.lead = int(lead)
        self.grade = int(grade)
        self.kind = self.answer.split()[0]
        self.link = "deal=" + deal
        self.id = deal[-5:]  # the link's checksum: it names the position, not a place in the list
        self._record: Record | None = None

    @property
    def record(self) -> Record:
        if self._record is None:
            self._record = read_link(self.link)[0]
        return self._record


PUZZLES = [Puzzle(row) for row in data.ROWS.split("\n") if row]


def find(puzzle_id: str) -> Puzzle | None:
    for puzzle in PUZZLES:
        if puzzle.id == puzzle_id:
            return puzzle
    return None


def of_idea(key: str) -> list[Puzzle]:
    """The puzzles that an idea solves, from easy to hard."""
    found = [puzzle for puzzle in PUZZLES if puzzle.idea == key]
    return sorted(found, key=lambda puzzle: (puzzle.grade, -puzzle.lead))


def of_the_day(year: int, month: int, day: int) -> Puzzle:
    """The same for everyone on that date. `month` is from 1 to 12."""
    days = day_number(year, month, day)
    return PUZZLES[days % len(PUZZLES) * _STRIDE % len(PUZZLES)]
