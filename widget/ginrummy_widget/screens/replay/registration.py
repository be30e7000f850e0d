"""`<gin-deal>`."""

from ginrummy_widget.registration import Element, plain_placeholder
from ginrummy_widget.words.replay import LOADING

ELEMENT = Element(
    "gin-deal",
    ["record", "link", "rules", "step", "review", "ideas"],
    plain_placeholder(lambda: LOADING),
    496,
)
