"""The status line: what just happened, what comes next, and why a move is refused."""

from ginrummy.cards import Card, label
from ginrummy.moves import DISCARD, DRAW, KNOCK, PASS, TAKE, Move
from ginrummy.words.players import Player
from ginrummy_widget.words.cards import leftover_points

YOU_PLATE, COMPUTER_PLATE, DEALER = "You", "Computer", "dealer"
TABLE, YOUR_HAND, LEFTOVER_POINTS = "Gin Rummy table", "Your hand", "Leftover points"
SUGGESTED, LIFTED = "suggested", "lifted"
SHUFFLING = "Shuffling…"

WAIT_FOR_DISCARD = "Wait for its discard."
GO_ON, GAME_OVER = "Go on when you are ready.", "The game is over."
PICK_A_MELD = "Pick a group's cards, then press Lock."
CHOOSE_KNOCK_CARD = "Choose the card to discard as you knock."
MUST_DRAW = "You both passed, so draw a card."
HAVE_BIG_GIN, HAVE_GIN = "All 11 cards are in groups: press Big Gin.", "You have gin! Press Gin."
LAST_KNOCK, LAST_DISCARD = "Last turn: knock, or nobody scores.", "Last turn: discard a card."
DISCARD_OR_KNOCK, CHOOSE_DISCARD = "Discard a card, or knock.", "Choose a card to discard."
TAKE_BACK_OR_INSIST = "Take it back, or play it anyway."

ONLY_TO_KNOCK = "The last discard can be taken only if it lets you knock. Otherwise, pass."
NOT_BIG_GIN = "Big Gin needs all 11 cards in groups."
DEAL_IS_OVER = "This deal is over."
FINISH_MELD = "Lock your group or press Cancel first."
ONLY_FIRST_PASSES = "Only the first face-up card of a deal can be passed."
BOTH_PASSED = "You both passed this card, so the turn starts with a draw from the pile."
PICK_UP_FIRST = "Pick up a card first. Then you discard one."
ALREADY_ELEVEN = "You already have 11 cards. Discard one."
TOO_FEW = "A group needs at least three cards."
NEITHER = "A set is all one rank and a run is all one suit. These cards are neither."
ACES_LOW = "Aces are low: a run can go ace, 2, 3, but an ace never follows a king."

DEALT = "New deal."
_DEEDS = {PASS: "passed", DRAW: "drew a card", KNOCK: "knocked"}


def dealt(dealer: Player) -> str:
    return f"{dealer.title} dealt."


def waiting_for(opponent: Player) -> str:
    return f"It is {opponent.possessive} turn."


def not_your_turn(opponent: Player) -> str:
    return f"It is {opponent.possessive} turn. Yours comes next."


def last_may_be_taken(opponent: Player) -> str:
    return f"Last turn: {opponent.name} may take your discard, but only to knock."


def their_turn(opponent: Player, moves: list[Move]) -> str:
    return f"{opponent.title} {' and '.join([_deed(move) for move in moves])}."


def _deed(move: Move) -> str:
    if move.card is not None and move.kind in (TAKE, DISCARD):
        return f"{'took' if move.kind == TAKE else 'discarded'} the {label(move.card)}"
    return _DEEDS.get(move.kind, "showed Big Gin")


def own_move(move: Move, meld_kind: str) -> str:
    """For a screen reader. `meld_kind` names the meld that a card picked up is in, if any."""
    if move.card is None:
        return "You passed." if move.kind == PASS else ""
    if move.kind in (DISCARD, KNOCK):
        return f"You discarded the {label(move.card)}."
    where = ", in a " + meld_kind if meld_kind else ""
    return f"You {'drew' if move.kind == DRAW else 'took'} the {label(move.card)}{where}."


def tap_again(card: Card, knocking: bool) -> str:
    return f"Tap the {label(card)} again to {'knock with' if knocking else 'discard'} it."


def take_or_pass(upcard: Card) -> str:
    return f"Take the face-up {label(upcard)}, or pass."


def draw_or_take(upcard: Card) -> str:
    return f"Draw a card, or take the {label(upcard)}."


def last_chance(upcard: Card, can_knock: bool) -> str:
    if can_knock:
        return f"Last chance: take the {label(upcard)} and knock, or pass."
    return f"The {label(upcard)} does not let you knock, so pass."


def opening_first(upcard: Card) -> str:
    return f"A deal starts with one choice: take the {label(upcard)}, or pass."


def just_taken(card: Card) -> str:
    return f"You just took the {label(card)}, so you must keep it until your next turn."


def leaves_too_much(card: Card | None, left: int, limit: int) -> str:
    """With no card, it speaks of the best one."""
    discard = "Your best discard" if card is None else "Discarding the " + label(card)
    needed = f"A knock needs {limit} or less." if limit else "In this deal only gin, at 0, will do."
    return f"{discard} leaves {leftover_points(left)}. {needed}"


def run_lacks(card: Card) -> str:
    return f"A run has no gaps, and this one lacks the {label(card)}."


def discard_leaves(card: Card, left: int) -> str:
    return f"Discarding {label(card)} leaves {left}."


def placed(card: Card, place: int) -> str:
    return f"The {label(card)} is now card {place} in your hand."


def locked_meld(kind: str) -> str:
    return "locked " + kind


def locked(cards: list[Card]) -> str:
    return f"Locked {', '.join([label(card) for card in cards])}."


def unlocked(deadwood: int) -> str:
    return f"Unlocked. {leftover_points(deadwood)}."


def lock_cost(cost: int) -> str:
    return f"Your lock costs {leftover_points(cost)}." if cost else ""


def their_cards(holder: Player, count: int) -> str:
    return f"{holder.title}'s {count} cards, face down"


def stock(count: int) -> str:
    return f"Draw pile, {count} cards"


def score(mine: int, theirs: int, target: int, opponent: Player) -> str:
    return f"Score: you {mine}, {opponent.name} {theirs}. The game goes to {target}."
