"""A showdown: the ending by name, what happened, and the sum that gives the score.

`players` is the knocker, then the defender.
"""

from ginrummy.language import say
from ginrummy.scoring import UNDERCUT, Outcome, Reckoning, Showdown
from ginrummy.words.players import Player


def ending_name(outcome: Outcome) -> str:
    return say("showdown-ending", {"outcome": outcome})


def headline(showdown: Reckoning, players: list[Player]) -> str:
    outcome, points = showdown.outcome, showdown.points
    winner = players[1] if outcome == UNDERCUT else players[0]
    return say("showdown-headline", {"outcome": outcome, "winner": winner, "points": points})


def the_sum(showdown: Reckoning) -> str:
    """`8 − 5 + 25 undercut bonus = 28`"""
    return say(
        "showdown-sum",
        {
            "outcome": showdown.outcome,
            "knocker": showdown.counts[0],
            "defender": showdown.counts[1],
            "bonus": showdown.bonus,
            "stakes": showdown.stakes,
            "points": showdown.points,
        },
    )


def account(showdown: Showdown, players: list[Player]) -> str:
    knocker, defender = players
    left = showdown.defender.deadwood
    if showdown.knocker.deadwood == 0:
        return say("showdown-gin", {"knocker": knocker, "defender": defender, "left": left})
    undercut = "no"
    if showdown.outcome == UNDERCUT:
        undercut = "tie" if showdown.difference == 0 else "less"
    cards = [layoff.card for layoff in showdown.layoffs]
    knock = say("showdown-knock", {"knocker": knocker, "left": showdown.knocker.deadwood})
    defence = say(
        "showdown-defence",
        {"defender": defender, "cards": cards, "left": left, "undercut": undercut},
    )
    return f"{knock} {defence}"
