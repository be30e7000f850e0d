"""The ideas on what to discard. Each is given the finding of the ideas before it."""

from ginrummy.bots.basics import EARLY_STOCK, LOW_CARD, partners
from ginrummy.cards import VALUE, Card, by_rank
from ginrummy.ideas.finding import Finding
from ginrummy.ideas.position import Position, above_three

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LOW_CARD_OUTS = 2  # a low card is worth more than one out, and less than this many


def highest_stray(position: Position, plan: Finding) -> Finding:
    """Discards the highest stray. The choice under any best arrangement of the hand is fair."""
    leftover = position.leftover
    if not position.discardable(leftover):
        fair = position.discards(position.lowest_discards())
        return Finding("all-in-groups", fair, card=position.lowest, left=position.least)
    spares = [
        position.discardable(position.strays(melding.leftover))
        or position.discardable(melding.leftover)
        for melding in position.meldings
    ]
    cards = [card for spare in spares if spare for card in position.highest(spare)]
    card = cards[0]
    top = spares[0][-1]
    fair = position.discards(cards)
    if card != top:
        return Finding("safer", fair, card=card, other=top, took=position.near_takes(top))
    if VALUE[card] <= LOW_CARD or position.outs(card, leftover):
        return Finding("no-stray", fair, card=card)
    mates = partners(card, leftover)
    if mates:
        return Finding("dead-pair", fair, card=card, mates=mates)
    return Finding("stray", fair, card=card)


def fewest_outs(position: Position, plan: Finding) -> Finding | None:
    """Discards the leftover card that gives up the fewest outs."""
    loose = position.discardable(position.leftover)
    if not loose:
        return None
    spare = fewest(above_three(loose) or loose, lambda card: len(position.outs_lost(card)))
    # A card that is left over only in another arrangement has not been counted, so it stays fair.
    cards = position.highest(spare) + [c for c in plan.cards if c in spare or c not in loose]
    card = cards[0]
    fair = position.discards(cards)
    outs = position.outs_lost(cards[0])
    if outs:
        return Finding("outs-fewest", fair, card=card, outs=outs)
    if position.outs(card, position.leftover):
        return Finding("outs-shared", fair, card=card, outs=position.outs(card, position.leftover))
    return None if card == plan.cards[0] else Finding("outs-none", fair, card=card)


def low_card(position: Position, plan: Finding) -> Finding | None:
    """Discards a low card with no outs, rather than give up two outs or more.

    Against a quick knocker it is kept, to undercut with.
    """
    other = plan.cards[0]
    loose = position.discardable(position.leftover)
    outs = position.outs_lost(other)
    if len(outs) < LOW_CARD_OUTS or position.quick_knocker:
        return None
    lone = [c for c in loose if VALUE[c] <= LOW_CARD and not position.outs(c, position.leftover)]
    if not lone:
        return None
    cards = position.highest(lone) + lone
    return Finding("low-lone", position.discards(cards), card=cards[0], other=other, outs=outs)


def most_ways_to_gin(position: Position, plan: Finding) -> Finding | None:
    """Discards so as to keep the most ways to gin, even out of a meld."""
    best = fewest(position.discardable(position.hand), lambda card: -len(position.gins(card)))
    if not position.gins(best[0]):
        return None
    loose = [card for card in best if card in position.leftover]
    cards = [card for card in plan.cards if card in best] or position.highest(loose or best)
    card = cards[0]
    kind = "gin-ways" if card in position.leftover else "gin-ways-from-group"
    before = len(position.gins(plan.cards[0]))
    return Finding(
        kind, position.discards(cards), card=card, outs=position.gins(card), before=before
    )


def deadest_card(position: Position, plan: Finding) -> Finding | None:
    """Late in the deal, discards the spare card that the opponent can use least."""
    if position.view.stock > EARLY_STOCK:
        return None
    other = plan.cards[0]
    deadest = fewest(spare_like(position, other), lambda card: len(position.hidden_pairs(card)))
    uses = len(position.hidden_pairs(deadest[0]))
    # Nobody counts to the last pair: an earlier choice that is within one of the fewest is fair.
    close = [card for card in plan.cards if len(position.hidden_pairs(card)) <= uses + 1]
    cards = ([other] if other in deadest else position.highest(deadest)) + close + deadest
    kind = "dead-nearly" if uses else "dead-card"
    return Finding(kind, position.discards(cards), card=cards[0], uses=uses)


def spare_like(position: Position, planned: Card) -> list[Card]:
    """The cards that the hand can spare as well as this one."""
    gins, lost = len(position.gins(planned)), len(position.outs_lost(planned))
    if planned not in position.leftover:
        level = [
            card for card in position.discardable(position.hand) if len(position.gins(card)) == gins
        ]
        return level if gins else [planned]
    return [
        card
        for card in position.discardable(position.leftover)
        if len(position.gins(card)) >= gins
        and len(position.outs_lost(card))
        <= (0 if VALUE[card] <= LOW_CARD < VALUE[planned] else lost)
    ]


def fewest(cards: list[Card], count: "Callable[[Card], int]") -> list[Card]:
    counts = [count(card) for card in cards]
    least = min(counts)
    return by_rank([cards[at] for at in range(len(cards)) if counts[at] == least])
