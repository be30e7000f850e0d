"""The `gin-chart` fence: measured figures as bars or as a shaded table.

Labels and figures are ordinary text, so a chart reflows on a phone and is read out like a list.
"""

import math
from dataclasses import dataclass
from html import escape

from ginrummy.errors import MalformedError
from ginrummy.language import say
from ginrummy_tools.pages.figures import Figure, figure, printed
from ginrummy_tools.pages.options import Options, at_line
from ginrummy_tools.words import figures as words
from ginrummy_widget.markup.text import prose

_OPTIONS = ["title", "show", "format", "columns", "rows", "reference", "good", "note"]
FEWEST_TRIALS = 30  # with fewer, a figure is noise and is left out
_SHADES = 5


@dataclass
class _Row:
    label: str
    figures: list[Figure]
    stressed: bool


class _Chart:
    def __init__(self, options: Options) -> None:
        self.style = options.read("format", _style, "%")
        self.columns = options.read("columns", _cells, [""])
        self.corner = options.text("rows")
        self.base, self.base_name = options.read("reference", _reference, (0.0, ""))
        self.base_text = printed(Figure(self.base), "%" if self.style[:1] in ("%", "±") else "0")
        self.high_is_good = options.choice("good", ["high", "low"]) == "high"
        self.rows = [self._row(line, text) for line, text in options.rest]
        self.shown = [one for row in self.rows for one in row.figures if one.value is not None]
        if not self.shown:
            raise MalformedError(words.EMPTY_CHART)

    def _row(self, line: int, text: str) -> _Row:
        label, _, keys = text.rpartition(" = ")
        with at_line(line):
            if not label:
                raise MalformedError(words.bad_row(text))
            figures = [figure(key) for key in _cells(keys)]
            if len(figures) != len(self.columns):
                raise MalformedError(words.wrong_keys(len(figures), len(self.columns)))
        sound = [
            one if one.n is None or one.n >= FEWEST_TRIALS else Figure(None) for one in figures
        ]
        return _Row(label.removeprefix("*").strip(), sound, label.startswith("*"))

    def tone(self, value: float) -> str:
        return "gin-good" if (value >= self.base) == self.high_is_good else "gin-bad"

    def text(self, one: Figure) -> str:
        if one.value is None:
            return f'<span role="img" aria-label="{escape(say("chart-too-rare"))}">–</span>'
        return printed(one, self.style)


def chart(body: str) -> str:
    options = Options(body, _OPTIONS)
    title, data = options.need("title", str), _Chart(options)
    bars = options.choice("show", ["bars", "grid"]) == "bars"
    notes = [options.text("note")]
    if bars and data.base_name:
        notes.append(say("chart-bars-start", {"figure": data.base_text, "meaning": data.base_name}))
    if bars and any(one.low is not None for one in data.shown):
        notes.append(say("chart-thin-lines"))
    if len(data.shown) < len(data.rows) * len(data.columns):
        notes.append(say("chart-dashes"))
    note = " ".join(filter(None, notes))
    return (
        f'<figure class="gin-chart" data-search-exclude=""><figcaption>{prose(title)}</figcaption>'
        + (_bars(data) if bars else _grid(data))
        + (f'<p class="gin-chart-note">{prose(note)}</p>' if note else "")
        + "</figure>"
    )


def _bars(data: _Chart) -> str:
    ends = [end for one in data.shown for end in (one.value, one.low, one.high) if end is not None]
    least, most = min(data.base, *ends), max(data.base, *ends)

    def across(value: float) -> float:
        return 1 + 98 * (value - least) / (most - least or 1)

    def drawn(one: Figure) -> str:
        shapes, base = "", across(data.base)
        if one.value is not None:
            left, right = sorted([base, across(one.value)])
            shapes = (
                f'<rect class="{data.tone(one.value)}" x="{left:.1f}%" y="3" '
                f'width="{right - left:.1f}%" height="16" rx="2"/>'
            )
        if one.low is not None and one.high is not None:
            shapes += (
                f'<line x1="{across(one.low):.1f}%" x2="{across(one.high):.1f}%" y1="11" y2="11"/>'
            )
        axis = f'<line class="gin-axis" x1="{base:.1f}%" x2="{base:.1f}%" y1="0" y2="22"/>'
        return f'<svg aria-hidden="true" width="100%" height="22">{axis}{shapes}</svg>'

    items = []
    if least < data.base or data.base:  # otherwise the bars plainly start from nothing
        items.append(
            '<div class="gin-origin" aria-hidden="true"><svg width="100%" height="14"><text '
            f'x="{across(data.base):.1f}%" y="12" text-anchor="middle">{data.base_text}</text>'
            "</svg></div>"
        )
    for row in data.rows:
        lines = [
            f'<span class="gin-bar"><span>{prose(column)}</span> {drawn(one)} '
            f"<b>{data.text(one)}</b></span> "
            for column, one in zip(data.columns, row.figures)
        ]
        items.append(
            f'<div role="listitem"{_row_class(row)}><span class="gin-bar-name">{prose(row.label)}'
            f"</span> {''.join(lines)}</div>"
        )
    return f'<div class="gin-bars" role="list">{"".join(items)}</div>'


def _grid(data: _Chart) -> str:
    furthest = max(abs((one.value or 0) - data.base) for one in data.shown) or 1

    def cell(one: Figure) -> str:
        if one.value is None:
            return f"<td>{data.text(one)}</td>"
        shade = round(_SHADES * abs(one.value - data.base) / furthest)
        return f'<td class="{data.tone(one.value)} gin-shade-{shade}">{data.text(one)}</td>'

    corner = f'<th scope="col">{prose(data.corner)}</th>' if data.corner else "<td></td>"
    heads = "".join(f'<th scope="col">{prose(column)}</th>' for column in data.columns)
    rows = "".join(
        f'<tr{_row_class(row)}><th scope="row">{prose(row.label)}</th>'
        f"{''.join(map(cell, row.figures))}</tr>"
        for row in data.rows
    )
    head = f"<thead><tr>{corner}{heads}</tr></thead>"
    return f'<table class="gin-grid">{head}<tbody>{rows}</tbody></table>'


def _row_class(row: _Row) -> str:
    return ' class="gin-stressed"' if row.stressed else ""


def _cells(text: str) -> list[str]:
    return [cell.strip() for cell in text.split("|")]


def _style(text: str) -> str:
    printed(Figure(0, 0, 0, 0), text)
    return text


def _reference(text: str) -> tuple[float, str]:
    number, _, meaning = text.partition(" ")
    try:
        if math.isfinite(float(number)):
            return float(number), meaning.strip()
    except ValueError:
        pass
    raise MalformedError(words.bad_reference(text))
