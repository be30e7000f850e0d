"""`<gin-analysis>`. The coach's code arrives while the first cards are being tapped."""

from ginrummy_widget.registration import Element, plain_placeholder
from ginrummy_widget.screens.analysis.element import ADVICE
from ginrummy_widget.words.analysis import LOADING

ELEMENT = Element("gin-analysis", ["link", "rules"], plain_placeholder(lambda: LOADING), 560)
LATER = [ADVICE, "ginrummy_widget.screens.analysis.opinion"]
