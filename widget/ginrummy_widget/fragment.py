"""What a page's address says after its `#`."""

# A link that ends a sentence, or stands in brackets, is often copied with these.
_PUNCTUATION = ".,;:!?)]}>\"'”’»… \n"


def fields(fragment: str) -> dict[str, str]:
    """`theme=safe&grade=hard` as names and values."""
    found = {}
    for field in fragment.rstrip(_PUNCTUATION).split("&"):
        name, equals, value = field.partition("=")
        if equals:
            found[name] = value
    return found
