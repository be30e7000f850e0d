"""Why one discard is better than another.

The values come from Expert's nets, which give no reasons. So the two cards are compared on a few
plain aspects, and the reason is the aspect that weighs most in the better one's favour.
"""

from ginrummy.bots.basics import partners
from ginrummy.cards import RANK, VALUE, Card, without
from ginrummy.coach.facts import APART, WHILE, Fact
from ginrummy.coach.survey import Survey, meld_of
from ginrummy.melds import melds_with

MELD, GIN, OUTS, DANGER, POINTS = "meld", "gin", "outs", "danger", "points"
MANY = 4  # from this many cards on, a sentence counts them
NOTABLY_MORE = 4  # deadwood that is a reason in itself


def aspect(survey: Survey, better: Card, worse: Card) -> str:
    """What speaks most for discarding `better` and keeping `worse`; "" if nothing does."""
    if survey.last_turn:
        return ""
    left, reading = survey.left, survey.reading
    if survey.breaks(worse) and not survey.breaks(better) and not survey.is_loose(worse):
        return MELD
    # Roughly what each is worth in points, by a linear fit to Expert's values.
    late, in_range = reading.progress, left[better] <= survey.view.limit < left[worse]
    waits = survey.likely(survey.waits(worse)) - survey.likely(survey.waits(better))
    weights = {
        GIN: 3.0 * (len(survey.gins(better)) - len(survey.gins(worse))),
        OUTS: (1.2 + 0.4 * late) * waits if survey.waits(worse) else 0.0,
        DANGER: (8.0 + 3.0 * late) * (reading.danger(worse) - reading.danger(better)),
        POINTS: (0.15 + 0.3 * late) * (left[worse] - left[better]) + (2.5 if in_range else 0.0),
    }
    if weights[GIN] > 0.0:
        weights[GIN] = max(weights[GIN], weights[OUTS] + 0.01)  # the same cards, and a better story
    top, most = "", 0.1
    for name in (GIN, OUTS, DANGER, POINTS):
        if weights[name] > most:
            top, most = name, weights[name]
    return top


def for_discard(survey: Survey, card: Card, rival: Card | None) -> list[Fact]:
    """The case for discarding `card` rather than `rival`."""
    if survey.last_turn:
        return [Fact("last-discard")]
    if survey.left[card] == 0:
        return [Fact("keeps-gin", card=card)]
    why = "" if rival is None else aspect(survey, card, rival)
    plain = _plain_case(survey, card)
    # Where the card is the dearer of the two, that is half of the story.
    dearer = rival is not None and survey.left[card] < survey.left[rival]
    high = plain[:1] if dearer and _is_highest(survey, card) else []
    if rival is not None and why == GIN:
        return [*high, _gin_outs(survey, card)]
    if rival is not None and why == DANGER:
        return high + _danger(survey, card, rival, True)
    if rival is None or why in ("", MELD):
        return plain
    tempting = survey.left[rival] <= survey.left[card]
    if why == OUTS and not high and (tempting or survey.waits(card)):
        return [use(survey, card), _keeps(survey, rival).after(WHILE)]
    if why == POINTS and not _is_highest(survey, card):
        if _is_highest_stray(survey, card):
            return [Fact("highest-stray", card=card)]
        return [*plain, _left("sheds", survey, card, rival)]
    return plain


def against_discard(survey: Survey, card: Card, better: Card) -> list[Fact]:
    """The case against discarding `card` rather than `better`. Empty where nothing stands out."""
    why = aspect(survey, better, card)
    if why == GIN and survey.left[card] == 0:
        return []
    if why == MELD:
        return [Fact("in-meld", card=card, meld=meld_of(card, survey.melding.melds))]
    if why == GIN:
        gins = survey.gins(card)
        lost = Fact("gin-fewer", card=card, outs=gins) if gins else Fact("gin-none", card=card)
        return [lost, Fact("gin-instead", card=better, outs=survey.gins(better)).after(WHILE)]
    if why == OUTS:
        return [_keeps(survey, card), use(survey, better).after(WHILE)]
    if why == DANGER:
        risk, more = _danger(survey, better, card, False), _more(survey, card, better)
        if more < NOTABLY_MORE:
            return risk
        return [risk[0], Fact("also-more", card=card, other=better, more=more).after(APART)]
    if why == POINTS:
        if survey.is_loose(better) and survey.is_loose(card) and not survey.waits(better):
            return [Fact("keeps-high", card=card, other=better, more=_more(survey, card, better))]
        return [_left("keeps-more", survey, card, better)]
    return []


def use(survey: Survey, card: Card) -> Fact:
    """How little the card does for the hand."""
    if not survey.is_loose(card):
        meld = meld_of(card, survey.melding.melds)
        if not survey.breaks(card) and len(meld) > 3 and _is_spare(card, meld):
            return Fact("spare", card=card, meld=meld)
        return Fact("in-meld", card=card, meld=meld)
    waits, mates = survey.waits(card), survey.mates(card)
    if waits:
        held = survey.likely(waits) < 0.55 * len(waits)
        return Fact("blocked" if held else "thin", card=card, outs=waits)
    if not mates:
        return Fact("stray", card=card)
    thirds = [
        third for pair in melds_with(card) for third in pair if pair[0] + pair[1] - third in mates
    ]
    held = sorted(set([third for third in thirds if third in survey.hand]))
    if held:
        return Fact("tied-up", card=card, held=held)
    return Fact("dead", card=card, partners=mates, gone=sorted(set(thirds)))


