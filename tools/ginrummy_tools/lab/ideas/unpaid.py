"""Well-known advice that is not among the ideas. Each is Veteran with its discard changed."""

from collections.abc import Callable
from functools import partial

from ginrummy.bots.veteran import veteran
from ginrummy.cards import RANK, VALUE, Card
from ginrummy.ideas.discards import fewest, spare_like
from ginrummy.ideas.sight import Sight
from ginrummy.moves import DISCARD, Move
from ginrummy.view import View

BAITING = "baiting"
LAST_TURNS = 8  # cards in the stock


def bait(sight: Sight, planned: Card) -> list[Card]:
    """Spare cards of an out's rank, to make the out look safe to throw."""
    wanted = [RANK[out] for out in sight.all_outs(sight.leftover)]
    return [card for card in spare_like(sight, planned) if RANK[card] in wanted]


def follow_their_discards(sight: Sight, planned: Card) -> list[Card]:
    """Spare cards of a rank that the opponent has thrown."""
    view = sight.view
    theirs = [move for move in view.moves if move.seat != view.seat and move.kind == DISCARD]
    thrown = [RANK[move.card] for move in theirs if move.card is not None]
    return [card for card in spare_like(sight, planned) if RANK[card] in thrown]


def hold_lay_offs(sight: Sight, planned: Card) -> list[Card]:
    """Spare cards that are not close to a take, so that those that are can be laid off."""
    return [card for card in spare_like(sight, planned) if not sight.near_takes(card)]


def defend_at_the_end(sight: Sight, planned: Card) -> list[Card]:
    """In the last turns, the leftover cards that the opponent can use least, whatever they cost."""
    loose = sight.free(sight.leftover)
    if sight.view.stock > LAST_TURNS or not loose:
        return []
    return fewest(loose, lambda card: len(sight.uses(card)))


def drop_thin_pairs(sight: Sight, planned: Card) -> list[Card]:
    """Higher cards that are waiting for a single out."""
    higher = [card for card in sight.free(sight.leftover) if VALUE[card] > VALUE[planned]]
    return [card for card in higher if len(sight.lost(card)) == 1]


def _veteran_but(prefers: Callable[[Sight, Card], list[Card]], view: View) -> Move:
    move = veteran(view)
    if move.kind != DISCARD or move.card is None:
        return move
    sight = Sight(view)
    cards = prefers(sight, move.card)
    if not cards or move.card in cards:
        return move
    return Move(view.seat, DISCARD, sight.highest(cards)[0])


UNPAID = {
    BAITING: partial(_veteran_but, bait),
    "following-discards": partial(_veteran_but, follow_their_discards),
    "holding-lay-offs": partial(_veteran_but, hold_lay_offs),
    "defending-late": partial(_veteran_but, defend_at_the_end),
    "dropping-thin-pairs": partial(_veteran_but, drop_thin_pairs),
}
