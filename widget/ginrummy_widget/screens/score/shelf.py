"""Where a pad waits: in this visit always, and in the browser's storage by the player's choice."""

from ginrummy.scorepad import ScorePad
from ginrummy.scorepad.link import read_pad, write_pad
from ginrummy_widget.storage.memory import PREFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.storage.memory import Memory


class Shelf:
    def __init__(self, memory: "Memory", place: str) -> None:
        self.memory = memory
        self.key = f"{PREFIX}pad:{place}"

    def stored(self) -> ScorePad | None:
        self.memory.sync()
        if not self.memory.on:
            return None
        return self.memory.read(self.key, lambda data: read_pad(data["pad"]))

    def found(self) -> ScorePad | None:
        """Unless storing failed, the stored one is the newer: another tab may have added to it."""
        stored, parked = self.stored(), self.memory.parked.get(self.key)
        if parked is None or (stored is not None and self.key not in self.memory.unwritten):
            return stored
        return read_pad(parked)

    def put(self, pad: ScorePad) -> None:
        memory, link = self.memory, write_pad(pad)
        memory.parked[self.key] = link
        self.stored()  # notes one that is damaged or newer, which must not be written over
        kept = memory.on and self.key not in memory.unreadable
        kept = kept and memory.write(self.key, memory.text_of("pad", {"pad": link}))
        memory.risk(self.key, bool(pad.entries) and not kept)
