"""The rules in force, as one value: a preset, then any changes."""

from ginrummy.cards import RANK, SPADES, SUIT, VALUE, Card
from ginrummy.errors import MalformedError, quoted

# Each setting's name in records: its standard value, least and most. A range of 0 to 1 is a switch.
SETTINGS = {
    "knock": [10, 0, 10],
    "oklahoma": [0, 0, 1],
    "spades-double": [0, 0, 1],
    "big-gin": [0, 0, 1],
    "target": [100, 1, 1000],
    "gin": [25, 0, 100],
    "big-gin-bonus": [31, 0, 100],
    "undercut": [25, 0, 100],
    "game": [100, 0, 500],
    "box": [25, 0, 100],
}
PRESETS: dict[str, dict[str, int]] = {
    "standard": {},
    "classic": {"gin": 20, "undercut": 10, "box": 20},
    "big-gin": {"big-gin": 1},
    "oklahoma": {"oklahoma": 1},
    "straight": {"knock": 0},
}
_SWITCH = {"yes": 1, "on": 1, "true": 1, "1": 1, "no": 0, "off": 0, "false": 0, "0": 0}


class Rules:
    """`str(rules)` is the text that `read_rules` reads back."""

    def __init__(self, preset: str = "standard", changes: dict[str, int] | None = None) -> None:
        if preset not in PRESETS:
            known = ", ".join(list(PRESETS))
            raise MalformedError(f"there are no rules called {quoted(preset)}; choose from {known}")
        values = _values_of(preset)
        for setting, value in (changes or {}).items():
            _, least, most = _setting(setting)
            if not least <= value <= most:
                raise MalformedError(f"{setting} must be from {least} to {most}, not {value}")
            values[setting] = value
        self.preset = preset
        self.values = values
        self.knock_limit = values["knock"]
        self.oklahoma = values["oklahoma"] == 1
        self.spades_double = values["spades-double"] == 1
        self.big_gin = values["big-gin"] == 1
        self.target = values["target"]
        self.gin_bonus = values["gin"]
        self.big_gin_bonus = values["big-gin-bonus"]
        self.undercut_bonus = values["undercut"]
        self.game_bonus = values["game"]
        self.box_bonus = values["box"]

    def limit(self, first_upcard: Card) -> int:
        """The most deadwood that may knock in a deal that starts with this upcard."""
        if not self.oklahoma:
            return self.knock_limit
        return 0 if RANK[first_upcard] == 0 else min(VALUE[first_upcard], self.knock_limit)

    def stakes(self, first_upcard: Card) -> int:
        """What the points of such a deal are multiplied by."""
        return 2 if self.spades_double and SUIT[first_upcard] == SPADES else 1

    def changes(self) -> dict[str, int]:
        """The settings that differ from the preset."""
        usual = _values_of(self.preset)
        return {key: value for key, value in self.values.items() if value != usual[key]}

    def __str__(self) -> str:
        words = [self.preset]
        for setting, value in self.changes().items():
            shown = ["no", "yes"][value] if is_switch(setting) else str(value)
            words.append(f"{setting}={shown}")
        return " ".join(words)

    def __repr__(self) -> str:
        return f"<Rules {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.values == other.values

    def __hash__(self) -> int:
        return hash(tuple(self.values.values()))


def is_switch(setting: str) -> bool:
    return SETTINGS[setting][2] == 1


def whole_number(text: str) -> int | None:
    """The number that up to six plain digits spell. `int` alone accepts far more."""
    if 0 < len(text) <= 6 and not [ch for ch in text if ch not in "0123456789"]:
        return int(text)
    return None


def read_rules(text: str) -> Rules:
    """Reads `classic target=250`: a preset (standard if left out), then `name=value` changes."""
    tidy = " ".join(text.lower().replace(",", " ").replace(";", " ").replace("_", "-").split())
    words = tidy.replace(" =", "=").replace("= ", "=").replace("big gin", "big-gin").split()
    preset = words.pop(0) if words and "=" not in words[0] else "standard"
    changes: dict[str, int] = {}
    for word in words:
        setting, equals, typed = word.partition("=")
        if not equals:
            raise MalformedError(f"a change of rules is name=value, not {quoted(word)}")
        _setting(setting)
        if setting in changes:
            raise MalformedError(f"the rules set {setting} twice")
        value = _SWITCH.get(typed) if is_switch(setting) else whole_number(typed)
        if value is None:
            wanted = "yes or no" if is_switch(setting) else "a whole number"
            raise MalformedError(f"{setting} must be {wanted}, not {quoted(typed)}")
        changes[setting] = value
    return Rules(preset, changes)


def _setting(setting: str) -> list[int]:
    if setting not in SETTINGS:
        known = ", ".join(list(SETTINGS))
        raise MalformedError(f"there is no rule called {quoted(setting)}; choose from {known}")
    return SETTINGS[setting]


def _values_of(preset: str) -> dict[str, int]:
    return {key: PRESETS[preset].get(key, SETTINGS[key][0]) for key in SETTINGS}


STANDARD = Rules()
