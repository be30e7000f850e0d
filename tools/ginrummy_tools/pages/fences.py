"""Finds the `gin-` fences in a page, and has each drawn.

It stands apart from SuperFences, which would change how a host site's own code blocks look and
which passes over a fence with a mistyped option in silence.
"""

import re
import shlex
from collections.abc import Callable

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor

from ginrummy.errors import GinError
from ginrummy_tools.pages.place import Place
from ginrummy_tools.pages.registry import FENCES

_OPENING = re.compile(r"(?P<margin>[ >]*)(?P<mark>`{3,}|~{3,}) *(?P<name>[^`\s]*)(?P<rest>[^`]*)")


class FenceError(GinError):
    """A fence cannot be drawn. Markdown has lost its line number, so it is found again."""

    def __init__(self, cause: str, opening: str, rank: int, below: int) -> None:
        super().__init__(cause)
        self._opening, self._rank, self._below = opening, rank, below

    def line_in(self, source: str) -> int | None:
        lines = enumerate(source.expandtabs(4).splitlines(), 1)
        alike = [number for number, line in lines if line == self._opening]
        return alike[self._rank] + self._below if self._rank < len(alike) else None


def _option_lines(text: str) -> list[str]:
    """`level="club"` beside a fence's name means the same as a line `level: club` inside it."""
    try:
        return [word.replace("=", ": ", 1) for word in shlex.split(text)]
    except ValueError as error:
        raise GinError("an option lacks its closing quote") from error


class _Fences(Preprocessor):
    def __init__(self, md: Markdown, place: Callable[[], Place]) -> None:
        super().__init__(md)
        self.place = place

    def run(self, lines: list[str]) -> list[str]:
        kept: list[str] = []
        at = 0
        while at < len(lines):
            opening, end = _OPENING.fullmatch(lines[at]), None
            if opening:
                closing = re.compile(rf"[ >]{{0,{len(opening['margin']) + 3}}}{opening['mark']}+ *")
                below = range(at + 1, len(lines))
                end = next((number for number in below if closing.fullmatch(lines[number])), None)
            if opening and opening["name"].startswith("gin-"):
                mark = self.md.htmlStash.store(self.draw(opening, lines, at, end))
                margin = opening["margin"]
                kept += [margin.rstrip(), margin + mark, margin.rstrip()]
            else:
                kept += lines[at : (end or at) + 1]
            at = (end or at) + 1
        return kept

    def draw(self, opening: re.Match[str], lines: list[str], at: int, end: int | None) -> str:
        name, margin = opening["name"], re.compile(rf"^[ >]{{0,{len(opening['margin'])}}}")
        options: list[str] = []
        try:
            if name not in FENCES:
                raise GinError(f"the fences are {', '.join(sorted(FENCES))}")
            if end is None:
                raise GinError("the fence is never closed")
            options = _option_lines(opening["rest"])
            body = [margin.sub("", line) for line in lines[at + 1 : end]]
            html = FENCES[name]("\n".join(options + body), self.place())
        except GinError as error:
            rank, below = lines[:at].count(lines[at]), max(0, (error.line or 0) - len(options))
            raise FenceError(f"{name}: {error.cause}", lines[at], rank, below) from error
        return f'<div class="gin-block">{html}</div>'


class FenceExtension(Extension):
    def __init__(self, place: Callable[[], Place]) -> None:
        super().__init__()
        self.place = place

    def extendMarkdown(self, md: Markdown) -> None:
        # After white space is made regular (30), before any other reader of fences.
        md.preprocessors.register(_Fences(md, self.place), "gin_fences", 29.95)
