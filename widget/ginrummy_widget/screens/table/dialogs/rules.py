"""The editor for house rules."""

from ginrummy.errors import MalformedError
from ginrummy.language import say
from ginrummy.rules import Rules
from ginrummy.words.summary import rules_summary
from ginrummy_widget.markup.text import button, escape, site_link
from ginrummy_widget.rules_form import RulesForm
from ginrummy_widget.screens.table.dialogs.sheet import Sheet
from ginrummy_widget.screens.table.labels import button_label
from ginrummy_widget.screens.table.state import TableState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy_widget.page import Page


class RulesEditor(Sheet):
    def __init__(self, page: "Page", table: TableState, start: "Callable[[Rules], None]") -> None:
        super().__init__(page, table, "menu:")
        self.title = button_label("rules")
        self.way_out = button_label("cancel")
        self._start = start
        self._form = RulesForm(table.play.game.rules)

    def body(self) -> str:
        try:
            note, usable = (
                say("table-rules-chosen", {"rules": rules_summary(self._form.rules())}),
                True,
            )
        except MalformedError as error:
            note, usable = error.cause, False
        if usable and self.table.play.under_way:
            note += " " + say("table-rules-end-game")
        start = button("start", escape(say("table-start-with-rules")), "", "gin-main", usable)
        more = site_link(self.page.site, "variations/", escape(say("table-variations")))
        return (
            f'{self._form.markup()}<p class="{"gin-small" if usable else "gin-problem"}" '
            f'aria-live="polite">{escape(note)}</p>{start}'
            f"<p>{more}</p>"
        )

    def enter(self, name: str, value: str) -> None:
        self._form.enter(name, value)

    def act(self, action: str, value: str) -> None:
        self.close()
        if action == "start":
            self._start(self._form.rules())
