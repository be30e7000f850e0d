"""The only Python that touches the page: a `Page` for screens, their drawing, and their events."""
