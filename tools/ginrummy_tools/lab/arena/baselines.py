"""Players that the site does not offer, kept as yardsticks."""

import zlib

from ginrummy.bots.basics import can_meld, decline, forced_move
from ginrummy.bots.club import careful_discard, club
from ginrummy.moves import DISCARD, DISCARDING, KNOCK, TAKE, Move
from ginrummy.solver import best_discard, deadwood_after
from ginrummy.view import View

PATIENT_TURNS = 3


def simple(view: View) -> Move:
    """The baseline of the EAAI-21 Gin Rummy challenge, from its description.

    It takes an upcard that is part of any meld, discards at random among the cards that leave
    the least deadwood, and knocks as soon as it can.
    """
    forced = forced_move(view)
    if forced is not None:
        return forced
    hand, upcard = view.hand, view.upcard
    if view.phase != DISCARDING:
        melds = upcard is not None and can_meld(upcard, hand)
        return Move(view.seat, TAKE, upcard) if melds else decline(view)
    left = {card: n for card, n in zip(hand, deadwood_after(hand)) if card != view.taken}
    least = min(left.values())
    equals = [card for card in left if left[card] == least]
    # A hash of the position stands in for chance, so that a seed fixes the whole game.
    card = equals[zlib.crc32(bytes(hand + view.pile)) % len(equals)]
    return Move(view.seat, KNOCK if least <= view.limit else DISCARD, card)


def patient(view: View) -> Move:
    """Club's card play. After its first three turns it knocks only with gin."""
    if view.phase != DISCARDING or forced_move(view):
        return club(view)
    card, left = best_discard(view.hand, view.taken)
    if left <= view.limit and turns_played(view) < PATIENT_TURNS:
        return Move(view.seat, KNOCK, card)
    return Move(view.seat, DISCARD, careful_discard(view))


def turns_played(view: View) -> int:
    return sum(move.seat == view.seat and move.kind == DISCARD for move in view.moves)
