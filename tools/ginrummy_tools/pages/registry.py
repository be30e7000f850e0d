"""Everything that the plugin offers a site's pages, in one list."""

from contextlib import suppress
from pathlib import Path, PurePosixPath

from markdown.extensions import Extension

from ginrummy_tools.bundle import widget_file
from ginrummy_tools.pages import live, offline
from ginrummy_tools.pages.place import Fence, Place


def _deal_index(_: str, place: Place) -> str:
    """The records in the page's folder and below it."""
    folder = PurePosixPath(place.path).parent
    paths = [path for path in place.records if PurePosixPath(path).is_relative_to(folder)]
    paths.sort(key=lambda path: deals.order(place.records[path], PurePosixPath(path).stem))
    return deals.index_html([(place.url(path) or "", place.records[path]) for path in paths])


FENCES: dict[str, Fence] = {
    "gin-table": live.table,
    "gin-deal": live.deal,
    "gin-deals": _deal_index,
    "gin-offline": offline.control,
}
STYLES = [widget_file("css/cards.css")]
EXTENSIONS: list[type[Extension]] = []

# TEMPORARY guards, until every module exists
with suppress(ImportError):
    from ginrummy_tools.pages import deals

    STYLES += deals.STYLES
with suppress(ImportError):
    from ginrummy_tools.pages import examples

    FENCES["gin-hand"] = lambda text, _: examples.hand_example(text)
    FENCES["gin-showdown"] = lambda text, _: examples.showdown_example(text)
with suppress(ImportError):
    from ginrummy_tools.pages import charts

    FENCES["gin-chart"] = lambda text, _: charts.chart(text)
with suppress(ImportError):
    from ginrummy_tools.pages import exercises

    FENCES["gin-puzzle"] = lambda text, _: exercises.exercise(text)
with suppress(ImportError):
    from ginrummy_tools.pages import inline_cards

    EXTENSIONS.append(inline_cards.InlineCards)
with suppress(ImportError):
    from ginrummy_tools.pages import figures

    EXTENSIONS.append(figures.Figures)
STYLES += Path(__file__).parent.glob("pages.css")
