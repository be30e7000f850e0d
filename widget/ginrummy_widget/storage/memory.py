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
HISTORY = PREFIX + "history"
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
        self.when_kept: Callable[[], object] | None = None  # stores what waited for the box
        self._offered = False
        self._at_risk: list[str] = []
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
            self.settings = {**(self.read(SETTINGS, _settings) or {}), **self.settings}
        stored = self.read(PROGRESS, _counts)
        self._stored = stored or {}
        if stored is not None and self._unsaved:
            self._set_counts(self.all_time())
        if not was_on and self.when_kept is not None:
            self.when_kept()

    def switch(self, on: bool) -> None:
        self.sync()
        self.unwritten = []
        self._offered = True
        if not on:
            self.storage.clear(PREFIX)
            self.parked.pop(HISTORY, None)
        elif not self.on:
            self._set_counts(self.visit)
        self.sync()
        self._store_settings(self.settings)
        self.storage.announce()

    def status(self) -> Kept:
        return Kept(self.on, self.visit, self.all_time(), self.problem(), bool(self.unreadable))

    def problem(self) -> str:
        for key, cause in self.unreadable.items():
            return words.left_alone(kind_of(key), cause)
        return words.NOT_SAVED if self.unwritten else ""

    def all_time(self) -> dict[str, int]:
        return added(self._stored, self._unsaved)

    def count(self, more: dict[str, int]) -> None:
        self.visit, self._unsaved = added(self.visit, more), added(self._unsaved, more)
        self.sync()

    def reset(self) -> None:
        self.visit, self._unsaved = {}, {}
        self.parked.pop(HISTORY, None)
        self.unreadable.pop(HISTORY, None)
        self.storage.delete(HISTORY)
        self.replace({})

    def replace(self, counts: dict[str, int]) -> bool:
        """Whether these are now the stored counts."""
        self.sync()
        self.storage.announce()
        return self.on and self._set_counts(counts)

    def choose(self, name: str, value: str) -> None:
        self.settings[name] = value
        self.sync()
        self._store_settings({name: value})

    def should_offer(self) -> bool:
        """True once a visit, unless things are being kept already."""
        offered, self._offered = self._offered, True
        return not (offered or self.on)

    def risk(self, key: str, at_risk: bool) -> None:
        """Notes whether closing the page would lose this game, so that the browser asks first."""
        if at_risk != (key in self._at_risk):
            self._at_risk = [one for one in self._at_risk if one != key] + [key] * at_risk
            self.storage.warn_on_leaving(bool(self._at_risk))

    def hand_over(self) -> str:
        """All that this visit has not stored, for a newer release that is taking over the page."""
        self.storage.warn_on_leaving(False)
        visit = {"counts": self.visit, "settings": self.settings, "parked": self.parked}
        text = self.text_of("visit", {**visit, "offered": self._offered})
        self.visit, self.parked, self._at_risk = {}, {}, []  # a second element adds only its own
        return text

    def take_over(self, text: str) -> None:
        def take(data: "dict[str, Any]") -> None:
            self.visit = added(self.visit, _counts(data))
            self.settings.update(_settings(data))
            self.parked.update(data["parked"])
            self._offered = self._offered or data["offered"]

        self.opened("visit", text, take)
        self.sync()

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

    def read(self, key: str, read: "Callable[[dict[str, Any]], T]") -> "T | None":
        """What is stored there. If it cannot be read, it is noted in `unreadable`."""
        text = self.storage.get(key)
        self.unreadable.pop(key, None)
        try:
            return None if text is None else self.opened(kind_of(key), text, read)
        except GinError as error:
            self.unreadable[key] = error.cause
            return None

    def write(self, key: str, text: str) -> bool:
        worked = self.storage.set(key, text)
        self.unwritten = [one for one in self.unwritten if one != key] + ([] if worked else [key])
        return worked

    def _set_counts(self, counts: dict[str, int]) -> bool:
        text = self.text_of("progress", {"counts": counts})
        if PROGRESS in self.unreadable or not self.write(PROGRESS, text):
            return False
        self._stored, self._unsaved = dict(counts), {}
        return True

    def _store_settings(self, changed: dict[str, str]) -> None:
        if self.on and changed:
            settings = {**(self.read(SETTINGS, _settings) or {}), **changed}
            if SETTINGS not in self.unreadable:
                self.write(SETTINGS, self.text_of("settings", {"settings": settings}))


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
