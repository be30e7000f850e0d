"""Everything that the plugin offers a site's pages, in one list."""

from pathlib import Path, PurePosixPath

from ginrummy_tools.pages import charts, deals, examples, exercises, live, offline
from ginrummy_tools.pages.figures import Figures
from ginrummy_tools.pages.inline_cards import InlineCards
from ginrummy_tools.pages.options import Options
from ginrummy_tools.pages.place import Fence, Place


def _deal_index(text: str, place: Place) -> str:
    """The records in the page's folder and below it."""
    Options(text, [])
    folder = PurePosixPath(place.path).parent
    paths = [path for path in place.records if PurePosixPath(path).is_relative_to(folder)]
    paths.sort(key=lambda path: deals.order(place.records[path], PurePosixPath(path).stem))
    return deals.index_html([(place.url(path) or "", place.records[path]) for path in paths])


FENCES: dict[str, Fence] = {
    "gin-hand": lambda text, _: examples.hand_example(text),
    "gin-showdown": lambda text, _: examples.showdown_example(text),
    "gin-chart": lambda text, _: charts.chart(text),
    "gin-puzzle": lambda text, _: exercises.exercise(text),
    "gin-table": live.table,
    "gin-deal": live.deal,
    "gin-deals": _deal_index,
    "gin-offline": offline.control,
}
EXTENSIONS = [InlineCards, Figures]
STYLES = [*deals.STYLES, Path(__file__).with_name("pages.css")]
