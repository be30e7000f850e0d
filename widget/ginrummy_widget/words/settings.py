"""The settings' labels and choices, and what is said of a value that one cannot have."""

from ginrummy.errors import quoted

LABELS = {
    "level": "The computer's level",
    "pace": "Computer's speed",
    "discard": "To discard",
    "sort": "Sort leftovers",
    "four-colours": "Four-colour deck",
    "large-cards": "Larger cards",
}
_CHOICES = {
    "pace:0": "No pause",
    "discard:auto": "Click or two taps",
    "discard:one": "One click or tap",
    "discard:two": "Two clicks or taps",
    "sort:rank": "By rank",
    "sort:suit": "By suit",
}
SET_BY_PAGE = "As this page set it"


def choice(name: str, value: str) -> str:
    return _CHOICES.get(name + ":" + value) or value.capitalize()


def not_one_of(name: str, choices: list[str], text: str) -> str:
    return f"{name} must be one of {', '.join(choices)}, not {quoted(text)}"


def not_a_pace(text: str, longest: int) -> str:
    return f"pace must be slow, normal, fast or up to {longest} milliseconds, not {quoted(text)}"


def not_a_coach(text: str) -> str:
    return f"coach must be on or off, not {quoted(text)}"
