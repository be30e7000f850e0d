"""Chooses the facts that separate one move from another."""

from ginrummy.coach import discards, draws, knocks
from ginrummy.coach.facts import Fact
from ginrummy.coach.position import Position
from ginrummy.moves import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, TAKE, Move


def card_of(move: Move) -> int:
    """The card of a take, a discard or a knock."""
    assert move.card is not None
    return move.card


def merits(position: Position, move: Move, rival: Move | None) -> list[Fact]:
    """What speaks for `move`, above all against `rival`."""
    view, kind = position.view, move.kind
    if kind == BIG_GIN:
        return [Fact("big-gin", bonus=view.rules.big_gin_bonus * view.stakes)]
    if kind == DRAW or kind == PASS:
        if view.must_draw or view.upcard is None:
            return [Fact("forced")]
        facts = [draws.against_take(position, view.upcard)]
        return facts if kind == PASS else [*facts, draws.for_draw(position).after(";")]
    card = card_of(move)
    if kind == TAKE:
        return draws.for_take(position, card)
    other = rival.card if rival is not None and rival.kind == DISCARD else None
    if kind == KNOCK:
        return knocks.for_knock(position, card, card if other is None else other)
    if rival is not None and rival.kind == KNOCK:
        return knocks.for_playing_on(position, card, card_of(rival))
    return discards.for_discard(position, card, other)


def drawbacks(position: Position, move: Move, better: Move) -> list[Fact]:
    """What speaks against `move`, where `better` was possible."""
    kind = move.kind
    if kind == TAKE:
        return [draws.against_take(position, card_of(move))]
    if kind == DRAW or kind == PASS:
        facts = draws.for_take(position, card_of(better))[:1]
        if kind == PASS or not facts or facts[0].kind in ("take-gin", "holds-gin"):
            return facts
        return [*facts, draws.against_draw(position).after("while")]
    if better.kind == BIG_GIN:
        return [
            Fact("big-gin-missed", bonus=position.view.rules.big_gin_bonus * position.view.stakes)
        ]
    card, other = card_of(move), card_of(better)
    if better.kind == KNOCK:
        if position.left[other] == 0:
            return (
                [Fact("gin-missed", card=other)] if kind == DISCARD or position.left[card] else []
            )
        if kind == KNOCK:
            return knocks.between_knocks(position, card, other)
        if discards.aspect(position, other, card) == discards.MELD:
            return discards.against_discard(position, card, other)
        return knocks.for_knock(position, other, card)
    if kind == KNOCK:
        return knocks.for_playing_on(position, other, card)
    return discards.against_discard(position, card, other)
