"""The settings' labels and choices, and what is said of a value that one cannot have."""

from ginrummy.errors import quoted
from ginrummy.words.ideas import IDEA_KEYS, idea_name

LABELS = {
    "level": "The computer's level",
    "pace": "Computer's speed",
    "discard": "To discard",
    "sort": "Sort leftovers",
    "four-colours": "Four-colour deck",
    "large-cards": "Larger cards",
    "sounds": "Sounds",
    "voice": "Advice",
    "ideas": "Ideas so far",
    "second-chance": "Stop me at mistakes",
    "no-help": "No help: I find my own groups and count",
}
_CHOICES = {
    "pace:0": "No pause",
    "discard:auto": "Click or two taps",
    "discard:one": "One click or tap",
    "discard:two": "Two clicks or taps",
    "voice:learner": "For a learner",
    "voice:full": "On everything",
    "sort:rank": "By rank",
    "sort:suit": "By suit",
}
COACH, PLAYING, CARDS = "Coach", "Playing", "Cards"
SET_BY_PAGE = "As this page set it"


def choice(name: str, value: str) -> str:
    return _CHOICES.get(name + ":" + value) or value.capitalize()


def ideas_reached() -> dict[str, str]:
    """Each number of ideas that a player may have reached, named by the last of them."""
    later = {
        str(at + 1): f"{at + 1}: {name}"
        for at, name in enumerate(map(idea_name, IDEA_KEYS))
        if at > 2
    }
    return {"3": "The three rules", **later}


def not_a_number(name: str, text: str) -> str:
    return f"{name} must be a whole number, not {quoted(text)}"


def not_one_of(name: str, choices: list[str], text: str) -> str:
    return f"{name} must be one of {', '.join(choices)}, not {quoted(text)}"


def not_a_pace(text: str, longest: int) -> str:
    return f"pace must be slow, normal, fast or up to {longest} milliseconds, not {quoted(text)}"


def not_a_coach(text: str) -> str:
    return f"coach must be on, off, learner or full, not {quoted(text)}"
