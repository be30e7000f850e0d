"""Records on disk."""

import sys
from pathlib import Path

from ginrummy.errors import GinError
from ginrummy.record import MAX_BYTES, Record, decode, read_record
from ginrummy.rules import Rules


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
