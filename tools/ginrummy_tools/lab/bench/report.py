"""The benchmark's table, and writing it into a page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ginrummy.errors import GinError
from ginrummy_tools.terminal import printable
from ginrummy_tools.words import bench as words

_BETWEEN_MARKS = re.compile(r"(?s)(?<=<!-- bench -->\n).*?(?=<!-- /bench -->)")


@dataclass(frozen=True)
class Row:
    """This build's value, then the other build's if there is one. `shown` formats a value."""

    what: str
    values: Sequence[float]
    shown: str
    details: Sequence[str] = ()

    def cells(self) -> list[str]:
        """What, and each build's figure; with two builds, also their ratio."""
        cells = [self.shown.format(value) for value in self.values]
        cells[0] = f"**{cells[0]}**"
        for at, detail in enumerate(self.details):
            cells[at] += f" ({detail})"
        if len(self.values) == 2 and self.values[1]:
            cells.append(f"{self.values[0] / self.values[1]:.2f}×")
        return [self.what, *cells]


def table(rows: list[Row], machine: str) -> str:
    heads = words.COLUMNS if any(len(row.values) == 2 for row in rows) else words.COLUMNS[:2]
    lines = [heads, ["---"] * len(heads), *(row.cells() for row in rows)]
    full = [cells + [""] * (len(heads) - len(cells)) for cells in lines]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in full) + f"\n{machine}\n"


def page_with(page: Path, text: str) -> str:
    """The page's text, with `text` in place of what stands between its two marks."""
    new, count = _BETWEEN_MARKS.subn(lambda _: f"\n{text}\n", page.read_text("utf-8", "replace"))
    if count != 1:
        raise GinError(words.no_marks(printable(page)))
    return new
