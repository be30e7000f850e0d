"""A review of one seat's moves, opened over another screen."""

from ginrummy.moves import Seat
from ginrummy.record import Record
from ginrummy.words.players import Player
from ginrummy_widget.screens.replay import steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page", record: Record, players: list[Player], seat: Seat) -> steps.Steps:
    return steps.make_screen(page, record, players, review=seat)
