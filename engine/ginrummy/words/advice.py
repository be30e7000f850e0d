"""The coach's sentences: hints, reasons and tips, built round the clauses of `reasons`."""

from ginrummy.cards import RANK, RANK_NAMES, SUIT, SUIT_NAMES, without
from ginrummy.moves import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, TAKE, Move
from ginrummy.words.reasons import clauses
from ginrummy.words.voice import Voice, capital, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach.advice import Option
    from ginrummy.coach.facts import Fact
    from ginrummy.view import View

GIN, PLAY_ON, WAIT, MUST_DRAW = "gin", "play-on", "wait", "must-draw"
# Each move as an order, as a verb after "would", and as a noun.
_MOVES = {
    PASS: ["Pass on {card}", "pass", "passing"],
    DRAW: ["Leave {card} and draw", "leave {card} and draw", "leaving {card}"],
    MUST_DRAW: ["Draw from the draw pile", "draw", "drawing"],
    TAKE: ["Take {card}", "take {card}", "taking {card}"],
    DISCARD: ["Discard {card}", "discard {card}", "discarding {card}"],
    PLAY_ON: [
        "Discard {card} and play on",
        "discard {card} and play on",
        "discarding {card} and playing on",
    ],
    WAIT: ["Discard {card} and play on", "play on", "playing on"],
    KNOCK: ["Knock with {card}", "knock with {card}", "knocking with {card}"],
    GIN: ["Knock with {card} for gin", "go gin with {card}", "going gin with {card}"],
    BIG_GIN: ["Declare Big Gin", "declare Big Gin", "declaring Big Gin"],
}
ORDER, VERB, NOUN = 0, 1, 2
_WORTH_MORE = {
    "outs": "its chance of making a group is worth more",
    "gin": "keeping it leaves more ways to gin",
    "danger": "it is more likely to help {they}",
    "room": "it has the better chance of growing into a group",
}
_KEPT_FOR = {
    "outs": "for its chance of a group",
    "gin": "for its chance of gin",
    "danger": "as the riskier discard",
    "room": "for its chance of a group",
}
_COSTS = ["{Played:as} {~costs|cost} {about:as}", "{Played:as} {~gives|gave} away {about:as}"]
_BETTER = [
    "{Better:as} {~is|was} better.",
    "The coach {~prefers|preferred} {better:as}.",
    "The best move {~is|was} {better:as}.",
]
_CLOSE = ["No one thing decides it, but over the whole hand {better:as} comes out ahead"]


def move_words(option: "Option", form: int, voice: Voice, against: "Option | None" = None) -> str:
    """The move in words. A discard weighed against a knock is playing on."""
    move = option.move
    kind = move.kind
    if kind == KNOCK and move.card is not None and option.advice.position.left[move.card] == 0:
        kind = GIN
    elif kind == DISCARD and against is not None and against.move.kind == KNOCK:
        kind = WAIT if against.move.card == move.card else PLAY_ON
    elif kind == DRAW and option.advice.view.must_draw:
        kind = MUST_DRAW
    return voice.say([_MOVES[kind][form]], {"card": named(option)})


def named(option: "Option") -> int | None:
    """The card that the move's words name: for a draw or a pass, the one left lying."""
    move = option.move
    return option.advice.view.upcard if move.kind in (DRAW, PASS) else move.card


def subject(option: "Option") -> int | None:
    """The same for the move as a noun: "passing" names no card."""
    return None if option.move.kind == PASS else named(option)


def move_name(move: Move) -> str:
    """A move as a label: `Discard the 9♣`."""
    if move.kind in (DRAW, PASS):
        return "Pass" if move.kind == PASS else _MOVES[MUST_DRAW][ORDER]
    return Voice().say([_MOVES[move.kind][ORDER]], {"card": move.card})


def about(cost: float) -> str:
    points = whole(cost)
    return "about 1 point" if points == 1 else f"about {points} points"


def because(lead: str, facts: "list[Fact]", voice: Voice, card: int | None) -> str:
    return f"{lead}: {clauses(facts, voice, card)}." if facts else lead + "."


def hint(option: "Option", voice: Voice) -> str:
    order = move_words(option, ORDER, voice, option.advice.rival(option))
    facts = option.merits()
    if not facts:
        return (
            order + ": no one thing decides it, but over the whole hand nothing does much better."
        )
    return because(order, facts, voice, named(option))


def reason(option: "Option", voice: Voice) -> str:
    facts = option.facts
    if facts:
        return capital(clauses(facts, voice, option.move.card)) + "."
    if option.recommended:
        return "No one thing decides it, but over the whole hand nothing does much better."
    better = option.advice.better_than(option)
    return voice.say(_CLOSE, {"better": move_words(better, NOUN, voice, option)}) + "."


def exception(thumb: "Option", pick: "Option", why: str, voice: Voice) -> str:
    """Why the hint leaves the rules of thumb."""
    usual = move_words(thumb, VERB, voice, pick)
    lead = f"This hand is an exception. The rule of thumb would {usual}, but here that costs {about(thumb.cost)}"
    facts = _untold(thumb.drawbacks(pick), pick)
    if not facts and why in _WORTH_MORE:
        return f"{lead}: {voice.say([_WORTH_MORE[why]])}."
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
            ", and is about as good. The hint follows the rule of thumb."
            if close
            else ", but over the whole hand it comes out behind."
        )
    facts = [] if told else _untold(lowest.drawbacks(pick), pick)[:1]
    if facts:
        return f"{lead}, but {clauses(facts, voice, card)}."
    return f"{lead}, but {voice.say([_WORTH_MORE[why]])}."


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
        for other in told:
            same_card = fact.slots.get("card") == other.slots.get("card")
            if (
                (same_card and fact.kind == other.kind)
                or other.kind == "avoids"
                or (fact.kind, other.kind) == ("open", "safer")
            ):
                return []
    return facts


NEWS = {
    "take": [
        "{They} took {card}. Be careful with {risky:and}, which could join the same group.",
        "{They} took {card}, probably for a group. That makes {risky:and} risky to discard.",
    ],
    "take-unheld": [
        "{They} took {card}, probably for a group. None of {your} leftover cards fits it, but if {you:draw|draws} {near:as}, think twice before discarding it.",
    ],
    "take-harmless": [
        "{They} took {card}. From the cards already seen, nothing that {you} could discard is likely to go with it."
    ],
    KNOCK: [
        "{They} knocked, which ends the deal. Unless it is gin, {your} leftover cards may be added to the groups shown before the two counts are compared."
    ],
    BIG_GIN: [
        "{They} declared Big Gin: all eleven cards are in groups, and nothing can be added to them."
    ],
}


def kinds_of_card(cards: list[int], taken: int) -> str:
    """Cards near the one taken, in few words: `another seven, or the 6♥ or 8♥`."""
    same_rank = [card for card in cards if RANK[card] == RANK[taken]]
    same_suit = without(cards, same_rank)
    parts = ["another " + RANK_NAMES[RANK[taken]]] if same_rank else []
    if len(same_suit) > 2:
        parts.append("a nearby " + SUIT_NAMES[SUIT[taken]][:-1])
    elif same_suit:
        parts.append(Voice().say(["{cards:or}"], {"cards": same_suit}))
    return " or ".join(parts)
