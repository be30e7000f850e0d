"""The menu: a new game, other ways to play, and the settings."""

from ginrummy_widget.markup.remembering import remembering
from ginrummy_widget.markup.text import button, checkbox, select, site_link
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.table.dialogs.sheet import Choices
from ginrummy_widget.screens.table.markup.controls import choices_of
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import (
    COACH_ON,
    DISCARD_PRESSES,
    FOUR_COLOURS,
    IDEAS,
    LARGE_CARDS,
    NO,
    NO_HELP,
    PACE,
    SECOND_CHANCE,
    SORT,
    SOUNDS,
    VOICE,
    YES,
    Setting,
    Switch,
)
from ginrummy_widget.words.settings import CARDS, COACH, LABELS, PLAYING, SET_BY_PAGE, ideas_reached
from ginrummy_widget.words.table.controls import BUTTONS, MANUAL


class Menu(Choices):
    way_out = BUTTONS["done"]

    def __init__(self, covered: Screen, table: TableState) -> None:
        actions = ["new-game", "rules", "guide", "keys"]
        if table.play.game.results:
            actions.append("score-sheet")
        super().__init__(covered, table, "menu", actions)

    def body(self) -> str:
        table = self.table
        buttons = [button(name, BUTTONS[name]) for name in self.actions]
        coach: list[Setting] = [VOICE] if table.coach == COACH_ON else []
        if table.ideas and IDEAS.name not in table.own:
            coach.append(IDEAS)
        sections = {
            COACH: [*coach, SECOND_CHANCE] if table.coached else [],
            PLAYING: [PACE, DISCARD_PRESSES, NO_HELP],
            CARDS: [SORT, FOUR_COLOURS, LARGE_CARDS, SOUNDS],
        }
        fields = [
            f'<p class="gin-heading">{title}</p>{"".join([self._field(one) for one in settings])}'
            for title, settings in sections.items()
            if settings
        ]
        if not table.coached:
            fields.append(remembering(self.page.memory.status()))
        manual = site_link(self.page.site, "table/", MANUAL)
        return f'<div class="gin-pairs">{"".join(buttons)}</div>{"".join(fields)}<p>{manual}</p>'

    def enter(self, name: str, value: str) -> None:
        if name == "remember" and value == NO:  # its question takes the menu's place
            self.close()
        self.covered.enter(name, value)

    def _field(self, setting: Setting) -> str:
        name, value = setting.name, setting.of(self.table.settings)
        if isinstance(setting, Switch):
            return checkbox(name, LABELS[name], value == YES)
        choices = ideas_reached() if setting is IDEAS else choices_of(setting)
        field = select(name, {**choices, value: choices.get(value, SET_BY_PAGE)}, value)
        return f'<label class="gin-row">{LABELS[name]}{field}</label>'
