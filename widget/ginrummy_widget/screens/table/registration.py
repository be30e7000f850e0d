"""`<gin-table>`, and the code that its first screen can do without."""

from ginrummy.bots import LEVELS
from ginrummy_widget.registration import Element
from ginrummy_widget.screens.table.actions.coaching import ADVISOR, COMPARE
from ginrummy_widget.screens.table.actions.exits import CHALLENGE
from ginrummy_widget.screens.table.actions.progress import FILES
from ginrummy_widget.screens.table.ledger import HISTORY_WRITER
from ginrummy_widget.screens.table.loading import KEY_SHEET, MENU, RESTORING, RULES_EDITOR
from ginrummy_widget.screens.table.placeholder import placeholder

ELEMENT = Element(
    "gin-table",
    ["level", "rules", "pace", "coach", "record", "ideas", "lesson"],
    placeholder,
    styles=("table.css", "coach.css"),
)
LATER = [
    ADVISOR,
    RESTORING,
    MENU,
    RULES_EDITOR,
    KEY_SHEET,
    HISTORY_WRITER,
    CHALLENGE,
    "ginrummy.record.reader",
    *[f"ginrummy.bots.{level}" for level in LEVELS[1:]],
]
ON_DEMAND = [COMPARE, FILES, "ginrummy_widget.deeper"]
