"""What to say for a move: the hint, and each option's reason."""

from ginrummy.coach import discards
from ginrummy.coach.advice import TOSS_UP, Advice, Option
from ginrummy.coach.deeds import card_of, deed
from ginrummy.coach.discards import DANGER, GIN, OUTS
from ginrummy.coach.facts import Deed, Fact, Statement
from ginrummy.moves import DISCARD, KNOCK, TAKE

ABOUT_AS_GOOD = 1.0
_OBJECTIONS = {
    "worth-keeping": ["in-meld", "waits", "waits-one", "waits-many", "gin-fewer", "gin-none"],
    "risky": ["feeds", "feeds-surely", "open", "more-ways", "undercut-risk", "undercut-brief"],
    "waiting-pays": ["gin-wait", "can-undercut", "small-win"],
}


def deed_of(option: Option, against: Option | None) -> Deed:
    return deed(option.advice.survey, option.move, against.move if against else None)


def case_for(option: Option) -> Statement:
    move, facts = deed_of(option, option.advice.rival(option)), option.merits()
    return Statement("hint" if facts else "hint-overall", facts, move.card, move=move)


def hint(advice: Advice) -> list[Statement]:
    """The hint, then whatever else needs saying about it."""
    pick, usual, survey = advice.pick, advice.by_rules, advice.survey
    said = [case_for(pick)]
    if usual is not pick:
        said.append(_exception(usual, pick))
    lowest = advice.lowest()
    if pick.move.kind == DISCARD and lowest and lowest is not pick and lowest is not usual:
        card = card_of(lowest.move)
        # A fact about knocking with a card does not name it.
        told = any([one.is_about(card) and "chance" not in one.slots for one in said[0].facts])
        level = survey.left[card] == survey.left[card_of(pick.move)]
        if not (survey.last_turn or (told and level)):
            said.append(_keeps_lowest(lowest, pick, told))
    plain = advice.plain_best()
    if plain is not None:
        view = advice.view
        mine, theirs = [view.rules.target - view.score[seat] for seat in (view.seat, 1 - view.seat)]
        said.append(Statement("score", move=deed_of(plain, pick), mine=mine, theirs=theirs))
    return said


def reason(option: Option) -> Statement:
    facts, card = option.facts, option.move.card
    if option.recommended:
        return Statement("plain" if facts else "overall", facts, card)
    better = option.contrast(option.advice.better_than(option))
    if not facts:
        return Statement("behind-overall", better=deed_of(better, option))
    for objection, kinds in _OBJECTIONS.items():
        if facts[0].kind in kinds:
            return Statement(objection, facts, card)
    if better.move.kind != option.move.kind and better.move.kind in (TAKE, KNOCK):
        return Statement("passes-up-" + better.move.kind, facts, card)
    return Statement("plain", facts, card)


def _aspect(pick: Option, other: Option) -> str:
    """What speaks most for the pick against another discard."""
    if pick.move.kind != DISCARD or other.move.kind != DISCARD:
        return ""
    return discards.aspect(pick.advice.survey, card_of(pick.move), card_of(other.move))


def _exception(usual: Option, pick: Option) -> Statement:
    """Why the hint leaves the three rules."""
    facts, why = _untold(usual.drawbacks(pick), pick), _aspect(pick, usual)
    kind = "exception-" + why if not facts and why in (OUTS, GIN, DANGER) else "exception"
    card = usual.move.card
    return Statement(kind, facts, card, move=deed_of(usual, pick), cost=usual.cost, card=card)


def _keeps_lowest(lowest: Option, pick: Option, told: bool) -> Statement:
    """Why the hint keeps the card that leaves the least deadwood."""
    left, card, why = pick.advice.survey.left, card_of(lowest.move), _aspect(pick, lowest)
    facts = []
    if why not in (OUTS, GIN, DANGER):
        kind = "as-good" if lowest.cost - pick.cost < ABOUT_AS_GOOD else "behind"
    elif lowest.cost < pick.cost + TOSS_UP:
        kind = "close-" + why
    else:
        facts = [] if told else _untold(lowest.drawbacks(pick), pick)[:1]
        kind = "but" if facts else "but-" + why
    least, kept = left[card], left[card_of(pick.move)]
    kind = ("lowest-" if least < kept else "level-") + kind
    return Statement(kind, facts, card, card=card, left=least, kept=kept)


def _untold(facts: list[Fact], pick: Option) -> list[Fact]:
    """The facts, unless the hint has already made their point."""
    told = pick.merits()
    for fact in facts:
        card = fact.slots.get("card")
        for other in told:
            same = fact.kind == other.kind and card == other.slots.get("card")
            if same or (card is not None and card == other.slots.get("other")):
                return []
    return facts
