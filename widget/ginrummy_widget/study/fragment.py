"""What a page's address says after its `#`."""


def fields(fragment: str) -> dict[str, str]:
    """`theme=safe&grade=hard` as names and values."""
    found = {}
    for field in fragment.split("&"):
        name, equals, value = field.partition("=")
        if equals:
            found[name] = value
    return found
