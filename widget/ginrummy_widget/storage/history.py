"""Reads the history's lines: past deals, and the drills on their mistakes."""

from ginrummy_widget.storage.book import Book
from ginrummy_widget.storage.history_lines import Drill, PastDeal, drill_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")


def past_deals(book: Book) -> list[PastDeal]:
    """Oldest first. A damaged line is passed over, and left as it is."""
    return sorted(readable(book.deals, PastDeal), key=lambda deal: deal.day)


def drills_of(book: Book) -> dict[str, Drill]:
    return {drill.id: drill for drill in readable(book.drills, drill_of)}


def readable(lines: list[str], read: "Callable[[str], T]") -> "list[T]":
    """What `read` makes of each line that it does not refuse."""
    found = []
    for line in lines:
        try:
            found.append(read(line))
        except ValueError:
            continue
    return found
