"""The table starts without the code that reads records and links, which few first visits need."""

from ginrummy_widget.navigation import load
from ginrummy_widget.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy_widget.page import Page

RESTORING = "ginrummy_widget.screens.table.restoring"  # it brings the readers with it


class Loading(Screen):
    """Leaves the placeholder up until that code is here, and then starts the element again."""

    phase = ""
    state = "loading"

    def markup(self) -> str:
        return ""

    def fail(self) -> None:
        self.state = "error"


def once_reading(page: "Page", make: "Callable[[], Screen]") -> Screen:
    """The screen that `make` gives, or one that stands in until it can."""
    loading, ready = Loading(page), []
    load(page, RESTORING, lambda: ready.append(True), quietly=True)
    if ready:
        return make()
    load(page, RESTORING, page.restart, loading.fail)
    return loading
