"""The ideas on whether to make a legal knock. Each is given the discard to play on with."""

from ginrummy.bots.basics import EARLY_STOCK
from ginrummy.ideas.finding import Finding
from ginrummy.ideas.sight import Sight

MIDDLE_STOCK = 20
MANY_GINS, FEW_GINS = 3, 1
NEAR_TARGET = 10


def early(sight: Sight, discard: Finding) -> Finding:
    stock = sight.view.stock
    if stock > EARLY_STOCK:
        return Finding("early", sight.knocks(), card=sight.lowest, left=sight.least, stock=stock)
    return Finding("late", discard.fair, card=discard.cards[0], left=sight.least, stock=stock)


def by_outs(sight: Sight, discard: Finding) -> Finding | None:
    stock, card = sight.view.stock, discard.cards[0]
    outs = sight.gins(card)
    if stock > EARLY_STOCK and len(outs) >= MANY_GINS:
        return Finding("outs-wait", discard.fair, card=card, outs=outs, stock=stock)
    if MIDDLE_STOCK < stock <= EARLY_STOCK and len(outs) <= FEW_GINS:
        kind = "outs-knock" if outs else "outs-knock-none"
        knocks = sight.knocks()
        return Finding(kind, knocks, card=sight.lowest, outs=outs, left=sight.least, stock=stock)
    return None


def to_the_score(sight: Sight, discard: Finding) -> Finding | None:
    view = sight.view
    need = view.rules.target - view.score[view.seat]
    if need > NEAR_TARGET or view.stock <= MIDDLE_STOCK:
        return None
    return Finding("score-knock", sight.knocks(), card=sight.lowest, need=need, left=sight.least)
