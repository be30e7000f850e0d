"""One deal with no coach, whose result another screen is waiting for."""

from ginrummy.deal import Deal
from ginrummy_widget.screens.table.play import lone_play
from ginrummy_widget.screens.table.screen import Table
from ginrummy_widget.screens.table.state import CONTEST, TableState
from ginrummy_widget.storage.settings import COACH_OFF, LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy_widget.page import Page


def make_screen(
    page: "Page", deal: Deal, level: str, title: str, onward: str, ended: "Callable[[Deal], object]"
) -> Table:
    """The player is South. `onward` labels the way back, which appears once the deal is over."""
    state = TableState(CONTEST, lone_play(deal), {LEVEL.name: level}, COACH_OFF, page.site)
    state.title, state.onward = title, onward
    return Table(page, state, lambda: ended(state.play.deal))
