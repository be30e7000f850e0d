"""The old ways into the replay screens. Use `navigation.open_screen`."""

from ginrummy.moves import SOUTH
from ginrummy.record import Record
from ginrummy.rules import Rules
from ginrummy.words.players import BY_SEAT, seated
from ginrummy_widget.screens.replay import steps, watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def open_watch(page: "Page", rules: Rules) -> None:
    page.open(watch.make_screen(page, rules))


def open_steps(page: "Page", record: Record, names: list[str], step: int = 0) -> None:
    players = seated(SOUTH) if names[0] == "You" else BY_SEAT
    page.open(steps.make_screen(page, record, players, step))


def open_review(page: "Page", record: Record, names: list[str]) -> None:
    page.open(steps.make_screen(page, record, seated(SOUTH), review=SOUTH))
