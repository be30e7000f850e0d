"""Progress, settings and games: kept for the visit always, and stored only by the player's choice.

The stored progress is itself the mark of that choice, so a tab that finds it gone stops storing.
Every write reads first. That lets tabs add to one another's counts, and keeps us from writing
over something damaged or newer.
"""

from ginrummy.errors import GinError, MalformedError
from ginrummy_widget.storage.progress import added
from ginrummy_widget.storage.settings import checked
from ginrummy_widget.words import remembering as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from ginrummy_widget.page import Storage

    T = TypeVar("T")

PREFIX = "ginrummy."
PROGRESS, SETTINGS, GAME = PREFIX + "progress", PREFIX + "settings", PREFIX + "game:"
VERSION = 1


class Kept:
    """What a screen shows of the memory. `problem` says why something is not being kept."""

    def __init__(
        self, on: bool, visit: dict[str, int], all_time: dict[str, int], problem: str, rescue: bool
    ) -> None:
        self.on = on
        self.visit = visit
        self.all_time = all_time
        self.problem = problem
        self.can_rescue = rescue


class Memory:
    """One for all the elements on a page."""

    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.on = False
        self.visit: dict[str, int] = {}
        self.settings: dict[str, str] = {}  # only those that the player chose
        self.parked: dict[str, str] = {}  # games left behind on other pages of this visit
        self.unreadable: dict[str, str] = {}  # by key, why it is left alone
        self.unwritten: list[str] = []
        self._stored: dict[str, int] = {}
        self._unsaved: dict[str, int] = {}
        self.sync()

    def sync(self) -> None:
        """Catches up with other tabs, and stores the counts that are waiting."""
        was_on, self.on = self.on, self.storage.get(PROGRESS) is not None
        if not self.on:
            self._stored, self._unsaved, self.unreadable = {}, dict(self.visit), {}
            self.storage.clear(GAME, tab=True)
            return
        if not was_on:
            self.settings = {**(self._read(SETTINGS, _settings) or {}), **self.settings}
        stored = self._read(PROGRESS, _counts)
        self._stored = stored or {}
        if stored is not None and self._unsaved:
            self._set_counts(self.all_time())

    def switch(self, on: bool) -> None:
        self.sync()
        self.unwritten = []
        if not on:
            self.storage.clear(PREFIX)
        elif not self.on:
            self._set_counts(self.visit)
        self.sync()
        self._store_settings(self.settings)
        self.storage.announce()

    def status(self) -> Kept:
        problems = [words.left_alone(kind_of(key), why) for key, why in self.unreadable.items()]
        problem = problems[0] if problems else words.NOT_SAVED if self.unwritten else ""
        return Kept(self.on, self.visit, self.all_time(), problem, bool(problems))

    def all_time(self) -> dict[str, int]:
        return added(self._stored, self._unsaved)

    def count(self, more: dict[str, int]) -> None:
        self.visit, self._unsaved = added(self.visit, more), added(self._unsaved, more)
        self.sync()

    def reset(self) -> None:
        self.visit, self._unsaved = {}, {}
        self.replace({})

    def replace(self, counts: dict[str, int]) -> None:
        self.sync()
        if self.on:
            self._set_counts(counts)
        self.storage.announce()

    def exported(self) -> str:
        return self.text_of("progress", {"counts": self.all_time()})

    def read_export(self, text: str) -> dict[str, int]:
        return self.opened("progress", text.lstrip("\ufeff"), _counts)

    def choose(self, name: str, value: str) -> None:
        self.settings[name] = value
        self.sync()
        self._store_settings({name: value})

    def game(self, slot: str, restore: "Callable[[dict[str, Any]], T]") -> "T | None":
        """The game left at this table: this tab's own, if it has one."""
        self.sync()
        shared = self._read(GAME + slot, restore) if self.on else None
        own = self.parked.pop(slot, None) or self.storage.get(GAME + slot, tab=True)
        if own is not None and GAME + slot not in self.unreadable:
            try:
                return self.opened("game", own, restore)
            except GinError:
                pass  # only a copy: the game itself is in the shared storage
        return shared

    def keep_game(self, slot: str, game: "Callable[[], dict[str, Any]]", shared: bool) -> None:
        self.sync()
        key = GAME + slot
        if not self.on or key in self.unreadable:
            return
        self._read(key, lambda data: None)
        text = self.text_of("game", game())
        if shared and key not in self.unreadable:
            self._write(key, text)
        self.storage.set(key, text, tab=True)

    def unreadable_text(self) -> str:
        return "".join([f"{key}\n{self.storage.get(key)}\n\n" for key in self.unreadable])

    def give_up_unreadable(self) -> None:
        keys, self.unreadable = list(self.unreadable), {}
        for key in keys:
            if key == PROGRESS:
                self._set_counts(self._unsaved)
            else:
                self.storage.delete(key)
        self._store_settings(self.settings)

    def text_of(self, kind: str, data: "dict[str, Any]") -> str:
        return self.storage.dump({"format": "gin-" + kind, "version": VERSION, **data})

    def opened(self, kind: str, text: str, read: "Callable[[dict[str, Any]], T]") -> "T":
        data = self.storage.parse(text) or {}
        version = data.get("version")
        if isinstance(version, int) and version > VERSION:
            raise MalformedError(words.NEWER)
        try:
            if version == VERSION and data["format"] == "gin-" + kind:
                return read(data)
        except (ValueError, LookupError, TypeError, AttributeError):
            pass
        raise MalformedError(words.DAMAGED)

    def _read(self, key: str, read: "Callable[[dict[str, Any]], T]") -> "T | None":
        text = self.storage.get(key)
        self.unreadable.pop(key, None)
        try:
            return None if text is None else self.opened(kind_of(key), text, read)
        except GinError as error:
            self.unreadable[key] = error.cause
            return None

    def _write(self, key: str, text: str) -> bool:
        worked = self.storage.set(key, text)
        self.unwritten = [one for one in self.unwritten if one != key] + ([] if worked else [key])
        return worked

    def _set_counts(self, counts: dict[str, int]) -> None:
        text = self.text_of("progress", {"counts": counts})
        if PROGRESS not in self.unreadable and self._write(PROGRESS, text):
            self._stored, self._unsaved = dict(counts), {}

    def _store_settings(self, changed: dict[str, str]) -> None:
        if self.on and changed:
            settings = {**(self._read(SETTINGS, _settings) or {}), **changed}
            if SETTINGS not in self.unreadable:
                self._write(SETTINGS, self.text_of("settings", {"settings": settings}))


def kind_of(key: str) -> str:
    return key[len(PREFIX) :].partition(":")[0]


def stored_count(value: object) -> int:
    """A stored number, which must be whole and not negative."""
    if not isinstance(value, int) or isinstance(value, bool) or not 0 <= value < 10**12:
        raise ValueError(value)
    return value


def _counts(data: "dict[str, Any]") -> dict[str, int]:
    return {name: stored_count(number) for name, number in data["counts"].items()}


def _settings(data: "dict[str, Any]") -> dict[str, str]:
    return {name: checked(name, value) for name, value in data["settings"].items()}
