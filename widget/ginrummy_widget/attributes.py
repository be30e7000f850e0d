"""The attributes that several elements read in the same way. Each raises GinError if unusable."""

from ginrummy.errors import malformed
from ginrummy.record import Record, read_record
from ginrummy.record.link import read_link
from ginrummy.rules import Rules, read_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def own_rules(page: "Page") -> Rules | None:
    named = page.attribute("rules")
    return None if named is None else read_rules(named)


def own_record(page: "Page") -> tuple[Record | None, int]:
    """The deal that the element was given as a record or a link, and the link's step."""
    rules, text, link = own_rules(page), page.child_record(), page.attribute("link")
    if text is not None and link is not None:
        raise malformed("board-record-and-link")
    if link is not None:
        return read_link(link)
    return (None if text is None else read_record(text, rules)), 0
