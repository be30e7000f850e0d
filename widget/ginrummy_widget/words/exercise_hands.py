"""Questions that the rules alone can answer: what each asks, and why an answer is so."""

from ginrummy.cards import VALUE, Card, label
from ginrummy.melds import Melding
from ginrummy.rules import Rules
from ginrummy.scoring import KNOCK_WIN, UNDERCUT, Showdown
from ginrummy.words.hands import leftover_points, meld_name
from ginrummy.words.players import Player
from ginrummy.words.showdown import headline, the_sum
from ginrummy_widget.words import counted, listed
from ginrummy_widget.words.board import sentence
from ginrummy_widget.words.exercise import the


def _left(deadwood: int) -> str:
    return leftover_points(deadwood) if deadwood else "no leftover points"


def _is(cards: list[Card]) -> str:
    return "is" if len(cards) == 1 else "are"


def knocking(left: int, rules: Rules) -> str:
    limit = rules.knock_limit
    if left == 0:
        return "That is gin."
    if limit == 0:
        return "Under these rules only gin ends the deal."
    if left > limit:
        return f"That is too many to knock, which takes {limit} or less."
    if rules.oklahoma:
        return "Whether you can knock depends on the first face-up card."
    return f"That is {limit} or less, so you can knock."


# Groups.

FIND_GROUPS = "Pick every card that belongs in a group, then check."
A_GROUP_IS_HERE = "There is a group here. Look for three of a rank, or three in a row in one suit."
MORE_IN_GROUPS = "Good so far, but more of these cards belong in groups."


def in_no_group(strays: list[Card]) -> str:
    return (
        f"Among the cards you picked, {the(strays)} {_is(strays)} in no group. A group is "
        "three or four of a rank, or three or more in a row in one suit."
    )


def groups_better(left: int) -> str:
    return f"That works, and leaves {_left(left)}. Another way to group them leaves fewer."


def groups_found(melding: Melding, full_hand: bool) -> str:
    found = [
        f"the {meld_name(meld)} {' '.join([label(one) for one in meld])}" for meld in melding.melds
    ]
    text = f"This hand holds {listed(found)}." if found else "This hand has no group yet."
    if not melding.leftover:
        return text + (" Nothing is left over: that is gin." if full_hand else "")
    return f"{text} That leaves {the(melding.leftover)}: {_left(melding.deadwood)}."


# Counting.

COUNT = "How many leftover points does this hand have?"
HOW_TO_COUNT = (
    "Add up the cards outside the groups. An ace is 1, a jack, queen or king is 10, "
    "and every other card is its number."
)
PICTURES_ARE_TEN = "A jack, a queen and a king each count 10, not 11, 12 and 13."
ACES_ARE_ONE = "An ace is always low: it counts 1."
NOT_THE_CARDS = "That is how many cards are left over. Add up their points."
GROUPS_ARE_FREE = "Cards in groups count nothing."


def overlooked(meld: list[Card]) -> str:
    return f"You counted {the(meld)}, but they make a {meld_name(meld)}. {GROUPS_ARE_FREE}"


def the_count(melding: Melding, rules: Rules | None) -> str:
    """With `rules`, it is a full hand, which may be able to knock."""
    parts = [GROUPS_ARE_FREE] if melding.melds else []
    if len(melding.leftover) == 1:
        parts.append(sentence(f"{the(melding.leftover)} counts {melding.deadwood}"))
    elif melding.leftover:
        terms = " + ".join([str(VALUE[one]) for one in melding.leftover])
        parts.append(f"{terms} = {melding.deadwood}.")
    return " ".join(parts + ([knocking(melding.deadwood, rules)] if rules else []))


# The lowest discard.

LOWEST_DISCARD = "You hold 11 cards. Which discard leaves the fewest leftover points?"


def without_card(card: Card, left: int) -> str:
    return f"Without the {label(card)} you have {_left(left)}."


