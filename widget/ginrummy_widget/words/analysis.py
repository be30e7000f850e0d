"""Ask the coach. The player is "you", and their opponent "they"."""

from ginrummy.cards import Card, label
from ginrummy.moves import (
    BIG_GIN,
    DISCARD,
    DISCARDING,
    DRAW,
    DRAWING,
    KNOCK,
    PASS,
    SOUTH,
    TAKE,
    Move,
    MoveKind,
)
from ginrummy.words.moves import move_name
from ginrummy_widget.words import counted, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.deal import Deal

LOADING = "Loading the coach…"
WAY_IN, STEPS = "How to give the deal", "What you saw"
WAYS = {"table": "One position", "moves": "Turn by turn"}
STEP_NAMES = {
    "hand": "Hand",
    "up": "Face up",
    "discards": "Discards",
    "took": "They took",
    "table": "The rest",
    "moves": "Moves",
}
SET_UP = "Set-up"
PROMPTS = {
    "hand": "Tap your 10 cards, or 11 if you have picked one up.",
    "up": "Tap the face-up card.",
    "discards": "Tap any discards under it, oldest first.",
    "took": "Tap any face-up cards that they took and still hold.",
    "table": "Add what you know. All of this can be left out.",
}
UPCARD_AFTER_DRAW = "Tap the card that is face up now, if there is one."
DEALT_PROMPTS = {
    "hand": "Tap the cards that you were dealt.",
    "up": "Tap the first face-up card.",
    "table": "Say how the deal began.",
}
NEXT, ASK, UNDO, REVIEW = "Next", "Ask", "Undo", "Review your moves"
START_AGAIN, PUT_BACK = "Start again", "Put the cards back"
DEALT = ["I dealt", "They dealt"]
TAKEN, DREW, FIRST = "Face-up card just taken", "None: I drew", "First face-up card"
NUMBERS = {
    "stock": "Cards in the draw pile",
    "my-score": "Your score",
    "their-score": "Their score",
}
PLACES = {
    "hand": "in your hand",
    "up": "face up",
    "discards": "among the discards",
    "took": "in their hand",
}


def moved(card: Card, before: str, now: str) -> str:
    return f"The {label(card)} was {PLACES[before]}. Now it is {PLACES[now]}."


def discards(labels: list[str]) -> str:
    return "Discards, oldest first: " + " ".join(labels)


# Turn by turn.

SHOW_THEIRS = "The deal is over. To score it, tap the cards that they showed."
VOID = "The deal is over, with no winner."
UNDO_OR_MEND = "Change the cards back, or press Undo to go on from before that move."
MEND_FIRST = "Put this right first."
_DID = {
    PASS: "passed",
    TAKE: "took",
    DRAW: "drew",
    DISCARD: "discarded",
    KNOCK: "knocked",
    BIG_GIN: "had Big Gin",
}


def turn_prompt(deal: "Deal", knocking: bool) -> str:
    mine = deal.turn == SOUTH
    if deal.phase == DISCARDING and (knocking or deal.must_knock):
        return "Tap the card that you knock with." if mine else "They must knock with that card."
    if deal.phase == DISCARDING:
        return "Tap the card that you discard." if mine else "Tap the card that they discarded."
    if deal.phase == DRAWING and mine:
        return "Your turn. Tap the card that you pick up."
    if deal.phase == DRAWING:
        return "Their turn. If they drew from the draw pile, tap the card that they discarded."
    card = label(deal.pile[-1])
    if mine:
        return f"Your turn. Do you take the {card}{' to knock' * deal.must_knock}?"
    return f"Their turn. Did they take the {card}{' to knock' * deal.must_knock}?"


def move_button(deal: "Deal", kind: MoveKind) -> str:
    card = " " + label(deal.pile[-1]) if kind == TAKE else ""
    if deal.turn == SOUTH:
        return {TAKE: "Take", PASS: "Pass", KNOCK: "Knock", BIG_GIN: "Big Gin"}[kind] + card
    return _DID[kind].capitalize() + card


