"""The editor for house rules."""

from ginrummy.errors import MalformedError
from ginrummy.rules import SETTINGS, Rules, is_switch, whole_number
from ginrummy_widget.markup.text import button, checkbox, escape, select, site_link
from ginrummy_widget.screens.table.dialogs.sheet import Sheet
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import YES
from ginrummy_widget.words.rules import PRESET_NAMES, summary
from ginrummy_widget.words.table import controls as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy_widget.page import Page


class RulesEditor(Sheet):
    title = words.BUTTONS["rules"]
    way_out = words.BUTTONS["cancel"]

    def __init__(self, page: "Page", table: TableState, start: "Callable[[Rules], None]") -> None:
        super().__init__(page, table, "menu:")
        self._start = start
        self._start_from(table.play.game.rules)

    def _start_from(self, rules: Rules) -> None:
        self.preset = rules.preset
        self.typed = {name: str(value) for name, value in rules.values.items()}

    def _rules(self) -> Rules:
        values = {}
        for name, text in self.typed.items():
            _, least, most = SETTINGS[name]
            value = whole_number(text.strip())
            if value is None or not least <= value <= most:
                raise MalformedError(words.out_of_range(words.RULES[name], least, most))
            values[name] = value
        return Rules(self.preset, values)

    def body(self) -> str:
        presets = select("preset", PRESET_NAMES, self.preset)
        fields = [f'<label class="gin-row">{words.START_FROM}{presets}</label>']
        for name, label in words.RULES.items():
            if is_switch(name):
                fields.append(checkbox(name, label, self.typed[name] == "1"))
            elif name != "big-gin-bonus" or self.typed["big-gin"] == "1":
                fields.append(
                    f'<label class="gin-row">{label}<input type="text" inputmode="numeric" '
                    f'name="{name}" data-key="{name}" value="{escape(self.typed[name])}"></label>'
                )
        try:
            note, usable = summary(self._rules()) + ".", True
        except MalformedError as error:
            note, usable = error.cause, False
        if usable and self.table.play.under_way:
            note += " " + words.RULES_END_GAME
        start = button("start", words.START_WITH_RULES, "", "gin-main", usable)
        return (
            f'{"".join(fields)}<p class="{"gin-small" if usable else "gin-problem"}" '
            f'aria-live="polite">{escape(note)}</p>{start}'
            f"<p>{site_link(self.page.site, 'variations/', words.VARIATIONS)}</p>"
        )

    def enter(self, name: str, value: str) -> None:
        if name == "preset":
            self._start_from(Rules(value))
        else:
            self.typed[name] = str(int(value == YES)) if is_switch(name) else value

    def act(self, action: str, value: str) -> None:
        self.close()
        if action == "start":
            self._start(self._rules())
