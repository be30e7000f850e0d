"""Why one discard is better than another.

The values come from Expert's nets, which give no reasons. So the two cards are compared on a few
plain aspects, and the reason is the aspect that weighs most in the better one's favour.
"""

from ginrummy.bots.basics import partners
from ginrummy.cards import RANK, VALUE, without
from ginrummy.coach.facts import Fact
from ginrummy.coach.position import Position, meld_of
from ginrummy.melds import melds_with

MELD, GIN, OUTS, DANGER, POINTS = "meld", "gin", "outs", "danger", "points"
MANY = 4  # from this many cards on, a sentence counts them
NOTABLY_MORE = 4  # deadwood that is a reason in itself


def aspect(position: Position, better: int, worse: int) -> str:
    """What speaks most for discarding `better` and keeping `worse`; "" if nothing does."""
    if position.last_turn:
        return ""
    left, reading = position.left, position.reading
    if position.breaks(worse) and not position.breaks(better) and not position.is_loose(worse):
        return MELD
    # Roughly what each is worth in points, by a linear fit to Expert's values.
    late, in_range = reading.progress, left[better] <= position.view.limit < left[worse]
    waits = position.likely(position.waits(worse)) - position.likely(position.waits(better))
    weights = {
        GIN: 3.0 * (len(position.gins(better)) - len(position.gins(worse))),
        OUTS: (1.2 + 0.4 * late) * waits if position.waits(worse) else 0.0,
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


def for_discard(position: Position, card: int, rival: int | None) -> list[Fact]:
    """The case for discarding `card` rather than `rival`."""
    if position.last_turn:
        return [Fact("last-discard")]
    if position.left[card] == 0:
        return [Fact("keeps-gin", card=card)]
    why = "" if rival is None else aspect(position, card, rival)
    plain = _plain_case(position, card)
    # Where the card is the dearer of the two, that is half of the story.
    dearer = rival is not None and position.left[card] < position.left[rival]
    high = plain[:1] if dearer and _is_highest(position, card) else []
    if rival is not None and why == GIN:
        return [*high, _gin_outs(position, card)]
    if rival is not None and why == DANGER:
        return high + _danger(position, card, rival, True)
    if rival is None or why in ("", MELD):
        return plain
    tempting = position.left[rival] <= position.left[card]
    if why == OUTS and not high and (tempting or position.waits(card)):
        return [use(position, card), _keeps(position, rival).after("while")]
    if why == POINTS and not _is_highest(position, card):
        if _is_highest_stray(position, card):
            return [Fact("highest-stray", card=card)]
        return [*plain, _left("sheds", position, card, rival)]
    return plain


def against_discard(position: Position, card: int, better: int) -> list[Fact]:
    """The case against discarding `card` rather than `better`. Empty where nothing stands out."""
    why = aspect(position, better, card)
    if why == GIN and position.left[card] == 0:
        return []
    if why == MELD:
        return [Fact("in-meld", card=card, meld=meld_of(card, position.melding.melds))]
    if why == GIN:
        gins = position.gins(card)
        lost = Fact("gin-fewer", card=card, outs=gins) if gins else Fact("gin-none", card=card)
        return [lost, Fact("gin-instead", card=better, outs=position.gins(better)).after("while")]
    if why == OUTS:
        return [_keeps(position, card), use(position, better).after("while")]
    if why == DANGER:
        risk, more = _danger(position, better, card, False), _more(position, card, better)
        if more < NOTABLY_MORE:
            return risk
        return [risk[0], Fact("also-more", card=card, other=better, more=more).after(";")]
    if why == POINTS:
        if position.is_loose(better) and position.is_loose(card) and not position.waits(better):
            return [Fact("keeps-high", card=card, other=better, more=_more(position, card, better))]
        return [_left("keeps-more", position, card, better)]
    return []


def use(position: Position, card: int) -> Fact:
    """How little the card does for the hand."""
    if not position.is_loose(card):
        meld = meld_of(card, position.melding.melds)
        if not position.breaks(card) and len(meld) > 3 and _is_spare(card, meld):
            return Fact("spare", card=card, meld=meld)
        return Fact("in-meld", card=card, meld=meld)
    waits, mates = position.waits(card), position.mates(card)
    if waits:
        held = position.likely(waits) < 0.55 * len(waits)
        return Fact("blocked" if held else "thin", card=card, outs=waits)
    if not mates:
        return Fact("stray", card=card)
    thirds = [
        third for pair in melds_with(card) for third in pair if pair[0] + pair[1] - third in mates
    ]
    held = sorted(set([third for third in thirds if third in position.hand]))
    if held:
        return Fact("tied-up", card=card, held=held)
    return Fact("dead", card=card, partners=mates, gone=sorted(set(thirds)))


def _is_spare(card: int, meld: list[int]) -> bool:
    return RANK[meld[0]] == RANK[meld[1]] or card == meld[0] or card == meld[-1]


def _plain_case(position: Position, card: int) -> list[Fact]:
    """The case that needs no rival: the card counts for much and does little."""
    little = use(position, card)
    if not position.is_loose(card):
        return [little] if little.kind == "spare" else []
    loose = without(position.melding.leftover, _taken(position))
    if loose == [card]:
        return [Fact("only-leftover", card=card)]
    if not _is_highest(position, card):
        return [little]
    if len(position.waits(card)) >= 3 and position.left[card] == min(position.left.values()):
        return [Fact("least", card=card, left=position.left[card])]
    alone = [VALUE[other] for other in position.melding.leftover].count(VALUE[card]) == 1
    high = Fact("highest" if alone else "joint-highest", card=card, value=VALUE[card])
    return [high, little] if len(position.waits(card)) < 3 else [high]


def _taken(position: Position) -> list[int]:
    return [] if position.view.taken is None else [position.view.taken]


def _is_highest(position: Position, card: int) -> bool:
    leftover = position.melding.leftover
    return card in leftover and VALUE[card] == VALUE[leftover[-1]]


def _is_highest_stray(position: Position, card: int) -> bool:
    leftover = position.melding.leftover
    strays = [loose for loose in leftover if not position.waits(loose)]
    return card in strays and not [stray for stray in strays if VALUE[stray] > VALUE[card]]


def _keeps(position: Position, card: int) -> Fact:
    """How much the card does for the hand."""
    waits = position.waits(card)
    if len(waits) >= 3:
        return Fact("waits-many", card=card, outs=waits)
    for mate in position.mates(card):
        pairs = [sorted([mate, out]) for out in waits]
        if not [pair for pair in pairs if pair not in melds_with(card)]:
            return Fact("waits", card=card, outs=waits, partners=[mate])
    return Fact("waits-one", card=card, outs=waits)


def _more(position: Position, card: int, other: int) -> int:
    return position.left[card] - position.left[other]


def _left(kind: str, position: Position, card: int, other: int) -> Fact:
    left = position.left
    return Fact(kind, card=card, left=left[card], other=other, other_left=left[other])


def _gin_outs(position: Position, card: int) -> Fact:
    gins = position.gins(card)
    return Fact("gin-outs-many" if len(gins) >= MANY else "gin-outs", card=card, outs=gins)


def _danger(position: Position, safe: int, risky: int, safe_first: bool) -> list[Fact]:
    good, bad = safety(position, safe), threat(position, risky)
    if safe_first and bad:
        return [Fact("avoids", card=safe, other=risky, took=bad.slots["took"])]
    few, many = len(position.hidden_pairs(safe)), len(position.hidden_pairs(risky))
    counts = not good and few < many  # nothing shown by the opponent, but the cards tell
    if safe_first and counts:
        return [Fact("fewer-ways", card=safe, ways=few, other=risky, other_ways=many)]
    if safe_first:
        return [good or Fact("safer", card=safe, other=risky)]
    if bad:
        return [bad]
    if counts:
        return [Fact("more-ways", card=risky, ways=many, other=safe, other_ways=few)]
    return [Fact("open", card=risky, other=safe)] + ([good.after(";")] if good else [])


def threat(position: Position, card: int) -> Fact | None:
    """What the opponent has shown that makes this card a risk."""
    known, pairs = position.view.known, position.hidden_pairs(card)
    for pair in pairs:
        if pair[0] in known and pair[1] in known:
            return Fact("feeds-surely", card=card, took=pair)
    took = [held for held in known if [pair for pair in pairs if held in pair]]
    return Fact("feeds", card=card, took=took) if took else None


def safety(position: Position, card: int) -> Fact | None:
    """What shows that the opponent is unlikely to want this card."""
    pairs, reading = position.hidden_pairs(card), position.reading
    if not pairs:
        return Fact("safe-dead", card=card)
    if threat(position, card) or reading.danger(card) > 0.2:
        return None
    for kind, signs in (("safe-thrown", reading.thrown), ("safe-passed", reading.passed)):
        near = [other for other in partners(card, signs) if abs(other - card) != 2]
        if near:
            return Fact(kind, card=card, shown=near[-2:])
    return Fact("safe-few", card=card, pair=pairs[0]) if len(pairs) == 1 else None
