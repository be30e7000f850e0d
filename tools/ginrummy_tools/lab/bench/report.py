"""The benchmark's table, and writing it into a page."""

import re
from dataclasses import dataclass
from pathlib import Path

from ginrummy.errors import GinError

_BETWEEN_MARKS = re.compile(r"(?s)(?<=<!-- bench -->\n).*?(?=<!-- /bench -->)")


@dataclass(frozen=True)
class Row:
    """`shown` puts a number in words. A `must` above its `aim` means that less is better."""

    what: str
    value: float
    shown: str
    must: float
    aim: float
    detail: str = ""

    @property
    def verdict(self) -> str:
        sign = 1 if self.must >= self.aim else -1
        if sign * self.value > sign * self.must:
            return "**missed**"
        return "aim met" if sign * self.value <= sign * self.aim else "met, short of the aim"

    def cells(self) -> list[str]:
        value, must, aim = (self.shown.format(each) for each in (self.value, self.must, self.aim))
        measured = f"**{value}** ({self.detail})" if self.detail else f"**{value}**"
        target = must if must == aim else f"{must} (aim {aim})"
        return [self.what, measured, f"{target}: {self.verdict}"]


def table(rows: list[Row], machine: str) -> str:
    lines = [["What", "Measured", "Target"], ["---"] * 3]
    lines += [row.cells() for row in rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines) + f"\n{machine}\n"


def page_with(page: Path, text: str) -> str:
    """The page's text, with `text` in place of what stands between its two marks."""
    new, count = _BETWEEN_MARKS.subn(lambda _: f"\n{text}\n", page.read_text("utf-8", "replace"))
    if count != 1:
        raise GinError(f"{page} needs a line <!-- bench --> and then a line <!-- /bench -->")
    return new
