"""Past deals, the drills on their mistakes, and the days on which the daily deal was played.

It is one entry in storage, which nothing reads in the course of a deal. Every write reads first, so
tabs add to one another. What cannot be stored, by choice or for want of room, waits in the memory.
"""

from ginrummy_widget.storage.history_lines import PUZZLE, Drill, PastDeal, drill_of
from ginrummy_widget.storage.memory import HISTORY, PREFIX, Memory, stored_count
from ginrummy_widget.words import history as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    T = TypeVar("T")

MOST_DEALS = 2000  # the totals count every deal as it ends, so older ones can simply go
_SPARE_KEY, _SPARE = PREFIX + "spare", 40_000  # characters: more than a long game takes


class Book:
    """`deals`, `drills` and `days` are lines.

    `origin` names this browser in the files that it exports, and `sources` has, for each origin,
    the counts that were imported from it.
    """

    def __init__(
        self,
        deals: list[str] | None = None,
        drills: list[str] | None = None,
        days: list[str] | None = None,
    ) -> None:
        self.deals = deals or []
        self.drills = drills or []
        self.days = days or []
        self.origin = ""
        self.sources: dict[str, dict[str, int]] = {}

    def merged(self, more: "Book") -> "Book":
        deals = sorted(_merged(self.deals, more.deals), key=lambda line: line[:10])
        drills = _merged(self.drills, more.drills)
        if len(deals) > MOST_DEALS:
            deals = deals[-MOST_DEALS:]
            drills = [one for one in drills if one.startswith(PUZZLE) or one >= deals[0][:10]]
        book = Book(deals, drills, sorted(_merged(self.days, more.days)))
        book.origin, book.sources = self.origin or more.origin, {**self.sources, **more.sources}
        return book

    def past_deals(self) -> list[PastDeal]:
        """Oldest first. A damaged line is passed over, and left as it is."""
        return sound(self.deals, PastDeal)

    def drill_records(self) -> dict[str, Drill]:
        return {drill.id: drill for drill in sound(self.drills, drill_of)}

    def data(self) -> "dict[str, Any]":
        lines = {"deals": self.deals, "drills": self.drills, "days": self.days}
        return {**lines, "origin": self.origin, "sources": self.sources}


def book_of(data: "dict[str, Any]") -> Book:
    """Reads `Book.data()`. Anything amiss raises an error, which marks it as damaged."""
    book = Book(_lines(data["deals"]), _lines(data["drills"]), _lines(data["days"]))
    book.origin = str(data["origin"])
    for origin, counts in data["sources"].items():
        book.sources[origin] = {name: stored_count(number) for name, number in counts.items()}
    return book


class History:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory

    def read(self) -> Book:
        self.memory.sync()
        stored = self.memory.read(HISTORY, book_of) if self.memory.on else None
        waiting = self._waiting()
        return (stored or Book()).merged(waiting) if waiting else stored or Book()

    def text(self) -> list[str | None]:
        """Changes whenever the history does."""
        return [self.memory.storage.get(HISTORY), self.memory.parked.get(HISTORY)]

    def add(self, more: Book) -> None:
        memory = self.memory
        waiting = (self._waiting() or Book()).merged(more)
        memory.parked[HISTORY] = memory.text_of("history", waiting.data())
        memory.when_kept = self.store
        self.store()

    def store(self) -> None:
        """Stores what is waiting, if it can."""
        if HISTORY in self.memory.parked:
            self.replace(self.read())

    def replace(self, book: Book) -> bool:
        """Whether this is now the stored history. It never takes the room that a game may need."""
        memory, storage = self.memory, self.memory.storage
        if not memory.on or HISTORY in memory.unreadable:
            return False
        text = memory.text_of("history", book.data())
        grows = len(text) > len(storage.get(HISTORY) or "")
        stored = (not grows or storage.set(_SPARE_KEY, " " * _SPARE)) and storage.set(HISTORY, text)
        storage.delete(_SPARE_KEY)
        if stored:
            memory.parked.pop(HISTORY, None)
            storage.announce()
        return stored

    def problem(self) -> str:
        """Why the history is not being kept, though the player asked for that."""
        memory = self.memory
        return memory.problem() or (words.FULL if memory.on and HISTORY in memory.parked else "")

    def _waiting(self) -> Book | None:
        text = self.memory.parked.get(HISTORY)
        return None if text is None else self.memory.opened("history", text, book_of)


def _merged(lines: list[str], more: list[str]) -> list[str]:
    if not more:
        return lines
    by_id = {line.partition(" ")[0]: line for line in lines}
    for line in more:
        name = line.partition(" ")[0]
        by_id[name] = max(line, by_id.get(name, line))
    return list(by_id.values())


def _lines(value: object) -> list[str]:
    if not isinstance(value, list) or not all([isinstance(line, str) for line in value]):
        raise TypeError(value)
    return value


def sound(lines: list[str], read: "Callable[[str], T]") -> "list[T]":
    """What `read` makes of each line that it does not refuse."""
    found = []
    for line in lines:
        try:
            found.append(read(line))
        except ValueError:
            continue
    return found
