"""`<gin-hand>`."""

from ginrummy_widget.registration import Element, plain_placeholder
from ginrummy_widget.words.checker import LOADING

ELEMENT = Element(
    "gin-hand", ["cards", "against", "rules"], plain_placeholder(lambda: LOADING), 430
)
