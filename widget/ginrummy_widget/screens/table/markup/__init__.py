"""The table's markup, as functions of its state."""

from ginrummy_widget.screens.table.markup.coach import coach_panel
from ginrummy_widget.screens.table.markup.ending import ending_felt
from ginrummy_widget.screens.table.markup.felt import playing_felt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.screens.table.screen import Table


def table_markup(table: "Table", sheet: str = "") -> str:
    over = table.play.deal.result is not None
    look = ("gin-ended" if over else "gin-playing") + (" gin-teaching" if table.teaching else "")
    return frame(
        "<div "
        f'class="gin-bar">{table.bar()}</div>{ending_felt(table) if over else playing_felt(table)}',
        coach_panel(table) if table.coached else "",
        look,
        sheet,
    )


def frame(felt: str, coach: str, look: str, sheet: str = "") -> str:
    return (
        f'<div class="gin-room"><div class="gin-table{"" if coach else " gin-alone"}"'
        f"{' inert' if sheet else ''}>"
        f'<div class="gin-felt gin-baize {look}" role="group" aria-label="Gin Rummy table">'
        f"{felt}</div>{coach}</div>{sheet}</div>"
    )
