"""The rules in force, in a few words."""

from ginrummy.language import say
from ginrummy.rules import SETTINGS, Rules

START_FROM, RARE = "Start from", "Rarer rules"
NEEDS_AN_UPCARD = (
    "With 11 cards dealt, no first face-up card can set the knock or double the points."
)
# Each house rule that the summary would not otherwise show, those that change the play first. A
# switch or a choice has a name for each value.
_CHANGES = {
    "eleven-cards": ["10 cards each", "11 cards dealt"],
    "last-discard": ["no last take", "last discard in play"],
    "big-gin": ["no Big Gin", "Big Gin"],
    "ace-knocks": ["an ace means gin", "an ace allows a knock"],
    "tie-undercuts": ["no undercut on a tie", "a tie undercuts"],
    "next-dealer": ["take turns to deal", "winner deals", "loser deals"],
    "shutout": [
        "shutout doubles the bonus",
        "shutout doubles the score",
        "shutout doubles all",
        "no shutout",
    ],
    "gin": ["gin bonus"],
    "big-gin-bonus": ["Big Gin bonus"],
    "undercut": ["undercut bonus"],
    "game": ["game bonus"],
    "box": ["deal bonus"],
}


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
        parts.insert(0, _house_rules(rules) if rules.changes() else say(f"preset-{rules.preset}"))
    text = " · ".join(parts)
    return text[0].upper() + text[1:]


def _change(rule: str, value: int) -> str:
    names = _CHANGES[rule]
    if SETTINGS[rule].choices:
        return names[value]
    return f"{names[0]} {value}" if value else f"no {names[0]}"


def _house_rules(rules: Rules) -> str:
    """Names the one that matters most, as the line must fit the foot of a phone's table."""
    changes = rules.changes()
    named = [_change(rule, changes[rule]) for rule in _CHANGES if rule in changes]
    if not named:
        return "house rules"
    return f"house rules: {named[0]}" + f" and {len(named) - 1} more" * (len(named) > 1)
