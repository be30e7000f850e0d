"""A showdown: the ending by name, what happened, and the sum that gives the score.

`players` is the knocker, then the defender.
"""

from ginrummy.cards import label
from ginrummy.scoring import BIG_GIN_WIN, GIN, KNOCK_WIN, UNDERCUT, VOID, Reckoning, Showdown
from ginrummy.words.players import Player
from ginrummy_widget.words import listed
from ginrummy_widget.words.cards import leftover_points

ENDINGS = {
    KNOCK_WIN: "Knock",
    GIN: "Gin",
    BIG_GIN_WIN: "Big Gin",
    UNDERCUT: "Undercut",
    VOID: "No winner",
}


def headline(showdown: Reckoning, players: list[Player]) -> str:
    winner = players[1] if showdown.outcome == UNDERCUT else players[0]
    scores = winner.verb("score", "scores")
    return f"{ENDINGS[showdown.outcome]}: {winner.name} {scores} {showdown.points}"


def the_sum(showdown: Reckoning) -> str:
    """`8 − 5 + 25 undercut bonus = 28`. Where the rules give no bonus, none is spoken of."""
    knocker, defender = showdown.counts
    if showdown.outcome == KNOCK_WIN:
        text, bonus = f"{defender} − {knocker}", ""
    elif showdown.outcome == UNDERCUT:
        text, bonus = f"{knocker} − {defender}", "undercut"
    else:
        text, bonus = str(defender), "gin" if showdown.outcome == GIN else "Big Gin"
    if bonus and showdown.bonus:
        text += f" + {showdown.bonus} {bonus} bonus"
    elif text == str(defender):
        text = leftover_points(defender)
    if showdown.stakes > 1:
        text = f"({text}) × {showdown.stakes} for spades"
    return f"{text} = {showdown.points}"


def account(showdown: Showdown, players: list[Player]) -> str:
    knocker, defender = players[0].title, players[1].title
    left = showdown.defender.deadwood
    if showdown.knocker.deadwood == 0:
        return (
            f"{knocker} had every card in a group, so nothing could be added. "
            f"{defender} had {leftover_points(left)}."
        )
    text = f"{knocker} knocked with {leftover_points(showdown.knocker.deadwood)}. "
    cards = [label(layoff.card) for layoff in showdown.layoffs]
    if cards:
        text += f"{defender} added (laid off) {listed(cards)}, leaving {left}"
    else:
        text += f"{defender} had {left}"
    if showdown.outcome != UNDERCUT:
        return text + "."
    return text + (
        ", and a tie beats the knock." if showdown.difference == 0 else ", which is less."
    )
