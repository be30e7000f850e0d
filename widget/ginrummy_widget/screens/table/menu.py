"""The menu: a new game, the settings, and the editor for house rules."""

from ginrummy.errors import MalformedError
from ginrummy.rules import SETTINGS, Rules, is_switch, whole_number
from ginrummy_widget.markup.rules import PRESET_NAMES, summary
from ginrummy_widget.markup.text import button, checkbox, escape, select, site_link
from ginrummy_widget.screens.table.keys import KeyList
from ginrummy_widget.screens.table.markup.progress import remembering
from ginrummy_widget.screens.table.sheet import Sheet
from ginrummy_widget.storage import settings as declared
from ginrummy_widget.words.settings import choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.screens.table.game import GameTable

_SELECTS = {"pace": "Computer's speed", "discard": "To discard", "sort": "Sort leftovers"}
_SWITCHES = {"four-colours": "Four-colour deck", "large-cards": "Larger cards"}
_RULES = {
    "oklahoma": "The first face-up card sets the knock limit",
    "spades-double": "If that first card is a spade, points double",
    "big-gin": "Big Gin: all 11 cards in groups",
    "target": "Score that wins the game",
    "knock": "Knock limit (0 for gin only)",
    "gin": "Gin bonus",
    "big-gin-bonus": "Big Gin bonus",
    "undercut": "Undercut bonus",
    "game": "Game bonus",
    "box": "Bonus for each deal won",
}


class Menu(Sheet):
    title = "Menu"

    def __init__(self, table: "GameTable") -> None:
        super().__init__(table, "menu:")
        self.game_table = table

    def body(self) -> str:
        settings = self.table.settings
        buttons = [
            button("new-game", "New game"),
            button("rules", "House rules"),
            button("guide", "Guided deal"),
            button("keys", "Keys"),
        ]
        fields = []
        for name, label in _SELECTS.items():
            choices, chosen = (
                {one: choice(name, one) for one in declared.SETTINGS[name].choices},
                settings[name],
            )
            if chosen not in choices:  # a page's own pace
                choices = {**choices, chosen: "As this page set it"}
            fields.append(f'<label class="gin-row">{label}{select(name, choices, chosen)}</label>')
        fields += [checkbox(name, _SWITCHES[name], settings[name] == "yes") for name in _SWITCHES]
        if not self.table.coached:
            fields.append(remembering(self.page.memory))
        manual = site_link(self.page.site, "table/", "How to use the table")
        return f'<div class="gin-pairs">{"".join(buttons)}</div>{"".join(fields)}<p>{manual}</p>'

    def act(self, action: str, value: str) -> None:
        self.close()
        if action == "rules":
            self.page.open(RulesEditor(self.game_table))
        elif action == "keys":
            self.page.open(KeyList(self.table, self.opener))
        elif action != "close":
            self.table.act(action, value)

    def enter(self, name: str, value: str) -> None:
        self.table.enter(name, value)


class RulesEditor(Sheet):
    title = "House rules"
    way_out = "Cancel"

    def __init__(self, table: "GameTable") -> None:
        super().__init__(table, "menu:")
        self.game_table = table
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
                raise MalformedError(f"{_RULES[name]}: give a whole number from {least} to {most}.")
            values[name] = value
        return Rules(self.preset, values)

    def body(self) -> str:
        presets = select("preset", PRESET_NAMES, self.preset)
        fields = [f'<label class="gin-row">Start from{presets}</label>']
        for name, label in _RULES.items():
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
            note += " Rules hold for a whole game, so this ends the one that you are playing."
        start = button("start", "Start a new game with these rules", "", "gin-main", usable)
        return (
            f'{"".join(fields)}<p class="{"gin-small" if usable else "gin-problem"}" '
            f'aria-live="polite">{escape(note)}</p>{start}'
            f"<p>{site_link(self.page.site, 'variations/', 'What each variation changes')}</p>"
        )

    def enter(self, name: str, value: str) -> None:
        if name == "preset":
            self._start_from(Rules(value))
        else:
            self.typed[name] = str(int(value == "yes")) if is_switch(name) else value

    def act(self, action: str, value: str) -> None:
        self.close()
        if action == "start":
            self.game_table.new_game(self._rules())
