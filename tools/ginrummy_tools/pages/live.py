"""The fences that put a live element in a page: `gin-table` and `gin-deal`.

Each holds lines of `option: value`, then perhaps a record.
"""

import re
from html import escape

from ginrummy.errors import GinError, quoted
from ginrummy.record import read_record
from ginrummy.record.link import read_link
from ginrummy.rules import Rules, read_rules, whole_number
from ginrummy_tools.pages.options import Options
from ginrummy_tools.pages.place import Place
from ginrummy_widget.storage.settings import checked

_RULES_ELSEWHERE = "https://en.wikipedia.org/wiki/Gin_rummy"
_RECORD = re.compile(r"(?im)^\s*gin\s+record\b")
_CHOICES = {"coach": ["on", "off"], "review": ["south", "north", "off"]}


def _number(text: str) -> None:
    if whole_number(text) is None:
        raise GinError(f"{quoted(text)} is not a whole number")


def _record_in(file: str, place: Place, rules: Rules | None) -> str:
    text = place.read(file)
    try:
        read_record(text, rules)
    except GinError as error:
        raise GinError(f"{file}: {error}") from error
    return text


def _attributes(text: str, place: Place, known: list[str]) -> dict[str, str]:
    """Fails the build on what would otherwise be a message to visitors."""
    start = _RECORD.search(text)
    head, record = (text[: start.start()], text[start.start() :]) if start else (text, "")
    options = Options(head, known)
    for line, stray in options.rest:
        raise GinError(f'{quoted(stray)} is neither "option: value" nor "Gin record 1"', line)
    if bool(record) + ("file" in options) + ("link" in options) > 1:
        raise GinError("give only one of a record, a file and a link")
    found = {name: options.text(name) for name in known if name in options and name != "file"}
    found |= {name: options.choice(name, _CHOICES[name]) for name in found if name in _CHOICES}
    options.read("level", lambda text: checked("level", text), "")
    options.read("pace", lambda text: checked("pace", text), "")
    options.read("step", _number, None)
    options.read("link", read_link, None)
    rules: Rules | None = options.read("rules", read_rules, None)
    if record:
        read_record("\n" * head.count("\n") + record, rules)  # so that lines count as the fence's
    record = options.read("file", lambda file: _record_in(file, place, rules), record)
    # An attribute, since Material's instant navigation would run a child script as JavaScript.
    return found | {"record": record.strip()} if record else found


def _element(tag: str, attributes: dict[str, str], place: Place, what: str) -> str:
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    rules = place.url("rules.md") or _RULES_ELSEWHERE
    notice = (
        f'<p class="gin-notice">{what} needs JavaScript. Without it you can still read '
        f'<a href="{escape(rules)}">the rules of Gin Rummy</a>.</p>'
    )
    return f"<{tag}{written}>{notice}</{tag}>".replace("\n", "&#10;")


def table(text: str, place: Place) -> str:
    known = ["level", "rules", "pace", "coach", "file", "id"]
    return _element("gin-table", _attributes(text, place, known), place, "The table")


def deal(text: str, place: Place) -> str:
    known = ["step", "review", "file", "link", "id"]
    return _element("gin-deal", _attributes(text, place, known), place, "This deal")
