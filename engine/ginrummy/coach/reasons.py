"""Chooses the facts that separate one move from another."""

from ginrummy.coach import discards, draws, knocks
from ginrummy.coach.deeds import card_of as card_of
from ginrummy.coach.facts import APART, WHILE, Fact
from ginrummy.coach.survey import Survey
from ginrummy.moves import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, TAKE, Move


def merits(survey: Survey, move: Move, rival: Move | None) -> list[Fact]:
    """What speaks for `move`, above all against `rival`."""
    view, kind = survey.view, move.kind
    if kind == BIG_GIN:
        return [Fact("big-gin", bonus=view.rules.big_gin_bonus * view.stakes)]
    if kind == DRAW or kind == PASS:
        if view.must_draw or view.upcard is None:
            return [Fact("forced")]
        facts = [draws.against_take(survey, view.upcard)]
        return facts if kind == PASS else [*facts, draws.for_draw(survey).after(APART)]
    card = card_of(move)
    if kind == TAKE:
        return draws.for_take(survey, card)
    other = rival.card if rival is not None and rival.kind == DISCARD else None
    if kind == KNOCK:
        return knocks.for_knock(survey, card, card if other is None else other)
    if rival is not None and rival.kind == KNOCK:
        return knocks.for_playing_on(survey, card, card_of(rival))
    return discards.for_discard(survey, card, other)


def drawbacks(survey: Survey, move: Move, better: Move) -> list[Fact]:
    """What speaks against `move`, where `better` was possible."""
    kind = move.kind
    if kind == TAKE:
        return [draws.against_take(survey, card_of(move))]
    if kind == DRAW or kind == PASS:
        facts = draws.for_take(survey, card_of(better))[:1]
        if kind == PASS or not facts or facts[0].kind in ("take-gin", "holds-gin"):
            return facts
        return [*facts, draws.against_draw(survey).after(WHILE)]
    if better.kind == BIG_GIN:
        return [Fact("big-gin-missed", bonus=survey.view.rules.big_gin_bonus * survey.view.stakes)]
    card, other = card_of(move), card_of(better)
    if better.kind == KNOCK:
        if survey.left[other] == 0:
            return [Fact("gin-missed", card=other)] if kind == DISCARD or survey.left[card] else []
        if kind == KNOCK:
            return knocks.between_knocks(survey, card, other)
        if discards.aspect(survey, other, card) == discards.MELD:
            return discards.against_discard(survey, card, other)
        return knocks.for_knock(survey, other, card)
    if kind == KNOCK:
        return knocks.for_playing_on(survey, other, card)
    return discards.against_discard(survey, card, other)
