"""`<gin-hand>`."""

from ginrummy.language import say
from ginrummy_widget.registration import Element, plain_placeholder

ELEMENT = Element(
    "gin-hand",
    ["cards", "against", "rules"],
    plain_placeholder(lambda: say("checker-loading")),
    430,
)
