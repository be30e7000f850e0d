"""The player's settings. Each is a word, and the first choice is the default."""

from ginrummy.errors import MalformedError, quoted
from ginrummy.rules import read_rules, whole_number

CHOICES = {
    "level": {"beginner": "Beginner", "club": "Club", "expert": "Expert"},
    "pace": {"normal": "Normal", "slow": "Slow", "fast": "Fast", "0": "No pause"},
    "discard": {
        "auto": "Click or two taps",
        "one": "One click or tap",
        "two": "Two clicks or taps",
    },
    "sort": {"rank": "By rank", "suit": "By suit"},
    "four-colours": {"no": "", "yes": ""},
    "large-cards": {"no": "", "yes": ""},
    "tracker": {"no": "", "yes": ""},
}
DEFAULTS = {name: list(choices)[0] for name, choices in CHOICES.items()}
DEFAULTS["rules"] = "standard"
_PAUSES = {"slow": 1500, "normal": 850, "fast": 400}
_LONGEST_PAUSE = 10_000


def checked(name: str, text: str) -> str:
    """The setting in its usual form. Refuses a value that it cannot have."""
    if name == "rules":
        return str(read_rules(text))
    value = text.strip().lower()
    if name == "pace":
        pause(value)
    elif name in CHOICES and value not in CHOICES[name]:
        raise MalformedError(
            f"{name} must be one of {', '.join(CHOICES[name])}, not {quoted(text)}"
        )
    return value


def pause(pace: str) -> int:
    """The milliseconds before each of the opponent's moves."""
    milliseconds = _PAUSES.get(pace, whole_number(pace))
    if milliseconds is None or milliseconds > _LONGEST_PAUSE:
        raise MalformedError(
            f"pace must be slow, normal, fast or up to 10000 milliseconds, not {quoted(pace)}"
        )
    return milliseconds


def is_coached(attribute: str | None) -> bool:
    word = (attribute or "on").strip().lower()
    if word not in ("on", "yes", "true", "off", "no", "false"):
        raise MalformedError(f"coach must be on or off, not {quoted(word)}")
    return word in ("on", "yes", "true")


def look(settings: dict[str, str]) -> str:
    """The classes that draw the deck as the player wants it."""
    classes = {"four-colours": "gin-four", "large-cards": "gin-large"}
    return " ".join([classes[name] for name in classes if settings.get(name) == "yes"])
