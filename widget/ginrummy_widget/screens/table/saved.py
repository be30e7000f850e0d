"""A game as it is stored: its earlier deals, the present record, the locks and the coach's log."""

from ginrummy.cards import CODE
from ginrummy.record import Record, write_record
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def saved(state: TableState) -> "dict[str, Any]":
    play = state.play
    return {
        "results": [deal.data() for deal in play.earlier],
        "record": write_record(Record(play.deal)),
        "locks": [[CODE[card] for card in lock] for lock in play.mine.locks],
        "order": [CODE[card] for card in play.mine.order],
        "level": LEVEL.of(state.settings),
        "hinted": play.mine.hinted,
        "first-tries": [list(one) for one in play.mine.first_tries],
        "log": [[entry.kind, entry.text, entry.why, entry.link] for entry in play.mine.log],
        "uncommented": play.mine.uncommented,
    }
