"""A deal played again, outside any score: from its start, or from one moment on."""

from ginrummy.language import say
from ginrummy.moves import BOTH, Seat
from ginrummy.record import Record, read_record
from ginrummy_widget.screens.table.options import Options
from ginrummy_widget.screens.table.play import Play, lone_play
from ginrummy_widget.screens.table.restoring import restore
from ginrummy_widget.screens.table.screen import Table, side_state
from ginrummy_widget.screens.table.seats import against_computer
from ginrummy_widget.screens.table.state import TableState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ginrummy_widget.page import Page


def make_screen(page: "Page", record: Record, moves: int, seat: Seat) -> Table:
    """Seats the player as `seat`, after that many moves."""
    page.say(say("table-practice-aloud"))
    play = lone_play(record.play_from(moves, page.random_below), against_computer(seat))
    return _table(page, _state(page, play))


def reopen(page: "Page", bookmark: "dict[str, Any]") -> Table:
    deal = read_record(bookmark["record"]).deal.rewound(bookmark["first-move"])
    state = _state(page, lone_play(deal, against_computer(BOTH[bookmark["seat"]])))
    restore(state, bookmark)
    return _table(page, state)


def _state(page: "Page", play: Play) -> TableState:
    options = Options(["back", "again", "review"], title=say("table-practice"), way_out="back")
    return side_state(page, options, play)


def _table(page: "Page", state: TableState) -> Table:
    table = Table(page, state)
    table.reopened_by = "table.practice"
    return table