def _deed(move: Move, drew: bool = False) -> str:
    text = ("you " if move.seat == SOUTH else "they ") + "drew and " * drew + _DID[move.kind]
    if move.card is None:
        return text + " the face-up card" * (move.kind == TAKE)
    return f"{text}{' with' * (move.kind == KNOCK)} the {label(move.card)}"


def just_played(move: Move, drew: bool) -> str:
    return f"Last move: {_deed(move, drew)}."


# What cannot be. Each is a cause, with no capital or full stop.

FULL = {
    "hand": "a hand has 11 cards at most: tap one to take it out",
    "discards": "no deal has more discards than that",
    "took": "their hand is full: tap a card to take it out",
}
DEALT_TEN = "you were dealt 10 cards, not 11: take one out of your hand"
DEAL_IS_OVER = "the deal is over"
BOTH_PASSED = "you both passed that card, so this turn starts with a draw"
LINK_DAMAGED = "that link is cut short or damaged, so ask for it again"
LINK_TOO_NEW = "that link needs a newer version of this site"
LINK_TOO_LONG = "that link is too long to be a deal"


def take_or_pass(upcard: Card, last: bool) -> str:
    start = "the draw pile is used up, so" if last else "first"
    return f"{start} say whether the {label(upcard)} was taken or passed"


def cannot_have_drawn(card: Card, place: str) -> str:
    return f"the {label(card)} is {PLACES[place]}, so you cannot draw it"


def just_taken(card: Card) -> str:
    return f"the {label(card)} was just taken, so it cannot be discarded this turn"


def not_yours(card: Card) -> str:
    return f"the {label(card)} is not in your hand"


def not_theirs(card: Card, place: str) -> str:
    return f"the {label(card)} is {PLACES[place]}, so they cannot have had it"


def must_be_shown(card: Card) -> str:
    return f"they took the {label(card)} and never discarded it, so it must be among their cards"


def no_longer_fits(move: Move) -> str:
    return f"with these cards and rules, it cannot be that {_deed(move)}"


def not_a_number(name: str) -> str:
    return f"{NUMBERS[name].lower()}: give a whole number, or nothing"


def game_over(score: int, target: int) -> str:
    return f"with a score of {score}, a game to {target} is already over"


# The answer.

COACH, THINKING, WHY = "Coach", "Thinking…", "Why?"
LACKING = {
    "hand": "Tap in your hand and the face-up card, and the coach will say what it would do.",
    "up": "Give the face-up card. If you took the only one, say so under “The rest”.",
}
NOT_YOUR_TURN = "The coach speaks whenever it is your turn."
EVERY_MOVE, THEIR_CARDS = "What each move is worth", "What they probably hold"
THE_CHOICE, PLAY_ON = "(the coach's move)", "Play on against the computer"
ASSUMED = "What the coach had to assume"
ASSUMED_DRAWN = "The card that you picked up came from the draw pile."
ABOUT_VALUES_LATE = (
    "This near the end of the game, each number is the move's effect on winning it, in points. "
    "In a close call, the coach cannot be sure that the move is worse than the best."
)
MAPPED = {
    "yours": "yours",
    "gone": "discarded",
    "theirs": "they took it",
    "unseen": "unseen",
}


def discards_left_out(count: int) -> str:
    return (
        f"{count} discards are missing. The coach reads their hand from the discards, so add "
        "those that you remember before you trust it, above all on whether to knock."
    )


def stock_supposed(stock: int) -> str:
    return (
        f"Whether to knock turns on the draw pile, and these discards leave {stock} cards in it. "
        "If it has fewer, add the other discards."
    )


def gist(move: Move) -> str:
    return "Coach: " + move_name(move)


def more_moves(count: int) -> str:
    return counted(count, "more move")


def _per_cent(chance: float) -> str:
    return f"{5 * int(20 * chance + 0.5)}%"


def odds(chance: float) -> str:
    return f"{_per_cent(chance)} likely to be theirs"


def likeliest(cards: list[tuple[str, float]]) -> str:
    named = listed([f"{card}\u00a0{_per_cent(chance)}" for card, chance in cards])
    return f"The redder a card, the likelier they are to hold it. The likeliest: {named}."
