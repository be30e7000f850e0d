"""Beginner plays by folk rules, a knock rule that loses games among them."""

from ginrummy.bots.basics import decline, forced_move, partners
from ginrummy.cards import Card
from ginrummy.melds import arrange, is_meld, melds_with
from ginrummy.moves import DISCARD, DISCARDING, KNOCK, TAKE, Move
from ginrummy.solver import best_discard
from ginrummy.view import View

EARLY_STOCK = 20
EARLY_LIMIT = 6


def beginner(view: View) -> Move:
    forced = forced_move(view)
    if forced is not None:
        return forced
    if view.phase != DISCARDING:
        wanted = view.must_knock or wants(view.hand, view.pile[-1])
        return Move(view.seat, TAKE, view.upcard) if wanted else decline(view)
    card, left = best_discard(view.hand, view.taken)
    if left <= knocks_with(view.stock, view.limit):
        return Move(view.seat, KNOCK, card)
    return Move(view.seat, DISCARD, folk_discard(view))


def knocks_with(stock: int, limit: int) -> int:
    """The most deadwood that Beginner knocks with. With that or less, it always does."""
    return min(EARLY_LIMIT, limit) if stock > EARLY_STOCK else limit


def wants(hand: list[Card], upcard: Card) -> bool:
    """Whether the card makes a meld with two deadwood cards, or lengthens a meld."""
    melding = arrange(hand)
    for first, second in melds_with(upcard):
        if first in melding.leftover and second in melding.leftover:
            return True
    return bool([meld for meld in melding.melds if is_meld([*meld, upcard])])


def folk_discard(view: View) -> Card:
    """The highest unmelded card with no unmelded partner, else the highest unmelded."""
    leftover = arrange(view.hand).leftover
    loose = [card for card in leftover if card != view.taken]
    if not loose:
        return best_discard(view.hand, view.taken)[0]
    strays = [card for card in loose if not partners(card, leftover)]
    return (strays or loose)[-1]
