"""Records on disk, and lines from standard input."""

import sys
from collections.abc import Iterator
from pathlib import Path

from ginrummy.errors import GinError
from ginrummy.record import MAX_BYTES, Record, decode, read_record
from ginrummy.rules import Rules


def input_lines() -> Iterator[str]:
    """Each line as it comes, in whatever encoding a shell or an editor gave it."""
    for line in sys.stdin.buffer:
        if line.startswith((b"\xff\xfe", b"\xfe\xff")):  # UTF-16 cannot be cut at newline bytes
            yield from (line + sys.stdin.buffer.read()).decode("utf-16", "replace").splitlines()
        else:
            yield from decode(line).splitlines()


def load_record(path: str | Path, rules: Rules | None = None) -> Record:
    """Reads a `.gin` file, or standard input for `-`. Errors name the file.

    `rules` stand in where the record has no Rules header.
    """
    if str(path) == "-":
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    try:
        return read_record(decode(data), rules)
    except GinError as error:
        named = type(error)(f"{path}: {error}")
        named.line = error.line
        raise named from None
