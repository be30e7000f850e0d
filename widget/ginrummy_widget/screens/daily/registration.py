"""`<gin-daily>`."""

from ginrummy.language import say
from ginrummy_widget.registration import Element, plain_placeholder
from ginrummy_widget.screens.daily.element import JUDGING

ELEMENT = Element("gin-daily", [], plain_placeholder(lambda: say("daily-loading")), 380)
LATER = [JUDGING, "ginrummy.bots.expert"]
