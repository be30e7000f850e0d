"""The ideas on what to discard. Each is given the finding of the ideas before it."""

from ginrummy.bots.basics import EARLY_STOCK, LOW_CARD, partners
from ginrummy.cards import VALUE, Card, by_rank
from ginrummy.ideas.finding import Finding
from ginrummy.ideas.sight import Sight, above_three

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LOW_CARD_OUTS = 2  # a low card is worth more than one out, and less than this many


def highest_stray(sight: Sight, plan: Finding) -> Finding:
    """Whichever of its best arrangements the hand is seen in, the move that follows is fair."""
    leftover = sight.leftover
    if not sight.free(leftover):
        fair = sight.discards(sight.lowest_discards())
        return Finding("all-in-groups", fair, card=sight.lowest, left=sight.least)
    spares = [
        sight.free(sight.strays(melding.leftover)) or sight.free(melding.leftover)
        for melding in sight.meldings
    ]
    cards = [card for spare in spares if spare for card in sight.highest(spare)]
    card, top, fair = cards[0], spares[0][-1], sight.discards(cards)
    if card != top:
        return Finding("safer", fair, card=card, other=top, took=sight.near_takes(top))
    if VALUE[card] <= LOW_CARD or sight.outs(card, leftover):
        return Finding("no-stray", fair, card=card)
    mates = partners(card, leftover)
    if mates:
        return Finding("dead-pair", fair, card=card, mates=mates)
    return Finding("stray", fair, card=card)


def fewest_outs(sight: Sight, plan: Finding) -> Finding | None:
    loose = sight.free(sight.leftover)
    if not loose:
        return None
    spare = fewest(above_three(loose) or loose, lambda card: len(sight.lost(card)))
    # A card that is left over only in another arrangement has not been counted, so it stays fair.
    cards = sight.highest(spare) + [c for c in plan.cards if c in spare or c not in loose]
    card, fair, outs = cards[0], sight.discards(cards), sight.lost(cards[0])
    if outs:
        return Finding("outs-fewest", fair, card=card, outs=outs)
    if sight.outs(card, sight.leftover):
        return Finding("outs-shared", fair, card=card, outs=sight.outs(card, sight.leftover))
    return None if card == plan.cards[0] else Finding("outs-none", fair, card=card)


def low_card(sight: Sight, plan: Finding) -> Finding | None:
    other, loose = plan.cards[0], sight.free(sight.leftover)
    outs = sight.lost(other)
    if len(outs) < LOW_CARD_OUTS:
        return None
    lone = [c for c in loose if VALUE[c] <= LOW_CARD and not sight.outs(c, sight.leftover)]
    if not lone:
        return None
    cards = sight.highest(lone) + lone
    return Finding("low-lone", sight.discards(cards), card=cards[0], other=other, outs=outs)


def most_ways_to_gin(sight: Sight, plan: Finding) -> Finding | None:
    best = fewest(sight.free(sight.hand), lambda card: -len(sight.gins(card)))
    if not sight.gins(best[0]):
        return None
    loose = [card for card in best if card in sight.leftover]
    cards = [card for card in plan.cards if card in best] or sight.highest(loose or best)
    card = cards[0]
    kind = "gin-ways" if card in sight.leftover else "gin-ways-from-group"
    before = len(sight.gins(plan.cards[0]))
    return Finding(kind, sight.discards(cards), card=card, outs=sight.gins(card), before=before)


def deadest_card(sight: Sight, plan: Finding) -> Finding | None:
    if sight.view.stock > EARLY_STOCK:
        return None
    other = plan.cards[0]
    deadest = fewest(spare_like(sight, other), lambda card: len(sight.uses(card)))
    uses = len(sight.uses(deadest[0]))
    # Nobody counts to the last pair: an earlier choice that is within one of the fewest is fair.
    close = [card for card in plan.cards if len(sight.uses(card)) <= uses + 1]
    cards = ([other] if other in deadest else sight.highest(deadest)) + close + deadest
    kind = "dead-nearly" if uses else "dead-card"
    return Finding(kind, sight.discards(cards), card=cards[0], uses=uses)


def spare_like(sight: Sight, planned: Card) -> list[Card]:
    """The cards that the hand can spare as well as this one."""
    gins, lost = len(sight.gins(planned)), len(sight.lost(planned))
    if planned not in sight.leftover:
        level = [card for card in sight.free(sight.hand) if len(sight.gins(card)) == gins]
        return level if gins else [planned]
    return [
        card
        for card in sight.free(sight.leftover)
        if len(sight.gins(card)) >= gins
        and len(sight.lost(card)) <= (0 if VALUE[card] <= LOW_CARD < VALUE[planned] else lost)
    ]


def fewest(cards: list[Card], count: "Callable[[Card], int]") -> list[Card]:
    counts = [count(card) for card in cards]
    least = min(counts)
    return by_rank([cards[at] for at in range(len(cards)) if counts[at] == least])
