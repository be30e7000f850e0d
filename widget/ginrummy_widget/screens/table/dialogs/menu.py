"""The menu: a new game, other ways to play, and the settings."""

from ginrummy_widget.markup.text import button, checkbox, select, site_link
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.table.dialogs.sheet import Sheet
from ginrummy_widget.screens.table.markup.controls import choices_of
from ginrummy_widget.screens.table.markup.progress import remembering
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import DISCARD_PRESSES, FOUR_COLOURS, LARGE_CARDS, PACE, SORT
from ginrummy_widget.words.settings import LABELS, SET_BY_PAGE
from ginrummy_widget.words.table.controls import BUTTONS, MANUAL


class Menu(Sheet):
    """Its controls are the table's own, so it passes them on to the screen that it covers."""

    title = BUTTONS["menu"]

    def __init__(self, covered: Screen, table: TableState) -> None:
        super().__init__(covered.page, table, "menu:")
        self.covered = covered

    def body(self) -> str:
        chosen = self.table.settings
        buttons = [button(name, BUTTONS[name]) for name in ("new-game", "rules", "guide", "keys")]
        fields = []
        for setting in (PACE, DISCARD_PRESSES, SORT):
            choices, value = choices_of(setting), setting.of(chosen)
            field = select(setting.name, {**choices, value: choices.get(value, SET_BY_PAGE)}, value)
            fields.append(f'<label class="gin-row">{LABELS[setting.name]}{field}</label>')
        for switch in (FOUR_COLOURS, LARGE_CARDS):
            fields.append(checkbox(switch.name, LABELS[switch.name], switch.is_on(chosen)))
        if not self.table.coached:
            fields.append(remembering(self.page.memory.status()))
        manual = site_link(self.page.site, "table/", MANUAL)
        return f'<div class="gin-pairs">{"".join(buttons)}</div>{"".join(fields)}<p>{manual}</p>'

    def act(self, action: str, value: str) -> None:
        self.close()
        if action != "close":
            self.covered.act(action, value)

    def enter(self, name: str, value: str) -> None:
        self.covered.enter(name, value)
