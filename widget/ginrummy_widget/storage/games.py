"""Where one table's game is kept between visits, and whether another tab has played on in it.

Each tab keeps its own copy beside the shared one, so that two different games both survive a
reload. Copies of the same game share a `sitting`, and the one with more `changes` is the newer.
"""

from ginrummy.errors import GinError
from ginrummy_widget.storage.memory import GAME, Memory, stored_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    T = TypeVar("T")
    Data = dict[str, Any]


class Mark:
    """Which game a copy is of, and how far on. Release 1 stored neither."""

    def __init__(self, data: "Data") -> None:
        self.sitting = stored_count(data.get("sitting", 0))
        self.changes = stored_count(data.get("changes", 0))

    def is_behind(self, other: "Mark | None") -> bool:
        return other is not None and other.sitting == self.sitting and other.changes > self.changes


class GameSlot:
    def __init__(self, memory: Memory, name: str, sitting: int) -> None:
        """`sitting` is a random number, for a game that begins here."""
        self.memory = memory
        self.key = GAME + name
        self.mark = Mark({"sitting": sitting})
        self._shared_text: str | None = None  # as last seen, to spare reading it again
        self._shared_mark: Mark | None = None

    def is_taken(self) -> bool:
        """Whether `load` has anything to read."""
        storage = self.memory.storage
        stored = storage.get(self.key) is not None or storage.get(self.key, tab=True) is not None
        return stored or self.key in self.memory.parked

    def load(self, restore: "Callable[[Data], T]") -> "T | None":
        """The game left at this table: this tab's own, unless another has played on in it."""
        memory = self.memory

        def marked(data: "Data") -> "tuple[Mark, T]":
            return Mark(data), restore(data)

        memory.sync()
        found = memory.read(self.key, marked) if memory.on else None
        text = memory.parked.pop(self.key, None) or memory.storage.get(self.key, tab=True)
        if text is not None and self.key not in memory.unreadable:
            try:
                own = memory.opened("game", text, marked)
                if found is None or not own[0].is_behind(found[0]):
                    found = own
            except GinError:
                pass  # only a copy: the game itself is in the shared storage
        if found is None:
            return None
        self.mark = found[0]
        return found[1]

    def is_behind(self) -> bool:
        return self.mark.is_behind(self._shared())

    def save(self, game: "Callable[[], Data]", played: bool) -> bool:
        """Whether it is now stored. Only a game that was `played` in displaces a different one."""
        memory = self.memory
        memory.sync()
        shared = self._shared()
        if self.mark.is_behind(shared):
            return True
        self.mark.changes += played
        if not memory.on or self.key in memory.unreadable:
            return False
        text = self._text(game())
        memory.storage.set(self.key, text, tab=True)
        if not (played or shared is None or shared.sitting == self.mark.sitting):
            return True
        if not memory.write(self.key, text):
            return False
        self._shared_text, self._shared_mark = text, self.mark
        return True

    def park(self, game: "Data") -> None:
        """Leaves the game, stored or not, for the next table to stand here during this visit."""
        self.memory.parked[self.key] = self._text(game)

    def unpark(self) -> None:
        self.memory.parked.pop(self.key, None)

    def _text(self, game: "Data") -> str:
        mark = {"sitting": self.mark.sitting, "changes": self.mark.changes}
        return self.memory.text_of("game", {**game, **mark})

    def _shared(self) -> Mark | None:
        text = self.memory.storage.get(self.key)
        if text != self._shared_text and self.key not in self.memory.unreadable:
            self._shared_text, self._shared_mark = text, self.memory.read(self.key, Mark)
        return self._shared_mark if text == self._shared_text else None
