"""`<gin-games>`."""

from ginrummy.language import say
from ginrummy_widget.registration import Element, plain_placeholder
from ginrummy_widget.screens.games.element import HISTORY_WRITER

ELEMENT = Element("gin-games", [], plain_placeholder(lambda: say("history-loading")), 420)
ON_DEMAND = [HISTORY_WRITER]
