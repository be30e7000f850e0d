"""The computer's turns."""

from ginrummy.bots import player
from ginrummy.moves import Move
from ginrummy.view import View
from ginrummy_widget.screens.table.actions.part import Part
from ginrummy_widget.screens.table.play import OPPONENT
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import LEVEL, PACE, pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy_widget.page import Page


class Opponent(Part):
    def __init__(self, page: "Page", state: TableState, make: "Callable[[Move], None]") -> None:
        super().__init__(page, state)
        self._make = make
        self.scripted: Callable[[View], Move] | None = None  # plays in place of the level
        self.stumbled: View | None = None  # the player's view where an error last came up

    def wake(self) -> None:
        if self.state.play.phase == OPPONENT:
            self.page.later(pause(PACE.of(self.state.settings)), self._move)

    def stumbled_here(self) -> bool:
        return self.stumbled == self.state.play.deal.view(self.state.play.seat)

    def _move(self) -> None:
        level = LEVEL.default if self.stumbled_here() else LEVEL.of(self.state.settings)
        self._make((self.scripted or player(level))(self.state.play.deal.view()))
