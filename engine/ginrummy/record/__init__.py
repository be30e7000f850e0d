"""The record: the one saved form of a deal, as `.gin` text or inside a link.

The reader is imported only when it is called, so that a page can start without it.
"""

from ginrummy.record.model import MAX_BYTES, Record
from ginrummy.record.writer import write_record, write_records
from ginrummy.rules import Rules

__all__ = ["MAX_BYTES", "Record", "read_record", "read_records", "write_record", "write_records"]


def read_record(text: str, rules: Rules | None = None) -> Record:
    """Reads one deal from `.gin` text.

    Raises MalformedError if the text is no record, and IllegalError if a move breaks a rule.
    `rules` hold where the record names none; a record that names others is refused.
    """
    from ginrummy.record.reader import read

    return read(text, rules, False)[0]


def read_records(text: str, rules: Rules | None = None) -> list[Record]:
    """One record or several, one after another, as a game's file holds them."""
    from ginrummy.record.reader import read

    return read(text, rules, True)
