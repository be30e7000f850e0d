"""Well-known advice that is not among the ideas. Each is Veteran with its discard changed."""

from collections.abc import Callable
from functools import partial

from ginrummy.bots.veteran import veteran
from ginrummy.cards import RANK, VALUE, Card
from ginrummy.ideas.discards import fewest, spare_like
from ginrummy.ideas.position import Position
from ginrummy.moves import DISCARD, Move
from ginrummy.view import View

BAITING = "baiting"
LAST_TURNS = 8  # cards in the stock


def bait(position: Position, planned: Card) -> list[Card]:
    """Spare cards of an out's rank, to make the out look safe to throw."""
    wanted = [RANK[out] for out in position.all_outs(position.leftover)]
    return [card for card in spare_like(position, planned) if RANK[card] in wanted]


def follow_their_discards(position: Position, planned: Card) -> list[Card]:
    """Spare cards of a rank that the opponent has thrown."""
    view = position.view
    theirs = [move for move in view.moves if move.seat != view.seat and move.kind == DISCARD]
    thrown = [RANK[move.card] for move in theirs if move.card is not None]
    return [card for card in spare_like(position, planned) if RANK[card] in thrown]


def hold_lay_offs(position: Position, planned: Card) -> list[Card]:
    """Spare cards that are not close to a take, so that those that are can be laid off."""
    return [card for card in spare_like(position, planned) if not position.near_takes(card)]


def defend_at_the_end(position: Position, planned: Card) -> list[Card]:
    """In the last turns, the leftover cards that the opponent can use least, whatever they cost."""
    loose = position.discardable(position.leftover)
    if position.view.stock > LAST_TURNS or not loose:
        return []
    return fewest(loose, lambda card: len(position.hidden_pairs(card)))


def drop_thin_pairs(position: Position, planned: Card) -> list[Card]:
    """Higher cards that are waiting for a single out."""
    higher = [
        card for card in position.discardable(position.leftover) if VALUE[card] > VALUE[planned]
    ]
    return [card for card in higher if len(position.outs_lost(card)) == 1]


def _veteran_but(prefers: Callable[[Position, Card], list[Card]], view: View) -> Move:
    move = veteran(view)
    if move.kind != DISCARD or move.card is None:
        return move
    position = Position(view)
    cards = prefers(position, move.card)
    if not cards or move.card in cards:
        return move
    return Move(view.seat, DISCARD, position.highest(cards)[0])


UNPAID = {
    BAITING: partial(_veteran_but, bait),
    "following-discards": partial(_veteran_but, follow_their_discards),
    "holding-lay-offs": partial(_veteran_but, hold_lay_offs),
    "defending-late": partial(_veteran_but, defend_at_the_end),
    "dropping-thin-pairs": partial(_veteran_but, drop_thin_pairs),
}
