"""The exported file: the totals, the history and the settings.

Its history says which browser each count came from. So an import adds only what this browser has
not had from there before, and the same file twice, or a later one, doubles nothing.
"""

from ginrummy.errors import MalformedError
from ginrummy.record.symbols import sealed
from ginrummy_widget.storage.history import Book, History, book_of, sound
from ginrummy_widget.storage.history_lines import PastDeal, day_number, drill_of, random_name
from ginrummy_widget.storage.memory import Memory, stored_count
from ginrummy_widget.storage.progress import added
from ginrummy_widget.storage.settings import SETTINGS, checked
from ginrummy_widget.words import history as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

LARGEST = 4_000_000  # characters

EXPORT_FILE = "gin-rummy-progress.json"


def exported(memory: Memory, below: "Callable[[int], int]") -> str:
    history = History(memory)
    book = history.read()
    if not book.origin:
        named = Book()
        named.origin = book.origin = random_name(below)
        history.add(named)
    more = {"settings": memory.settings, "history": _undamaged(book).data()}
    return memory.text_of("progress", {"counts": memory.all_time(), **more})


class Imported:
    """A file that has been read. Making one raises `GinError`, whose cause says what is wrong."""

    def __init__(self, memory: Memory, text: str) -> None:
        if len(text) > LARGEST:
            raise MalformedError(words.too_large(LARGEST))
        self.memory = memory
        self.counts: dict[str, int] = {}
        self.settings: dict[str, str] = {}
        self.book = Book()
        memory.opened("progress", text.lstrip("\ufeff"), self._read)

    def _read(self, data: "dict[str, Any]") -> None:
        self.counts = {name: stored_count(number) for name, number in data["counts"].items()}
        for name, value in data.get("settings", {}).items():
            if name in SETTINGS:
                self.settings[name] = checked(name, value)
        if "history" in data:
            self.book = book_of(data["history"])
        book = self.book
        if _undamaged(book).data() != book.data():
            raise ValueError("a line is damaged")
        # A file with counts alone names no browser, so it is known again by those.
        listed = " ".join([f"{name}={self.counts[name]}" for name in sorted(self.counts)])
        own = dict(self.counts)
        for counts in book.sources.values():
            own = _beyond(own, counts)
        book.sources[book.origin or sealed(listed)[-5:]], book.origin = own, ""

    def add(self) -> bool:
        """Whether it was stored. If not, nothing has changed. The player's own settings stay."""
        mine, counts = History(self.memory).read(), self.memory.all_time()
        book = mine.merged(self.book)
        book.sources = dict(mine.sources)
        for origin, theirs in self.book.sources.items():
            if origin != mine.origin:
                had = mine.sources.get(origin, {})
                new = _beyond(theirs, had)
                book.sources[origin], counts = added(had, new), added(counts, new)
        return self._store(book, counts, {**self.settings, **self.memory.settings})

    def replace(self) -> bool:
        return self._store(Book().merged(self.book), self.counts, self.settings)

    def _store(self, book: Book, counts: dict[str, int], settings: dict[str, str]) -> bool:
        memory, history = self.memory, History(self.memory)
        before = history.read()
        if not history.replace(book):
            return False
        if not memory.replace(counts):
            history.replace(before)
            return False
        for name, value in settings.items():
            memory.choose(name, value)
        return True


def _undamaged(book: Book) -> Book:
    """Without the lines that cannot be read: one of them would get a whole file refused."""
    deals, drills = sound(book.deals, _deal), sound(book.drills, _drill)
    kept = Book(deals, drills, sound(book.days, _day))
    kept.origin, kept.sources = book.origin, book.sources
    return kept


def _deal(line: str) -> str:
    deal = PastDeal(line)
    deal.helped()
    _check(deal.link)
    return line


def _drill(line: str) -> str:
    link = drill_of(line).link
    if link:
        _check(link)
    return line


def _day(line: str) -> str:
    day_number(line)
    return line


def _check(link: str) -> None:
    text = link.removeprefix("deal=")
    if sealed(text[:-5]) != text:
        raise ValueError(link)


def _beyond(counts: dict[str, int], had: dict[str, int]) -> dict[str, int]:
    more = {name: number - had.get(name, 0) for name, number in counts.items()}
    return {name: number for name, number in more.items() if number > 0}
