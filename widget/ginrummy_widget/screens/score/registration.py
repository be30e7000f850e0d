"""`<gin-score>`."""

from ginrummy_widget.registration import Element, plain_placeholder
from ginrummy_widget.words.score import LOADING

ELEMENT = Element("gin-score", ["rules"], plain_placeholder(lambda: LOADING), 430)
