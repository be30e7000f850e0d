"""`<gin-rules-card>`."""

from ginrummy_widget.registration import Element

# The page has drawn the card inside the element, so it reads and prints without JavaScript.
ELEMENT = Element("gin-rules-card", ["rules"], lambda: "<slot></slot><div data-loading></div>")
