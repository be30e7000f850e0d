from ginrummy_widget.registration import Element

# The page has drawn the same links inside the element, so they work while the ticks load.
ELEMENT = Element("gin-course", ["lesson"], lambda: "<slot></slot><div data-loading></div>")
