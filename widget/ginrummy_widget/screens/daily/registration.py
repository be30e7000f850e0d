"""`<gin-daily>`."""

from ginrummy_widget.registration import Element, plain_placeholder
from ginrummy_widget.screens.daily.element import JUDGING
from ginrummy_widget.words.daily import LOADING

ELEMENT = Element("gin-daily", [], plain_placeholder(lambda: LOADING), 380)
LATER = [JUDGING, "ginrummy.bots.expert"]
