"""The rules in force, in a few words."""

from ginrummy.rules import Rules
from ginrummy.words.rules import PRESET_NAMES as PRESET_NAMES

START_FROM, RARE = "Start from", "Rarer rules"
NEEDS_AN_UPCARD = (
    "With 11 cards dealt, no first face-up card can set the knock or double the points."
)


def out_of_range(rule: str, least: int, most: int) -> str:
    return f"{rule}: give a whole number from {least} to {most}."


def summary(rules: Rules, limit: int | None = None, stakes: int = 1, game: bool = True) -> str:
    """One line. `limit` and `stakes` are a deal's own, which may be outside any `game`."""
    if limit is None and rules.oklahoma:
        parts = ["the first face-up card sets the knock"]
    else:
        limit = rules.knock_limit if limit is None else limit
        parts = [f"knock at {limit}" if limit else "gin only"]
    if stakes > 1:
        parts.append("points doubled")
    elif rules.spades_double:
        parts.append("a spade first doubles the points")
    if game:
        parts.append(f"game to {rules.target}")
    if str(rules) != "standard":
        parts.insert(0, "house rules" if rules.changes() else PRESET_NAMES[rules.preset])
    text = " · ".join(parts)
    return text[0].upper() + text[1:]
