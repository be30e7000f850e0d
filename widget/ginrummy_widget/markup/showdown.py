"""A showdown: both hands, the ending by name, and the sum that gives the score.

`names` is the knocker's name, then the defender's. The name "You" takes the second person.
"""

from ginrummy.cards import label
from ginrummy.scoring import BIG_GIN, GIN, KNOCK, UNDERCUT, VOID, Showdown
from ginrummy_widget.markup.cards import hand
from ginrummy_widget.markup.text import counted, escape, prose

ENDINGS = {KNOCK: "Knock", GIN: "Gin", BIG_GIN: "Big Gin", UNDERCUT: "Undercut", VOID: "No winner"}


def headline(showdown: Showdown, names: list[str]) -> str:
    winner = names[1] if showdown.outcome == UNDERCUT else names[0]
    scores = "score" if winner == "You" else "scores"
    return f"{ENDINGS[showdown.outcome]}: {_mid(winner)} {scores} {showdown.points}"


def the_sum(showdown: Showdown) -> str:
    """As plain text: `8 − 5 + 25 undercut bonus = 28`."""
    knocker, defender = showdown.knocker.deadwood, showdown.defender.deadwood
    if showdown.outcome == KNOCK:
        text = f"{defender} − {knocker}"
    elif showdown.outcome == UNDERCUT:
        text = f"{knocker} − {defender} + {showdown.bonus} undercut bonus"
    else:
        bonus = "gin" if showdown.outcome == GIN else "Big Gin"
        text = f"{defender} + {showdown.bonus} {bonus} bonus"
    if showdown.stakes > 1:
        text = f"({text}) × {showdown.stakes} for spades"
    return f"{text} = {showdown.points}"


def account(showdown: Showdown, names: list[str]) -> str:
    """What happened, as plain text."""
    knocker, defender = names
    left = showdown.defender.deadwood
    if showdown.knocker.deadwood == 0:
        return (
            f"{knocker} had every card in a group, so nothing could be added. "
            f"{defender} had {counted(left, 'leftover point')}."
        )
    text = f"{knocker} knocked with {counted(showdown.knocker.deadwood, 'leftover point')}. "
    cards = [label(layoff.card) for layoff in showdown.layoffs]
    if cards:
        listed = cards[0] if len(cards) == 1 else ", ".join(cards[:-1]) + " and " + cards[-1]
        text += f"{defender} added (laid off) {listed}, leaving {left}"
    else:
        text += f"{defender} had {left}"
    if showdown.outcome != UNDERCUT:
        return text + "."
    return text + (
        ", and a tie beats the knock." if showdown.difference == 0 else ", which is less."
    )


def seat(name: str, note: str, cards: str) -> str:
    """An open hand under its player's name. `cards` is markup."""
    return (
        f'<div class="gin-seat"><p class="gin-seat-name"><strong>{escape(name)}</strong> '
        f"<span>{escape(note)}</span></p>{cards}</div>"
    )


def seats(showdown: Showdown, names: list[str], zones: list[str] | None = None) -> list[str]:
    """The knocker's hand and the defender's, as the showdown leaves them."""
    zones = zones or ["", ""]
    knocker, defender = showdown.knocker, showdown.defender
    return [
        seat(
            names[0],
            counted(knocker.deadwood, "leftover point"),
            hand(knocker, layoffs=showdown.layoffs, zone=zones[0]),
        ),
        seat(names[1], counted(defender.deadwood, "leftover point"), hand(defender, zone=zones[1])),
    ]


def verdict(title: str, text: str, figures: str = "") -> str:
    """The result's box, from plain text."""
    line = f'<p class="gin-sum">{escape(figures)}</p>' if figures else ""
    return (
        f'<div class="gin-verdict"><p class="gin-ending">{prose(title)}</p>'
        f"<p>{prose(text)}</p>{line}</div>"
    )


def showdown_markup(showdown: Showdown, names: list[str]) -> str:
    """The whole showdown, for inside a `gin-felt`."""
    result = verdict(headline(showdown, names), account(showdown, names), the_sum(showdown))
    return f'<div class="gin-showdown">{"".join(seats(showdown, names))}{result}</div>'


def _mid(name: str) -> str:
    """A name as it stands in mid-sentence."""
    return name[0].lower() + name[1:] if name == "You" or name.startswith("The ") else name
