"""The errors that bad input raises. Each message names its cause in one line."""


class GinError(ValueError):
    """Something given to the engine cannot be used. `line` is its place in a record."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause = cause
        self.line = line


class MalformedError(GinError):
    """The text cannot be read as cards, rules, a record or a link."""


class IllegalError(GinError):
    """The text was understood, but the rules do not allow it."""


def quoted(text: str) -> str:
    """Someone's own text, made short and printable enough for a one-line message."""
    shown = "".join([ch if ch.isprintable() else " " for ch in text[:40]]).strip()
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'
