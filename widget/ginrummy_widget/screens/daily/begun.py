"""A daily deal that was left unfinished. Starting it afresh would be playing with cards known."""

from ginrummy.deal import Deal
from ginrummy.record import Record
from ginrummy.record.link import read_link, write_link
from ginrummy_widget.storage.memory import PREFIX, Memory

KEY = PREFIX + "daily"


def begun(memory: Memory, fresh: Deal) -> Deal | None:
    """The stored deal, if it is `fresh` played on and not another day's."""
    memory.sync()
    deal = memory.read(KEY, lambda data: read_link(data["link"])[0].deal) if memory.on else None
    return deal if deal is not None and deal.deck == fresh.deck and deal.result is None else None


def keep(memory: Memory, deal: Deal) -> bool:
    """Whether the deal would now outlast the page. Once over, it belongs to the history."""
    memory.sync()
    if not memory.on or KEY in memory.unreadable:
        return False
    if deal.result is not None:
        memory.storage.delete(KEY)
        return True
    return memory.write(KEY, memory.text_of("daily", {"link": write_link(Record(deal))}))
