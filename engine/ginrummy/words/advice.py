"""The coach's sentences: hints, reasons and tips, built round the clauses of `reasons`."""

from ginrummy.moves import KNOCK, TAKE
from ginrummy.words.moves import NOUN, ORDER, VERB, move_words, named, subject
from ginrummy.words.reasons import clauses
from ginrummy.words.voice import Voice, capital, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach.advice import Option
    from ginrummy.coach.facts import Fact
    from ginrummy.view import View

_WORTH_MORE = {
    "outs": "the chance of a group with {card} is worth more",
    "gin": "keeping {card} leaves more ways to gin",
    "danger": "{card} is more likely to help {they}",
}
_KEPT_FOR = {
    "outs": "for its chance of a group",
    "gin": "for its chance of gin",
    "danger": "as the riskier discard",
}
# What a reason against a move starts with, by the kind of its first fact.
_OBJECTIONS = {
    "Worth keeping": ["in-meld", "waits", "waits-one", "waits-many", "gin-fewer", "gin-none"],
    "Risky": ["feeds", "feeds-surely", "open", "more-ways", "undercut-risk", "undercut-brief"],
    "Waiting pays": ["gin-wait", "can-undercut", "small-win"],
}
_PASSES_UP = {TAKE: "This passes up a useful card", KNOCK: "This passes up a good knock"}
_COSTS = ["{Played:as} {~costs|cost} {about:as}", "{Played:as} {~gives|gave} away {about:as}"]
_BETTER = [
    "{Better:as} {~is|was} better.",
    "The coach {~prefers|preferred} {better:as}.",
    "The best move {~is|was} {better:as}.",
]
_NO_ONE_THING = "no one thing decides it, but over the whole hand nothing does much better"
_CLOSE = ["No one thing decides it, but over the whole hand {better:as} comes out ahead"]


def about(cost: float) -> str:
    points = whole(cost)
    return "about 1 point" if points == 1 else f"about {points} points"


def because(lead: str, facts: "list[Fact]", voice: Voice, card: int | None) -> str:
    return f"{lead}: {clauses(facts, voice, card)}." if facts else lead + "."


def hint(option: "Option", voice: Voice) -> str:
    order = move_words(option, ORDER, voice, option.advice.rival(option))
    facts = option.merits()
    if not facts:
        return f"{order}: {_NO_ONE_THING}."
    return because(order, facts, voice, named(option))


def reason(option: "Option", voice: Voice) -> str:
    facts, card = option.facts, option.move.card
    if option.recommended:
        return capital(clauses(facts, voice, card) if facts else _NO_ONE_THING) + "."
    better = option.foil(option.advice.better_than(option))
    if not facts:
        return voice.say(_CLOSE, {"better": move_words(better, NOUN, voice, option)}) + "."
    for objection, kinds in _OBJECTIONS.items():
        if facts[0].kind in kinds:
            return because(objection, facts, voice, card)
    if better.move.kind != option.move.kind and better.move.kind in _PASSES_UP:
        return because(_PASSES_UP[better.move.kind], facts, voice, card)
    return capital(clauses(facts, voice, card)) + "."


def exception(thumb: "Option", pick: "Option", why: str, voice: Voice) -> str:
    """Why the hint leaves the rules of thumb."""
    usual = move_words(thumb, VERB, voice, pick)
    lead = (
        f"This hand is an exception. The rule of thumb would {usual},"
        f" but here that costs {about(thumb.cost)}"
    )
    facts = _untold(thumb.drawbacks(pick), pick)
    if not facts and why in _WORTH_MORE:
        return f"{lead}: {voice.say([_WORTH_MORE[why]], {'card': thumb.move.card})}."
    return because(lead, facts, voice, thumb.move.card)


def keeps_lowest(lowest: "Option", pick: "Option", why: str, told: bool, voice: Voice) -> str:
    """Why the hint keeps the card that leaves the fewest leftover points."""
    left = pick.advice.position.left
    card = lowest.move.card
    assert card is not None and pick.move.card is not None
    slots = {"card": card, "left": left[card], "kept": left[pick.move.card]}
    lead = voice.say(
        ["Discarding {card} would leave {left:left} rather than {kept:as}"]
        if slots["left"] < slots["kept"]
        else ["Discarding {card} would leave the same leftover points"],
        slots,
    )
    if why in _WORTH_MORE and lowest.cost < pick.cost + 0.5:
        return f"{lead}. The two are close in value, and the hint keeps it {_KEPT_FOR[why]}."
    if why not in _WORTH_MORE:
        close = lowest.cost - pick.cost < 1.0
        return lead + (
            ", and is about as good." if close else ", but over the whole hand it comes out behind."
        )
    facts = [] if told else _untold(lowest.drawbacks(pick), pick)[:1]
    if facts:
        return f"{lead}, but {clauses(facts, voice, card)}."
    return f"{lead}, but {voice.say([_WORTH_MORE[why]], slots)}."


def score_effect(plain: "Option", view: "View", voice: Voice) -> str:
    mine, theirs = view.score[view.seat], view.score[1 - view.seat]
    slots = {
        "move": move_words(plain, NOUN, voice, plain.advice.pick),
        "mine": view.rules.target - mine,
        "theirs": view.rules.target - theirs,
    }
    text = (
        "The score matters here: {you:need|needs} {mine:points} to win and {they:need|needs}"
        " {theirs:as}. {Move:as} would earn more points on average, but win the game less often."
    )
    return voice.say([text], slots)


def comparison(played: "Option", better: "Option", cost: float, voice: Voice) -> str:
    """What a move costs and why, then the move to make instead."""
    slots = {
        "played": move_words(played, NOUN, voice, better),
        "better": move_words(better, NOUN, voice, played),
        "about": about(cost),
    }
    lead = voice.say(_COSTS, slots)
    return (
        because(lead, played.drawbacks(better), voice, subject(played))
        + " "
        + voice.say(_BETTER, slots)
    )


def own_melds(fact: "Fact", cost: float, voice: Voice) -> str:
    lead = voice.say(
        ["{Your} own choice of groups {~costs|cost} {about:as}"], {"about": about(cost)}
    )
    return because(lead, [fact], voice, None)


def _untold(facts: "list[Fact]", pick: "Option") -> "list[Fact]":
    """The facts, unless the hint has already made their point."""
    told = pick.merits()
    for fact in facts:
        card = fact.slots.get("card")
        for other in told:
            same = fact.kind == other.kind and card == other.slots.get("card")
            if same or (card is not None and card == other.slots.get("other")):
                return []
    return facts