def discard_better(least: int) -> str:
    return f"Another discard leaves only {least}." if least else "Another discard gives gin."


# Adding cards, and the score.

NOTHING_ON_GIN = "Your opponent has gin, and nothing can be added to a gin hand."


def lay_off(gin: bool) -> str:
    did = "gone gin. Pick any" if gin else "knocked. Pick the"
    return f"Your opponent has {did} cards to add to their groups, then check."


def misfits(cards: list[Card]) -> str:
    return (
        f"You cannot add {the(cards)}. A card must be the fourth of their set, "
        "or carry on their run without a gap."
    )


def lay_off_better(left: int, least: int) -> str:
    return f"That leaves you {_left(left)}. You can get down to {least}."


def laid_off(cards: list[Card], left: int) -> str:
    if cards:
        return f"Adding {the(cards)} leaves you {_left(left)}."
    return f"You add none, and have {_left(left)}."


def outcome(showdown: Showdown, players: list[Player]) -> str:
    return f"{headline(showdown, players)} ({the_sum(showdown)})."


def score(knocker: Player, gin: bool) -> str:
    did = knocker.verb("have", "has") + (" gone gin" if gin else " knocked")
    return f"{knocker.title} {did}. How many points does the winner score?"


def how_to_score(showdown: Showdown) -> str:
    bonus = f", and a bonus of {showdown.bonus}" if showdown.bonus else ""
    if showdown.outcome == KNOCK_WIN:
        text = "The knocker has the lower count, and scores the difference between the two counts."
    elif showdown.outcome == UNDERCUT:
        text = (
            "The knocker’s count is not the lower, so this is an undercut. "
            f"The other player scores the difference{bonus}."
        )
    else:
        text = f"Gin scores all the other player’s leftover points{bonus}."
    return text + " A spade was the first face-up card, so it is doubled." * (showdown.stakes > 1)


# Outs.

FIND_OUTS = "Pick every card that could still come, and would make or lengthen a group."
COUNT_OUTS = "How many cards could still come that would make or lengthen a group?"
NO_OUTS = "No card that could still come would make or lengthen a group."


def no_help(cards: list[Card]) -> str:
    return sentence(f"{the(cards)} would not put any more of your points into groups")


def gone(cards: list[Card]) -> str:
    it = "it" if len(cards) == 1 else "they"
    return sentence(f"{the(cards)} would fit, but {it} {_is(cards)} no longer in the draw pile")


def outs_missing(count: int, near: list[Card]) -> str:
    return f"You have missed {counted(count, 'card')}. Look again at {the(near)}."


def too_few_outs(ways: list[list[Card]]) -> str:
    lots = "; ".join([" ".join([label(card) for card in way]) for way in ways])
    return f"There are more. Count what would join {'each of these: ' * (len(ways) > 1)}{lots}."


TOO_MANY_OUTS = (
    "There are fewer. A card must make three of a rank or three in a row, or lengthen a group, "
    "and each card counts once."
)


def outs_found(ways: list[tuple[list[Card], list[Card]]], count: int) -> str:
    """Each way is the cards held, and the outs that join them."""
    if not count:
        return NO_OUTS
    parts = [sentence(f"{the(outs, 'or')} would join {the(held)}") for held, outs in ways]
    return " ".join([*parts, f"That is {counted(count, 'out')}."])


# Remembering.

WHICH_TAKEN = "Pick every card that your opponent took and still holds, then check."


def left_lying(cards: list[Card]) -> str:
    return f"They left {the(cards)} lying."


def discarded(cards: list[Card]) -> str:
    return f"They discarded {the(cards)}."


def more_taken(count: int, some_found: bool) -> str:
    return f"They hold {counted(count, 'more card' if some_found else 'card')} that they took."


def taken(cards: list[Card]) -> str:
    return f"They hold {the(cards)}. Cards of the same rank, or close by in suit, may help them."


# An author's own answers.


def answer_is(text: str) -> str:
    return f"The answer is {text.rstrip('.')}."
