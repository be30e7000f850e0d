"""`<gin-puzzle>`, `<gin-exercise>` and `<gin-drill>`."""

from ginrummy_widget.registration import Element, plain_placeholder
from ginrummy_widget.screens.exercise.moves import JUDGING
from ginrummy_widget.words.exercise import LOADING, LOADING_DRILL, LOADING_EXERCISE

_PUZZLE = ["record", "link", "rules", "puzzle", "theme", "grade", "idea", "ask", "cards", "against"]

ELEMENTS = [
    Element("gin-puzzle", _PUZZLE, plain_placeholder(lambda: LOADING), 590, lazy=True),
    Element(
        "gin-exercise",
        ["text"],
        plain_placeholder(lambda: LOADING_EXERCISE),
        280,
        lazy=True,
        screen="authored",
    ),
    Element("gin-drill", ["ask"], plain_placeholder(lambda: LOADING_DRILL), 440, screen="drills"),
]
ON_DEMAND = [JUDGING]
