"""Measured figures, and the way to put one in a sentence: `{{ gin KEY % }}`.

A key is a dotted path into `measured.json`. No figure on the site is typed by hand.
"""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from ginrummy.errors import MalformedError, quoted

DATA = Path(__file__).with_name("measured.json")
_FORMAT = re.compile(r"(%|±|\+|abs|)([012]?)")
_CODE_OR_FIGURE = re.compile(
    r"^[ >]*(?P<mark>`{3,}|~{3,})(?P<info>[^`\n]*)\n(?P<fenced>.*?)^[ >]*(?P=mark)[`~]* *$"
    r"|(?P<ticks>`+)[^\n]+?(?P=ticks)"
    r"|\{\{\s*gin\s+(?P<wanted>[^{}]*?)\s*\}\}",
    re.MULTILINE | re.DOTALL,
)


@dataclass(frozen=True)
class Figure:
    value: float | None  # None: the case never arose
    low: float | None = None
    high: float | None = None
    n: int | None = None


def figure(key: str) -> Figure:
    node, walked = _read(DATA, DATA.stat().st_mtime_ns), "the measured data"
    for part in key.split("."):
        if isinstance(node, list):
            node = {str(place): item for place, item in enumerate(node)}
        if not isinstance(node, dict) or part not in node:
            choices = f"; it has {', '.join(node)}" if isinstance(node, dict) else ""
            raise MalformedError(f"{walked} has no {quoted(part)}{choices}")
        node, walked = node[part], part
    if isinstance(node, dict) and "value" in node:
        return Figure(node["value"], node.get("low"), node.get("high"), node.get("n"))
    if node is None or isinstance(node, int | float):
        return Figure(node)
    raise MalformedError(f"{quoted(key)} is not a single figure")


def printed(found: Figure, style: str) -> str:
    """`%`, `±` (a share and its margin), `+`, `abs` or nothing, then the decimals; or `n`."""
    if style == "n":
        if found.n is None:
            raise MalformedError("this figure has no count of trials")
        return f"{found.n:,}"
    match = _FORMAT.fullmatch(style)
    if not match:
        raise MalformedError(f"a format is like %, %1, ±, 0, +1, abs0 or n, not {quoted(style)}")
    if found.value is None:
        raise MalformedError("this figure has no value: its case never arose")
    kind, places = match[1], int(match[2] or 0)
    number = round(found.value * (100 if kind in ("%", "±") else 1), places)
    sign = "" if kind == "abs" or number == 0 else "−" if number < 0 else "+" * (kind == "+")
    text = f"{sign}{abs(number):,.{places}f}" + "%" * (kind in ("%", "±"))
    if kind != "±":
        return text
    if found.low is None or found.high is None:
        raise MalformedError("this figure has no interval")
    margin = max(50 * (found.high - found.low), 10**-places)  # never a margin of nothing
    return f"{text}\u00a0±\u00a0{margin:.{places}f}"


@lru_cache(maxsize=1)
def _read(path: Path, _changed: int) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def expand(markdown: str) -> str:
    """Puts in the figures that a page asks for. Code is left alone, but our own fences are not."""

    def replaced(found: re.Match[str]) -> str:
        if found["fenced"] is not None and found["info"].strip().startswith("gin-"):
            return found[0].replace(found["fenced"], expand(found["fenced"]))
        if found["wanted"] is None:
            return found[0]
        key, _, style = " ".join(found["wanted"].split()).partition(" ")
        try:
            return printed(figure(key), style)
        except MalformedError as error:
            raise MalformedError(f"the figure {key}: {error.cause}") from None

    return _CODE_OR_FIGURE.sub(replaced, markdown) if "{{" in markdown else markdown


class Figures(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # Before any fence is read, so that a caption can hold a figure too.
        md.preprocessors.register(_Expander(md), "gin-figures", 29.99)


class _Expander(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return expand("\n".join(lines)).split("\n")
