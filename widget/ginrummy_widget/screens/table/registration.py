"""`<gin-table>`, and the code that its first screen can do without."""

from ginrummy_widget.registration import Element
from ginrummy_widget.screens.table.placeholder import placeholder

ELEMENT = Element(
    "gin-table",
    ["level", "rules", "pace", "coach", "record"],
    placeholder(),
    styles=("table.css", "coach.css"),
)
