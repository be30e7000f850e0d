"""The table and the other elements, in Python that Brython runs in the page."""