def _is_spare(card: Card, meld: list[Card]) -> bool:
    return RANK[meld[0]] == RANK[meld[1]] or card == meld[0] or card == meld[-1]


def _plain_case(survey: Survey, card: Card) -> list[Fact]:
    """The case that needs no rival: the card counts for much and does little."""
    little = use(survey, card)
    if not survey.is_loose(card):
        return [little] if little.kind == "spare" else []
    loose = without(survey.melding.leftover, _taken(survey))
    if loose == [card]:
        return [Fact("only-leftover", card=card)]
    if not _is_highest(survey, card):
        return [little]
    if len(survey.waits(card)) >= 3 and survey.left[card] == min(survey.left.values()):
        return [Fact("least", card=card, left=survey.left[card])]
    alone = [VALUE[other] for other in survey.melding.leftover].count(VALUE[card]) == 1
    high = Fact("highest" if alone else "joint-highest", card=card, value=VALUE[card])
    return [high, little] if len(survey.waits(card)) < 3 else [high]


def _taken(survey: Survey) -> list[Card]:
    return [] if survey.view.taken is None else [survey.view.taken]


def _is_highest(survey: Survey, card: Card) -> bool:
    leftover = survey.melding.leftover
    return card in leftover and VALUE[card] == VALUE[leftover[-1]]


def _is_highest_stray(survey: Survey, card: Card) -> bool:
    leftover = survey.melding.leftover
    strays = [loose for loose in leftover if not survey.waits(loose)]
    return card in strays and not [stray for stray in strays if VALUE[stray] > VALUE[card]]


def _keeps(survey: Survey, card: Card) -> Fact:
    """How much the card does for the hand."""
    waits = survey.waits(card)
    if len(waits) >= 3:
        return Fact("waits-many", card=card, outs=waits)
    for mate in survey.mates(card):
        pairs = [sorted([mate, out]) for out in waits]
        if not [pair for pair in pairs if pair not in melds_with(card)]:
            return Fact("waits", card=card, outs=waits, partners=[mate])
    return Fact("waits-one", card=card, outs=waits)


def _more(survey: Survey, card: Card, other: Card) -> int:
    return survey.left[card] - survey.left[other]


def _left(kind: str, survey: Survey, card: Card, other: Card) -> Fact:
    left = survey.left
    return Fact(kind, card=card, left=left[card], other=other, other_left=left[other])


def _gin_outs(survey: Survey, card: Card) -> Fact:
    gins = survey.gins(card)
    return Fact("gin-outs-many" if len(gins) >= MANY else "gin-outs", card=card, outs=gins)


def _danger(survey: Survey, safe: Card, risky: Card, safe_first: bool) -> list[Fact]:
    good, bad = safety(survey, safe), threat(survey, risky)
    if safe_first and bad:
        return [Fact("avoids", card=safe, other=risky, took=bad.slots["took"])]
    few, many = len(survey.hidden_pairs(safe)), len(survey.hidden_pairs(risky))
    counts = not good and few < many  # nothing shown by the opponent, but the cards tell
    if safe_first and counts:
        return [Fact("fewer-ways", card=safe, ways=few, other=risky, other_ways=many)]
    if safe_first:
        return [good or Fact("safer", card=safe, other=risky)]
    if bad:
        return [bad]
    if counts:
        return [Fact("more-ways", card=risky, ways=many, other=safe, other_ways=few)]
    return [Fact("open", card=risky, other=safe)] + ([good.after(APART)] if good else [])


def threat(survey: Survey, card: Card) -> Fact | None:
    """What the opponent has shown that makes this card a risk."""
    known, pairs = survey.view.known, survey.hidden_pairs(card)
    for pair in pairs:
        if pair[0] in known and pair[1] in known:
            return Fact("feeds-surely", card=card, took=pair)
    took = [held for held in known if [pair for pair in pairs if held in pair]]
    return Fact("feeds", card=card, took=took) if took else None


def safety(survey: Survey, card: Card) -> Fact | None:
    """What shows that the opponent is unlikely to want this card."""
    pairs, reading = survey.hidden_pairs(card), survey.reading
    if not pairs:
        return Fact("safe-dead", card=card)
    if threat(survey, card) or reading.danger(card) > 0.2:
        return None
    for kind, signs in (("safe-thrown", reading.thrown), ("safe-passed", reading.passed)):
        near = [other for other in partners(card, signs) if abs(other - card) != 2]
        if near:
            return Fact(kind, card=card, shown=near[-2:])
    return Fact("safe-few", card=card, pair=pairs[0]) if len(pairs) == 1 else None
