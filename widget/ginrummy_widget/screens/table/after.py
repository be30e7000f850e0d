"""What leads away from the table: watching, and all that can be done with a finished deal."""

from ginrummy.record import Record, write_record
from ginrummy.record.link import write_link
from ginrummy_widget.screens.table.words import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy_widget.screens.table.screen import Table

_NOT_LOADED = "That part could not be loaded. Check your connection, then try again."


def act(table: "Table", action: str, value: str) -> None:
    page = table.page
    if action == "watch":
        _study(table, lambda: _watch(table))
    elif table.play.deal.result is None:
        return  # the record holds the opponent's cards
    elif action == "review":
        _study(table, lambda: _review(table))
    elif action == "steps":
        step_through(table, table.record(), 0, NAMES)
    elif action == "replay":
        from ginrummy_widget.screens.table.practice import open_practice

        open_practice(page, table.record(), 0, int(value), False)
    elif action == "copy-link":
        link = page.link(write_link(table.record()))
        page.copy(link, lambda worked: _copied(table, link, worked))
    elif action == "download":
        page.download("deal.gin", write_record(table.record()))


def step_through(table: "Table", record: Record, step: int, names: list[str]) -> None:
    def show() -> None:
        from ginrummy_widget.study.elements import open_steps

        open_steps(table.page, record, names, step)

    _study(table, show)


def _watch(table: "Table") -> None:
    from ginrummy_widget.study.elements import open_watch

    open_watch(table.page, table.play.game.rules)


def _review(table: "Table") -> None:
    from ginrummy_widget.study.elements import open_review

    open_review(table.page, table.record(), NAMES)


def _study(table: "Table", show: "Callable[[], None]") -> None:
    """The code may take a while to come, and by then the player may have moved on."""
    play = table.play

    def arrived() -> None:
        if table.play is play and table.page.is_showing(table):
            show()

    table.page.moved()
    table.page.load("study", arrived, lambda: table.tell(_NOT_LOADED))


def _copied(table: "Table", link: str, worked: bool) -> None:
    table.by_hand = "" if worked else link
    table.tell("Link copied. It holds the whole deal." if worked else "Copy the link from here:")
