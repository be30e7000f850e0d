"""The shared cases, deals made to order, and slow, obvious references for the engine."""

import json
import random
from functools import cache
from itertools import combinations
from pathlib import Path

from ginrummy.cards import DECK, codes, without
from ginrummy.deal import Deal
from ginrummy.moves import KNOCK, NORTH, Move
from ginrummy.rules import STANDARD
from ginrummy.typed import read_card, read_cards

CASES = Path(__file__).parents[1] / "cases"
UNDERCUT = (CASES / "undercut.gin").read_text("utf-8")


def cases(name):
    return json.loads((CASES / f"{name}.json").read_text("utf-8"))


def undercut_until(moves, header=""):
    """The text of `undercut.gin` after that many moves, with any more headers."""
    lines = UNDERCUT.splitlines()
    return "\n".join([*lines[:7], header, *lines[8 : 8 + moves]])


def deal_of(south, north, upcard, stock="", dealer=NORTH, rules=STANDARD, score=None):
    deck = read_cards(f"{south} {north} {upcard} {stock}")
    return Deal(deck + without(DECK, deck), dealer, rules, score)


def play(deal, moves):
    """Plays `"pass, pass, draw, discard 7S"` for whoever is to move."""
    for text in moves.split(","):
        kind, *card = text.split()
        deal.play(Move(deal.turn, kind, read_card(card[0]) if card else None))
    return deal


def throw_back_until(deal, stock):
    """Both pass, then draw and throw the same card, until the stock is down to `stock`."""
    play(deal, "pass, pass")
    while len(deal.stock) > stock:
        play(deal, f"draw, discard {codes(deal.stock[:1])}")
    return deal


def rich_cards(chance, count):
    """Cards from a few neighbouring ranks, where sets and runs cross all the time."""
    width = chance.randint(-(-count // 4), 9)
    low = chance.randint(0, 13 - width)
    return chance.sample([card for card in DECK if low <= card % 13 < low + width], count)


def random_deal(seed, rules=STANDARD, moves=10_000):
    """Random legal play from meld-rich hands, so that knocks come up."""
    chance = random.Random(seed)
    dealt = rich_cards(chance, 21)
    deal = Deal(dealt + chance.sample(without(DECK, dealt), 31), chance.randrange(2), rules)
    while deal.result is None and len(deal.moves) < moves:
        legal = deal.view().legal_moves()
        knocks = [move for move in legal if move.kind in (KNOCK, "big-gin")]
        deal.play(chance.choice(knocks if knocks and chance.random() < 0.5 else legal))
    return deal


def slow_is_meld(cards):
    ranks, suits = sorted(card % 13 for card in cards), {card // 13 for card in cards}
    in_a_row = ranks == list(range(ranks[0], ranks[0] + len(cards)))
    return len(cards) >= 3 and (len(set(ranks)) == 1 or (len(suits) == 1 and in_a_row))


def slow_deadwood(cards):
    return _slow_deadwood(tuple(sorted(cards)))


@cache
def _slow_deadwood(cards):
    """The first card is left over, or in one of the melds that hold it. Longer runs split."""
    if not cards:
        return 0
    first, rest = cards[0], cards[1:]
    best = min(first % 13 + 1, 10) + _slow_deadwood(rest)
    related = [card for card in rest if card % 13 == first % 13 or card // 13 == first // 13]
    for size in (2, 3, 4):
        for others in combinations(related, size):
            if slow_is_meld([first, *others]):
                best = min(best, _slow_deadwood(tuple(c for c in rest if c not in others)))
    return best


def slow_defence(melds, hand):
    """The least deadwood over every order of laying off one card at a time."""

    @cache
    def best(melds, hand):
        found = [slow_deadwood(hand)]
        for card in hand:
            for meld in melds:
                if slow_is_meld([*meld, card]):
                    found.append(best(melds - {meld} | {meld | {card}}, hand - {card}))
        return min(found)

    return best(frozenset(frozenset(meld) for meld in melds), frozenset(hand))
