"""Positions in which a knock short of gin is on offer, and a referee that tries every hand."""

from functools import cache
from itertools import combinations, count, islice
from random import Random

from ginrummy.bots import player
from ginrummy.cards import DECK, without
from ginrummy.deal import Deal
from ginrummy.moves import Move
from ginrummy.rules import read_rules
from ginrummy.scoring import UNDERCUT, Showdown, melding_to_show
from ginrummy.solver import best_discard
from ginrummy.typed import read_cards
from support.positions import position


def patient(view):
    """Club, but it never knocks short of gin."""
    move = player("club")(view)
    short = move.kind == "knock" and best_discard(view.hand, view.taken)[1] > 0
    return Move(view.seat, "discard", move.card) if short and not view.must_knock else move


def chances(seed, opponent, rules="standard"):
    deal = Deal(Random(seed).sample(DECK, 52), seed % 2, read_rules(rules))
    while deal.result is None:
        view = deal.view()
        if view.seat == 0 and view.phase == "discard" and not view.must_knock:
            if 0 < best_discard(view.hand, view.taken)[1] <= view.limit:
                yield deal.rewound(len(deal.moves))
        deal.play((opponent if view.seat else patient)(view))


@cache
def late_knocks(rules, stock, wanted):
    found = (d for seed in count() for d in chances(seed, patient, rules) if len(d.stock) == stock)
    return list(islice(found, wanted))


def knocks_against(level, deals):
    return [deal for seed in range(deals) for deal in chances(seed, player(level))]


def results(view, card):
    """The knock's result against each hand that the opponent could hold."""
    melding = melding_to_show(without(view.hand, [card]), [*view.pile, card])
    for hidden in combinations(view.unseen(), 10 - len(view.known)):
        ending = Showdown(melding, [*view.known, *hidden], view.rules, view.stakes)
        yield -ending.points if ending.outcome == UNDERCUT else ending.points


def last_turn(hand, known, unseen, rules="standard"):
    """South to discard with two cards in the stock, and all but these cards in the pile."""
    pile = without(DECK, read_cards(f"{hand} {known} {unseen}"))
    text = " ".join("A23456789TJQK"[card % 13] + "CDHS"[card // 13] for card in pile)
    return position(hand, known=known, pile=text, stock=2, rules=read_rules(rules))


FOUR_LEFT = "2C 3C 4C 8D 8H 8S JH QH KH 4D KS"
THREE_MELDS = "5S 6S 7S TC TD TS 9C 9D 9S"
# By the reason that the coach should give.
SURE_KNOCKS = {
    "safe-by-takes": last_turn(FOUR_LEFT, "QD", f"{THREE_MELDS} AH AS"),
    "safe-by-rank": last_turn(FOUR_LEFT, "", "5S 6S 7S TC TD TS 5D 6D 7D QC KD JS"),
    "safe-by-count": last_turn(FOUR_LEFT, "", "5S 6S 7S 5D 6D 7D 2H 3S QC KD TC JS"),
    # Both melds need the 6♥, so two cards of one of them are left over.
    "safe-by-search": last_turn(FOUR_LEFT, "5H 6H 7H 6D 6S", "TC TD TS 9C 9D 9S AS"),
    "undercut-by-takes": last_turn(FOUR_LEFT, f"{THREE_MELDS} 4H", "KD QC"),
    "undercut-by-search": last_turn(FOUR_LEFT, THREE_MELDS, "AH 2S 3D"),
}
