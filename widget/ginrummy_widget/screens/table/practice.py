"""A deal played again, outside any score: from its start, or from one moment on."""

from ginrummy.language import say
from ginrummy.moves import Seat
from ginrummy.record import Record
from ginrummy_widget.screens.table.options import Options
from ginrummy_widget.screens.table.play import lone_play
from ginrummy_widget.screens.table.screen import Table, side_state
from ginrummy_widget.screens.table.seats import against_computer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page", record: Record, moves: int, seat: Seat) -> Table:
    """Seats the player as `seat`, after that many moves."""
    page.say(say("table-practice-aloud"))
    play = lone_play(record.play_from(moves, page.random_below), against_computer(seat))
    options = Options(["back", "again", "review"], title=say("table-practice"), way_out="back")
    return Table(page, side_state(page, options, play))
