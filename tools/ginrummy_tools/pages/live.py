"""The fences that put a live element in a page: `gin-table` and `gin-deal`.

Each holds lines of `option: value`, then perhaps a record.
"""

import re
from html import escape

from ginrummy.bots import LEVELS
from ginrummy.errors import GinError, quoted
from ginrummy.record import read_record
from ginrummy.record.link import read_link
from ginrummy.rules import read_rules, whole_number
from ginrummy_tools.pages.place import Place

_RULES_ELSEWHERE = "https://en.wikipedia.org/wiki/Gin_rummy"
_RECORD = re.compile(r"(?im)^\s*gin\s+record\b")
_CHOICES = {"level": LEVELS, "coach": ["on", "off"], "theme": ["auto", "light", "dark"]}


def _check(name: str, value: str) -> None:
    """Fails the build on what would otherwise be a message to visitors."""
    if name in _CHOICES and value.lower() not in _CHOICES[name]:
        raise GinError(f"{name} is one of {', '.join(_CHOICES[name])}, not {quoted(value)}")
    if name in ("pace", "step") and whole_number(value) is None:
        raise GinError(f"{name} is a whole number, not {quoted(value)}")
    if name == "rules":
        read_rules(value)
    if name == "link":
        read_link(value)


def _attributes(text: str, place: Place, known: list[str]) -> dict[str, str]:
    start = _RECORD.search(text)
    head, record = (text[: start.start()], text[start.start() :]) if start else (text, "")
    found: dict[str, str] = {}
    for number, line in enumerate(head.splitlines(), 1):
        name, _, value = (part.strip() for part in line.partition(":"))
        try:
            if name and name.lower() not in known:
                raise GinError(f"{quoted(name)} is not an option: they are {', '.join(known)}")
            if name:
                _check(name.lower(), value)
                found[name.lower()] = value
        except GinError as error:
            raise GinError(error.cause, number) from error
    if bool(record) + ("file" in found) + ("link" in found) > 1:
        raise GinError("give one of a record, a file and a link")
    rules = read_rules(found["rules"]) if "rules" in found else None
    if "file" in found:
        file = found.pop("file")
        found["record"] = place.read(file)
        try:
            read_record(found["record"], rules)
        except GinError as error:
            raise GinError(f"{file}: {error}") from error
    elif record:
        read_record("\n" * head.count("\n") + record, rules)  # so that lines count as the fence's
        # Not a child script: Material's instant navigation would run that as JavaScript.
        found["record"] = record.strip()
    return found


def _element(tag: str, attributes: dict[str, str], place: Place, what: str) -> str:
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    rules = place.url("rules.md") or _RULES_ELSEWHERE
    notice = (
        f'<p class="gin-notice">{what} needs JavaScript. Without it you can still read '
        f'<a href="{escape(rules)}">the rules of Gin Rummy</a>.</p>'
    )
    return f"<{tag}{written}>{notice}</{tag}>".replace("\n", "&#10;")


def table(text: str, place: Place) -> str:
    known = ["level", "rules", "pace", "coach", "theme", "file", "link", "id"]
    return _element("gin-table", _attributes(text, place, known), place, "The table")


def deal(text: str, place: Place) -> str:
    known = ["step", "review", "theme", "file", "link", "id"]
    return _element("gin-deal", _attributes(text, place, known), place, "This deal")
