"""Chooses the facts that separate one move from another. There is always one, the main first."""

from ginrummy.coach import counting, discards, draws, knocks, usefulness
from ginrummy.coach.facts import Fact
from ginrummy.coach.survey import Survey
from ginrummy.moves import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, TAKE, Move, card_of
from ginrummy.solver import best_discard


def merits(survey: Survey, move: Move, rival: Move | None) -> list[Fact]:
    """What speaks for `move`, above all against `rival`."""
    view, kind = survey.view, move.kind
    if kind == BIG_GIN:
        return [_big_gin(survey)]
    if kind == DRAW or kind == PASS:
        return [Fact("forced")] if view.must_draw else _for_leaving(survey)
    card = card_of(move)
    if kind == TAKE:
        return draws.for_take(survey, card)
    other = rival.card if rival is not None and rival.kind == DISCARD else None
    if kind == KNOCK:
        return knocks.for_knock(survey, card, card if other is None else other)
    if rival is not None and rival.kind == KNOCK:
        return knocks.for_playing_on(survey, card, card_of(rival))
    return [discards.for_discard(survey, card, other), *usefulness.outlook(survey, card)]


def drawbacks(survey: Survey, move: Move, better: Move) -> list[Fact]:
    """What speaks against `move`, where `better` was possible."""
    kind = move.kind
    if kind == TAKE:
        return _for_leaving(survey)
    if kind == DRAW or kind == PASS:
        return draws.for_take(survey, card_of(better))
    if better.kind == BIG_GIN or kind == BIG_GIN:
        return [_big_gin(survey)]
    card, other = card_of(move), card_of(better)
    if better.kind == KNOCK:
        if survey.left[other] == 0 and (kind == DISCARD or survey.left[card] > 0):
            view = survey.view
            return [Fact("gin-missed", card=other, bonus=view.rules.gin_bonus * view.stakes)]
        if kind == KNOCK:
            return [knocks.between_knocks(survey, card, other)]
        return [as_missed_win(fact) for fact in knocks.for_knock(survey, other, card)]
    if kind == KNOCK:
        return knocks.for_playing_on(survey, other, card)
    return [discards.against_discard(survey, card, other)]


def as_missed_win(fact: Fact) -> Fact:
    """Rewords a sure win for use against another move, where it must name its knock."""
    return Fact("win-missed", **fact.slots) if fact.kind == "wins-surely" else fact


def _big_gin(survey: Survey) -> Fact:
    return Fact("big-gin", bonus=survey.view.rules.big_gin_bonus * survey.view.stakes)


def _for_leaving(survey: Survey) -> list[Fact]:
    view = survey.view
    card = survey.view.pile[-1]
    if not view.must_knock:
        return [draws.against_take(survey, card), draws.for_draw(survey)]
    discard, left = best_discard([*survey.hand, card], card)
    if left > view.limit:
        return [Fact("last-no-knock", card=card)]
    return [counting.odds(survey, discard)] if left else [Fact("take-gin", card=card).incidental()]
