"""`<gin-games>`."""

from ginrummy_widget.registration import Element, plain_placeholder
from ginrummy_widget.screens.games.element import FILING
from ginrummy_widget.words.history import LOADING

ELEMENT = Element("gin-games", [], plain_placeholder(lambda: LOADING), 420)
ON_DEMAND = [FILING]
