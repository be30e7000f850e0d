"""The history as it is stored: lines of text, which merge by their ids without being read."""

from ginrummy_widget.storage.area import stored_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_DEALS = 2000  # the totals count every deal as it ends, so older ones can simply go


class Book:
    """`deals`, `drills` and `days` are lines. Deals are in the order that they were added.

    `origin` and `sources` say where the counts of a version 1 `gin-progress` came from.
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
        """When it is full the first deals go, whatever their dates: a clock can be set back."""
        deals, drills = _merged(self.deals, more.deals), _merged(self.drills, more.drills)
        if len(deals) > MOST_DEALS:
            gone = {id_of(line) for line in deals[:-MOST_DEALS]}
            deals = deals[-MOST_DEALS:]
            drills = [line for line in drills if id_of(line).rpartition(".")[0] not in gone]
        book = Book(deals, drills, sorted(_merged(self.days, more.days)))
        book.origin, book.sources = self.origin, self.sources
        return book

    def data(self) -> "dict[str, Any]":
        lines = {"deals": self.deals, "drills": self.drills, "days": self.days}
        return {**lines, "origin": self.origin, "sources": self.sources}


def book_of(data: "dict[str, Any]") -> Book:
    """Reads `Book.data()`."""
    book = Book(_lines(data["deals"]), _lines(data["drills"]), _lines(data["days"]))
    book.origin = str(data["origin"])
    for origin, counts in data["sources"].items():
        book.sources[origin] = {name: stored_count(number) for name, number in counts.items()}
    return book


def id_of(line: str) -> str:
    return line.partition(" ")[0]


def _merged(lines: list[str], more: list[str]) -> list[str]:
    """Of two lines with one id, the later sorts after the earlier."""
    if not more:
        return lines
    by_id = {id_of(line): line for line in lines}
    for line in more:
        by_id[id_of(line)] = max(line, by_id.get(id_of(line), line))
    return list(by_id.values())


def _lines(value: object) -> list[str]:
    if not isinstance(value, list) or not all([isinstance(line, str) for line in value]):
        raise TypeError(value)
    return value
