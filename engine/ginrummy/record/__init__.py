"""The record: the one saved form of a deal, as `.gin` text or inside a link."""

from ginrummy.record.model import Record
from ginrummy.record.reader import MAX_BYTES, decode, read_record
from ginrummy.record.writer import write_record

__all__ = ["MAX_BYTES", "Record", "decode", "read_record", "write_record"]
