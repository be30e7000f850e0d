"""Seeded play for the coach's tests: good moves mostly, with some bad ones, under every preset."""

import random
from functools import cache

from ginrummy.bots import player
from ginrummy.cards import DECK
from ginrummy.deal import Deal
from ginrummy.record import read_record
from ginrummy.rules import read_rules
from support.cards import CASES

RULES = [
    *["standard"] * 3,
    *["classic", "big-gin", "oklahoma spades-double=yes", "straight", "knock=5 gin=40 undercut=15"],
]
SCORES = [[0, 0], [0, 0], [93, 40], [55, 88], [96, 97]]


@cache
def played(seed):
    rng = random.Random(seed)
    rules = read_rules(RULES[seed % len(RULES)])
    deal = Deal(rng.sample(DECK, 52), seed % 2, rules, rng.choice(SCORES))
    bots = [player("club"), player(rng.choice(["beginner", "club"]))]
    while deal.result is None:
        view = deal.view()
        deal.play(rng.choice(view.legal_moves()) if rng.random() < 0.04 else bots[deal.turn](view))
    return deal


def decisions(seeds):
    """Each position of these deals, as a deal that stands there, with the move made."""
    for seed in seeds:
        replay = played(seed).rewound(0)
        for move in played(seed).moves:
            yield replay, move
            replay.play(move)


def case(name):
    return read_record((CASES / "coach" / f"{name}.gin").read_text("utf-8"))


def set_up(south, north, upcard, moves="", headers=""):
    """A record with no stock, in which South plays first."""
    lines = "\n".join(moves.split(", "))
    return read_record(
        f"Gin record 1\n{headers}\nDealer: North\nSouth: {south}\nNorth: {north}\n"
        f"Upcard: {upcard}\n{lines}"
    )
