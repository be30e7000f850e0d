"""The turns of a seat that a bot plays."""

from ginrummy.bots import player
from ginrummy.moves import Move
from ginrummy.view import View
from ginrummy_widget.navigation import load
from ginrummy_widget.screens.table.actions.part import Part
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import LEVEL, PACE, pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy_widget.page import Page

_RETRY_AFTER = 4000


class Bots(Part):
    def __init__(self, page: "Page", state: TableState, make: "Callable[[Move], None]") -> None:
        super().__init__(page, state)
        self._make = make
        self._failed_at: View | None = None  # the position where an error last came up
        self._turn = 0  # only the latest `wake` goes on
        self._pause_ended = False
        self._move: Move | None = None

    def wake(self) -> None:
        """A bot thinks during its pause, and moves once both are over."""
        self._turn += 1
        self._pause_ended, self._move = False, None
        if self.state.play.bot_to_move is not None:
            milliseconds = pause(PACE.of(self.state.settings))
            self.page.later(milliseconds // 2, self._fetch)  # by when the cards have landed
            self.page.later(milliseconds, self._pause_over)

    def note_failure(self) -> None:
        """After an error, the simplest level plays this position."""
        self._failed_at = self.state.play.deal.view()

    def failed_here(self) -> bool:
        return self._failed_at is not None and self._failed_at == self.state.play.deal.view()

    def _fetch(self) -> None:
        level = LEVEL.default if self.failed_here() else LEVEL.of(self.state.settings)
        turn = self._turn
        load(
            self.page,
            "ginrummy.bots." + level,
            lambda: self._think(level) if turn == self._turn else None,
            lambda: self.page.later(_RETRY_AFTER, self._fetch) if turn == self._turn else None,
        )

    def _think(self, level: str) -> None:
        view = self.state.play.deal.view()
        bot = self.state.play.bot_to_move
        if bot is not None and bot.script is not None:
            self._decided(bot.script(view))
        elif level == "expert":
            from ginrummy.bots.expert import think

            thinking = think(view)
            self.page.in_slices(lambda: not thinking.step(), lambda: self._decided(thinking.move))
            self.page.skip_drawing()
        else:
            self._decided(player(level)(view))

    def _decided(self, move: Move) -> None:
        self._move = move
        self._move_if_due()

    def _pause_over(self) -> None:
        self._pause_ended = True
        self._move_if_due()

    def _move_if_due(self) -> None:
        if self._pause_ended and self._move is not None:
            self._make(self._move)
        else:
            self.page.skip_drawing()
