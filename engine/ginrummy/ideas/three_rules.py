"""The first three ideas, which are all that Club knows."""

from ginrummy.bots.basics import can_meld, decline, partners
from ginrummy.cards import VALUE
from ginrummy.ideas.finding import Finding
from ginrummy.ideas.sight import Sight
from ginrummy.melds import best_meldings
from ginrummy.moves import DISCARD, TAKE, Move
from ginrummy.solver import best_discard, deadwood_after

EARLY_STOCK = 25
PRICE_OF_SAFETY = 1  # in deadwood; paying more than this loses points against most players


def take_for_a_group(sight: Sight, plan: Finding) -> Finding | None:
    if sight.discarding:
        return None
    view = sight.view
    card = view.pile[-1]
    take, leave = Move(view.seat, TAKE, card), decline(view)
    if not can_meld(card, sight.hand):
        return _no_group(sight, card, leave)
    held, before = [*sight.hand, card], sight.meldings[0].deadwood
    homes = [[meld for meld in one.melds if card in meld] for one in best_meldings(held)]
    after = best_discard(held, card)[1]
    if after >= before or not [home for home in homes if home]:
        return Finding("no-gain", [leave], card=card, left=before)
    if not homes[0]:  # it melds in another arrangement that is just as good
        return Finding("no-gain", [leave, take], card=card, left=before)
    meld = homes[0][0]
    longer = [one for one in meld if one != card] in sight.meldings[0].melds
    kind = "lengthens-group" if longer else "makes-group"
    return Finding(kind, [take], card=card, meld=meld, before=before, left=after)


def _no_group(sight: Sight, card: int, leave: Move) -> Finding:
    mates = partners(card, sight.leftover)
    if mates:
        return Finding("only-a-pair", [leave], card=card, mates=mates)
    return Finding("no-group", [leave], card=card)


def highest_stray(sight: Sight, plan: Finding) -> Finding | None:
    if not sight.discarding or plan.move.kind != DISCARD:
        return None
    return stray_discard(sight)


def stray_discard(sight: Sight) -> Finding:
    """Cards that count the same are as good as each other, however the hand is arranged."""
    leftover = sight.leftover
    if not sight.free(leftover):
        fair = sight.discards(lowest_discards(sight))
        return Finding("all-in-groups", fair, card=sight.lowest, left=sight.least)
    top = _top(sight, leftover)
    safe = [card for card in top if not sight.near_takes(card)]
    highest, card = top[-1], (safe or top)[-1]
    cards = [card]
    for melding in sight.meldings:
        top = _top(sight, melding.leftover)
        risky = [one for one in top if VALUE[one] == VALUE[top[-1]] and sight.near_takes(one)]
        cards += [one for one in top if risky or VALUE[one] == VALUE[top[-1]]]
    fair = sight.discards(cards)
    if card != highest:
        return Finding("safer", fair, card=card, other=highest, took=sight.near_takes(highest))
    if card not in sight.strays(leftover):
        return Finding("no-stray", fair, card=card)
    mates = partners(card, leftover)
    if mates:
        return Finding("dead-pair", fair, card=card, mates=mates)
    return Finding("stray", fair, card=card)


def _top(sight: Sight, leftover: list[int]) -> list[int]:
    """The highest strays, or with none the highest leftover cards, down to the price of safety."""
    spare = sight.free(sight.strays(leftover)) or sight.free(leftover)
    return [card for card in spare if VALUE[card] >= VALUE[spare[-1]] - PRICE_OF_SAFETY]


def lowest_discards(sight: Sight) -> list[int]:
    """The discards that leave the least deadwood."""
    hand, left = sight.hand, deadwood_after(sight.hand)
    level = [hand[at] for at in range(len(hand)) if left[at] == sight.least]
    return [sight.lowest, *sight.free(level)]


def knock_early(sight: Sight, plan: Finding) -> Finding | None:
    if not sight.can_knock:
        return None
    stock = sight.view.stock
    if stock > EARLY_STOCK:
        fair = sight.knocks(lowest_discards(sight))
        return Finding("early", fair, card=sight.lowest, left=sight.least, stock=stock)
    discard = stray_discard(sight)
    return Finding("late", discard.fair, card=discard.move.card, left=sight.least, stock=stock)
