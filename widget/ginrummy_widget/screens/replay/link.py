"""A deal's link, opened over a screen on a page that has no `<gin-deal>` to open it."""

from ginrummy.record.link import read_link
from ginrummy.words.players import BY_SEAT
from ginrummy_widget.screens.replay import steps
from ginrummy_widget.screens.replay.sharing import linked_place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page", fragment: str) -> steps.Steps:
    """Raises GinError for a damaged link, so read it first."""
    return steps.make_screen(page, read_link(fragment)[0], BY_SEAT, linked_place(fragment))
