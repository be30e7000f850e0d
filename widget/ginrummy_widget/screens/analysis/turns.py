"""The deal turn by turn, in the fewest taps: a card's key means whatever it can mean just then."""

from ginrummy.cards import HAND_SIZE, Card
from ginrummy.deal import Deal
from ginrummy.errors import illegal
from ginrummy.moves import (
    BIG_GIN,
    DISCARD,
    DISCARDING,
    DRAW,
    DRAWING,
    KNOCK,
    LAST_CHANCE,
    NORTH,
    OVER,
    PASS,
    SOUTH,
    TAKE,
    Move,
    MoveKind,
)
from ginrummy_widget.screens.analysis.account import DISCARDS, HAND, TOOK, UPCARD


def places(deal: Deal) -> dict[Card, str]:
    lying = [(deal.pile, DISCARDS), (deal.pile[-1:], UPCARD), (deal.hands[NORTH], TOOK)]
    return {card: place for cards, place in [*lying, (deal.hands[SOUTH], HAND)] for card in cards}


def offered(deal: Deal) -> list[MoveKind]:
    """The moves that have a button of their own."""
    if deal.phase == OVER:
        return []
    if deal.turn == SOUTH:
        legal = [move.kind for move in deal.view(SOUTH).legal_moves()]
        kinds = [TAKE, PASS, BIG_GIN]
        if not deal.must_knock:
            kinds.append(KNOCK)
        return [kind for kind in kinds if kind in legal]
    if deal.phase == DRAWING:
        return [KNOCK] if deal.must_draw else [TAKE, KNOCK]
    return [KNOCK] if deal.phase == DISCARDING else [TAKE, PASS]


def by_button(deal: Deal, kind: MoveKind) -> list[Move]:
    return (_unseen_draw(deal) if kind == KNOCK else []) + [Move(deal.turn, kind)]


def by_key(deal: Deal, card: Card, knocking: bool) -> list[Move]:
    """Raises GinError where the card cannot have been played."""
    seat, place = deal.turn, places(deal).get(card, "")
    if deal.phase == OVER:
        raise illegal("analysis-deal-is-over")
    if place == UPCARD and deal.phase != DISCARDING:
        if deal.must_draw:
            raise illegal("analysis-both-passed")
        return [Move(seat, TAKE)]
    if deal.phase not in (DRAWING, DISCARDING):
        raise illegal(
            "analysis-take-or-pass", card=deal.pile[-1], last_chance=deal.phase == LAST_CHANCE
        )
    if seat == SOUTH and deal.phase == DRAWING:
        if place:
            raise illegal("analysis-cannot-have-drawn", card=card, place=place)
        return [Move(seat, DRAW, card)]
    if card == deal.taken:
        raise illegal("analysis-just-taken", card=card)
    if seat == SOUTH and place != HAND:
        raise illegal("analysis-not-yours", card=card)
    if seat == NORTH and place not in ("", TOOK):
        raise illegal("analysis-not-theirs", card=card, place=place)
    return [
        *_unseen_draw(deal),
        Move(seat, KNOCK if knocking or deal.must_knock else DISCARD, card),
    ]


def undone(moves: list[Move]) -> list[Move]:
    """Without the last tap's moves. The opponent's draw came with whatever followed it."""
    return moves[:-2] if moves[-2:-1] == [Move(NORTH, DRAW)] else moves[:-1]


def room_to_show(deal: Deal) -> int:
    """Eleven cards, if their knock may have been Big Gin."""
    if deal.rules.big_gin and deal.turn == NORTH and deal.moves[-1].card is None:
        return HAND_SIZE + 1
    return HAND_SIZE


def _unseen_draw(deal: Deal) -> list[Move]:
    return [Move(NORTH, DRAW)] if deal.turn == NORTH and deal.phase == DRAWING else []
