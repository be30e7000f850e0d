"""What leads away from the table: other screens, and all that can be done with a finished deal."""

from ginrummy.errors import GinError
from ginrummy.moves import Seat
from ginrummy.record import Record, write_record
from ginrummy.record.link import read_link, write_link
from ginrummy_widget.navigation import open_screen
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.table.actions.part import Part
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.words.table import ending as words
from ginrummy_widget.words.table.controls import bad_link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Exits(Part):
    def __init__(self, origin: Screen, state: TableState) -> None:
        super().__init__(origin.page, state)
        self._origin = origin
        self.actions = {
            "watch": lambda _: open_screen(origin, "replay.watch", state.play.game.rules),
            "guide": lambda _: open_screen(origin, "table.guided"),
            "review": self._once_over(self._review),
            "steps": self._once_over(self._steps),
            "replay": self._once_over(lambda record: self._replay(record, state.play.seat)),
            "swap": self._once_over(lambda record: self._replay(record, state.play.other)),
            "copy-link": self._once_over(self._copy_link),
            "download": self._once_over(self._download),
        }

    def follow(self, link: str) -> None:
        try:
            read_link(link)
        except GinError as error:
            self.tell(bad_link(str(error)))
        else:
            open_screen(self._origin, "replay.link", link)

    def _once_over(self, use: "Callable[[Record], None]") -> "Callable[[str], None]":
        """The record holds the opponent's cards, so nothing may have it while the deal is on."""
        state = self.state
        return lambda _: use(Record(state.play.deal)) if state.play.deal.result else None

    def _review(self, record: Record) -> None:
        play = self.state.play
        open_screen(self._origin, "replay.review", record, play.players, play.seat)

    def _steps(self, record: Record) -> None:
        open_screen(self._origin, "replay.steps", record, self.state.play.players)

    def _replay(self, record: Record, seat: Seat) -> None:
        open_screen(self._origin, "table.practice", record, 0, seat)

    def _copy_link(self, record: Record) -> None:
        link = self.page.link(write_link(record))

        def copied(worked: bool) -> None:
            self.state.to_copy = "" if worked else link
            self.tell(words.LINK_COPIED if worked else words.COPY_BY_HAND)

        self.page.copy(link, copied)

    def _download(self, record: Record) -> None:
        self.page.download(words.DEAL_FILE, write_record(record))
