"""`<gin-puzzle>`."""

from ginrummy_widget.registration import Element, plain_placeholder
from ginrummy_widget.words.exercise import LOADING

_PUZZLE = "record link rules puzzle theme grade ask cards against drill".split()

ELEMENT = Element("gin-puzzle", _PUZZLE, plain_placeholder(LOADING), 590, lazy=True)
LATER = ["ginrummy_widget.screens.exercise.judging"]
