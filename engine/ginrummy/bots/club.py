"""Club plays by the rules of thumb that the Strategy page teaches."""

from ginrummy.bots.basics import decline, forced_move, partners
from ginrummy.melds import arrange, melded
from ginrummy.moves import DISCARD, KNOCK, TAKE, Move
from ginrummy.solver import best_discard, deadwood
from ginrummy.view import View

EARLY_STOCK = 25


def club(view: View) -> Move:
    forced = forced_move(view)
    if forced is not None:
        return forced
    if view.phase != DISCARD:
        wanted = view.upcard is not None and wants(view.hand, view.upcard)
        return Move(view.seat, TAKE, view.upcard) if wanted else decline(view)
    card, left = best_discard(view.hand, view.taken)
    if left <= view.limit and view.stock > EARLY_STOCK:
        return Move(view.seat, KNOCK, card)
    return Move(view.seat, DISCARD, careful_discard(view))


def wants(hand: list[int], upcard: int) -> bool:
    """Whether the card joins a meld, by borrowing if need be, and lowers the deadwood."""
    held = [*hand, upcard]
    return upcard in melded(arrange(held).melds) and best_discard(held, upcard)[1] < deadwood(hand)


def careful_discard(view: View) -> int:
    """The highest stray, unless it is near a card that the opponent took."""
    leftover = arrange(view.hand).leftover
    loose = [card for card in leftover if card != view.taken]
    if not loose:
        return best_discard(view.hand, view.taken)[0]
    safe = [card for card in loose if not partners(card, view.known)] or loose
    return ([card for card in safe if not partners(card, leftover)] or safe)[-1]
