"""One deal with no coach, whose result another screen is waiting for."""

from ginrummy.deal import Deal
from ginrummy.moves import SOUTH, Move
from ginrummy_widget.screens.table.options import Options
from ginrummy_widget.screens.table.play import lone_play
from ginrummy_widget.screens.table.screen import Table
from ginrummy_widget.screens.table.seats import against_computer
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import COACH_OFF, LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy_widget.page import Page


class _Contest(Table):
    def __init__(self, page: "Page", state: TableState, moved: "Callable[[Deal], object]") -> None:
        super().__init__(page, state)
        self._moved = moved

    def make(self, move: Move) -> None:
        super().make(move)
        self._moved(self.play.deal)


def make_screen(
    page: "Page", deal: Deal, level: str, title: str, onward: str, moved: "Callable[[Deal], object]"
) -> Table:
    """The player is South. `onward` labels the way back, which appears once the deal is over.

    `moved` is given the deal after each move.
    """
    options = Options(["onward"], title=title, onward=onward)
    play = lone_play(deal, against_computer(SOUTH))
    state = TableState(options, play, {LEVEL.name: level}, COACH_OFF, page.site)
    return _Contest(page, state, moved)
