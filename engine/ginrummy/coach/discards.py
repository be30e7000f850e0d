"""Why one discard is better than another.

The values come from Expert's nets, which give no reasons. So the two cards are compared on a few
plain aspects, and the reason is the aspect that weighs most in the better one's favour.
"""

from ginrummy.cards import VALUE, Card
from ginrummy.coach import risks, usefulness
from ginrummy.coach.facts import Fact
from ginrummy.coach.survey import Survey

MELD, GIN, OUTS, DANGER, POINTS, PAIRING = "meld", "gin", "outs", "danger", "points", "pairing"
LEAST_WEIGHT = 0.1  # in points: an aspect that weighs less is no reason
MORE_MATES = 2


def aspect(survey: Survey, better: Card, worse: Card) -> str:
    """What speaks most for discarding `better` and keeping `worse`; "" if nothing does."""
    left, reading = survey.left, survey.reading
    risk = reading.danger(worse) - reading.danger(better)
    if survey.last_turn:
        return DANGER if risk > 0.0 and not survey.ends_void else ""
    if survey.breaks(worse) and not survey.breaks(better) and not survey.is_loose(worse):
        return MELD
    # Roughly what each is worth in points, by a linear fit to Expert's values.
    late = reading.progress
    in_range = left[better] <= survey.view.limit < left[worse]
    waits = survey.likely(survey.waits(worse)) - survey.likely(survey.waits(better))
    gins = len(survey.gins(better)) - len(survey.gins(worse)) if left[worse] else 0
    weights = {
        GIN: 3.0 * gins,
        OUTS: (1.2 + 0.4 * late) * waits if survey.waits(worse) else 0.0,
        DANGER: (8.0 + 3.0 * late) * risk,
        POINTS: (0.15 + 0.3 * late) * (left[worse] - left[better]) + (2.5 if in_range else 0.0),
    }
    if survey.no_draws:
        weights[GIN] = weights[OUTS] = 0.0
    if weights[GIN] > 0.0:
        weights[GIN] = max(weights[GIN], weights[OUTS] + 0.01)  # the same cards, and a better story
    top = ""
    most = LEAST_WEIGHT
    for name in (GIN, OUTS, DANGER, POINTS):
        if weights[name] > most:
            top = name
            most = weights[name]
    if not top and survey.is_loose(worse) and survey.is_loose(better):
        more = usefulness.possible_partners(survey, worse) - usefulness.possible_partners(
            survey, better
        )
        return PAIRING if more >= MORE_MATES else ""
    return top


def for_discard(survey: Survey, card: Card, rival: Card | None) -> Fact:
    """What speaks for discarding `card` rather than `rival`. It is about `card`."""
    why = "" if rival is None else aspect(survey, card, rival)
    if rival is not None and why == DANGER:
        return risks.safer(survey, card, rival)
    if survey.last_turn:
        return last_discard(survey)
    if survey.left[card] == 0:
        return Fact("keeps-gin", card=card)
    if why == GIN or (not survey.no_draws and not survey.is_loose(card) and survey.gins(card)):
        return usefulness.gin_outs(survey, card)
    if rival is not None and why == PAIRING:
        return _pairing("fewer-mates", survey, card, rival)
    if why == POINTS and usefulness.is_highest(card, survey.melding.leftover):
        return Fact("highest", card=card, value=VALUE[card])
    if rival is not None and why == POINTS:
        return _left("sheds", survey, card, rival)
    if rival is not None and why == OUTS and usefulness.MOST_NAMED < len(survey.waits(card)):
        return Fact("leaves", card=card, left=survey.left[card])
    return usefulness.why_expendable(survey, card)


def for_keeping(survey: Survey, card: Card, instead: Card) -> Fact | None:
    """What speaks for keeping `card`, and discarding `instead`. It is about `card`."""
    why = aspect(survey, instead, card)
    if why == GIN:
        outs, fewer = survey.gins(instead), survey.gins(card)
        return Fact("for-gin", card=card, other=instead, outs=outs, fewer=fewer)
    if why == DANGER:
        return risks.riskier(survey, card, instead)
    if why == PAIRING:
        return _pairing("more-mates", survey, card, instead)
    if why == POINTS:
        return cheaper(survey, card, instead) or _left("keeps-more", survey, card, instead)
    return usefulness.why_useful(survey, card) if why else None


def against_discard(survey: Survey, card: Card, better: Card) -> Fact:
    """What speaks against discarding `card` rather than `better`."""
    if survey.left[card] == 0:
        return Fact("keeps-gin", card=card)
    found = for_keeping(survey, card, better)
    if found or survey.last_turn:
        return found or last_discard(survey).incidental()
    return (
        usefulness.why_useful(survey, card)
        or usefulness.why_expendable(survey, better).incidental()
    )


def cheaper(survey: Survey, card: Card, other: Card) -> Fact | None:
    """That one leftover card counts less than another."""
    if not (survey.is_loose(card) and survey.is_loose(other) and VALUE[card] < VALUE[other]):
        return None
    return Fact("cheaper", card=card, value=VALUE[card], other=other, other_value=VALUE[other])


def last_discard(survey: Survey) -> Fact:
    return Fact("last-discard" if survey.ends_void else "last-offer")


def _left(kind: str, survey: Survey, card: Card, other: Card) -> Fact:
    left = survey.left
    return Fact(kind, card=card, left=left[card], other=other, other_left=left[other])


def _pairing(kind: str, survey: Survey, card: Card, other: Card) -> Fact:
    mates, other_mates = (
        usefulness.possible_partners(survey, card),
        usefulness.possible_partners(survey, other),
    )
    return Fact(kind, card=card, mates=mates, other=other, other_mates=other_mates)
