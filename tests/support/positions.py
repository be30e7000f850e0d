"""Deals for the tests of the computer players."""

from random import Random

from ginrummy.cards import DECK, shuffled, without
from ginrummy.deal import Deal
from ginrummy.moves import DRAW, NORTH, PASS, SOUTH, Move
from ginrummy.rules import STANDARD
from ginrummy.typed import read_cards


def position(hand, upcard="", known="", pile="", stock=29, rules=STANDARD, score=None):
    """South to draw with 10 cards, or to discard with 11. North took `known`."""
    mine, theirs, top = read_cards(hand), read_cards(known), read_cards(f"{pile} {upcard}")
    rest = without(DECK, mine + theirs + top)
    deal = Deal(DECK, rules=rules, score=score)
    hidden = 10 - len(theirs)
    deal.hands, deal.exposed = [mine, theirs + rest[:hidden]], [[], theirs]
    deal.stock, deal.pile = rest[hidden:][:stock], rest[hidden:][stock:] + top
    deal.phase = "discard" if len(mine) == 11 else "draw"
    deal.seen_moves[SOUTH] = [Move(SOUTH, PASS), Move(NORTH, PASS), Move(NORTH, DRAW)]
    return deal


def decisions(bot, seed, deals, rules=STANDARD, score=None, slips=0.1):
    """Each position of some seeded deals, in which a share of the moves is random."""
    rng = Random(seed)
    for number in range(deals):
        deal = Deal(shuffled(DECK, rng.randrange), number % 2, rules, score)
        while deal.result is None:
            yield deal
            view = deal.view()
            deal.play(rng.choice(view.legal_moves()) if rng.random() < slips else bot(view))
