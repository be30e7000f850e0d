"""Puzzles, exercises and drills: what they ask, their controls, and their verdicts."""

from ginrummy.cards import Card, by_rank, label
from ginrummy.errors import quoted
from ginrummy.language import say
from ginrummy.moves import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, TAKE, MoveKind
from ginrummy.words.hands import leftover_points
from ginrummy_widget.words import listed

LOADING, LOADING_EXERCISE = "Loading the puzzle…", "Loading the exercise…"
LOADING_DRILL = "Shuffling…"
YOUR_TURN, TRY_AGAIN, PUZZLE, DAILY = "Your turn", "Try again", "Puzzle", "Puzzle of the day"
CHECK, SHOW_ME, START_AGAIN, ERASE = "Check", "Show me", "Start again", "Erase"
PLAY_ON, MORE_LIKE_THIS, BACK_TO_REVIEW = (
    "Play on from here",
    "More like this",
    "Back to the review",
)
CARDS_TO_PICK, DIGITS, YOUR_ANSWER = "Cards to pick from", "Digits", "Your answer"
MOVES = {TAKE: "Take", DRAW: "Draw", PASS: "Pass", KNOCK: "Knock", BIG_GIN: "Big Gin"}

RIGHT, GOOD_ENOUGH, THE_ANSWER = "Right", "Good enough", "The answer"
NOT_YET, NOT_THAT_ONE, NOT_THE_BEST = "Not yet", "Not that one", "Not the best"


def not_number(number: int) -> str:
    return f"Not {number}"


def reply_aloud(verdict: str, lines: list[str]) -> str:
    return " ".join([verdict + ".", *lines] if verdict else lines)


def the(cards: list[Card], last: str = "and") -> str:
    """`the 7♠, 8♠ and 9♠`."""
    return "the " + one_of([label(card) for card in by_rank(cards)], last)


def one_of(parts: list[str], last: str = "or") -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} {last} {parts[-1]}"


def typed_aloud(digits: str) -> str:
    return digits or "Empty"


# A move to make.

MUST_KNOCK_WITH, PICK_DISCARD = "Now pick the card to knock with.", "Pick the card to discard."
PICK_OR_KNOCK = "To play on, pick a discard. To knock, press Knock first."
ANSWER_MARKED = "The answer is marked."
TYPE_FIRST = "Give a number first."
WHICH_DISCARD = "Which card do you discard?"
SAFE_DISCARD = "Think about what your opponent is collecting. Which card do you discard?"
KNOCK_OR_NOT = "You could knock now. Do you knock or play on, and which card goes?"
LAST_CHANCE = "This is the last discard. Do you take it and knock, or pass?"
WHICH_KNOCK = "You took the last discard, so you must knock. Which card goes?"
EVERY_MOVE = "Every move so far"
FACTS = ["They discarded", "They passed up", "Also out of play"]
GONE, PICK_FROM = "already discarded", "pick from these"
DEAL_IS_OVER = "its deal is over, and a puzzle needs a move still to be made"
PLAYABLE = "That move is playable, but it is not the one that this question is after."
_DID = {PASS: "passed", DRAW: "drew", TAKE: "took", DISCARD: "discarded"}
_DO = {
    PASS: "Pass.",
    DRAW: "Draw from the draw pile.",
    TAKE: "Take {}.",
    DISCARD: "Discard {}.",
    KNOCK: "Knock, and discard {}.",
    BIG_GIN: "Declare Big Gin.",
}


def take_or_pass(card: Card) -> str:
    return f"The {label(card)} is the first face-up card. Do you take it, or pass?"


def both_passed(card: Card) -> str:
    return f"Both players passed on the {label(card)}. What comes next?"


def take_or_draw(card: Card) -> str:
    return f"Your opponent has discarded the {label(card)}. Do you take it, or draw?"


def after_verdict(verdict: str, again: bool) -> str:
    return f"{verdict}." + " You can try another move." * again


def just_taken(card: Card) -> str:
    return f"You have just taken the {label(card)}, so it must stay for this turn."


def cannot_knock(card: Card, limit: int) -> str:
    most = f"a knock must leave {leftover_points(limit)} or less"
    return (
        f"You cannot knock with the {label(card)}: {most if limit else 'only gin ends this deal'}."
    )


def make_move(kind: MoveKind, card: Card | None) -> str:
    return _DO[kind].replace("{}", "" if card is None else the([card]))


def past_move(mine: bool, kind: MoveKind, card: Card | None) -> str:
    return f"{'You' if mine else 'They'} {_DID[kind]}{'' if card is None else ' ' + label(card)}"


# The collection.

NEXT_PUZZLE, SKIP, TODAYS = "Next puzzle", "Skip", "Today’s puzzle"
THEME, GRADE, EVERY_THEME, EVERY_GRADE = "Theme", "Grade", "Every theme", "Every grade"
NONE_SUCH = "there is none of that theme and grade"
ONE_SOURCE = "it takes only one of cards, a record or link, a puzzle, a theme and an idea"
AGAINST_GOES_WITH = '"against", the knocker\'s hand, goes with "layoffs" and nothing else'
THIS_HAND, KNOCKERS_HAND = "this exercise's hand", "the knocker's hand"


def theme_of_idea(name: str) -> str:
    return "Idea: " + name


def tally(solved: int, tried: int) -> str:
    return f"{solved} of {tried} right at the first try"


def must_be(name: str, choices: list[str], text: str) -> str:
    return f"{name} must be {one_of(choices)}, not {quoted(text)}"


def no_puzzle(name: str) -> str:
    return f"there is no puzzle called {quoted(name)}"


def not_opened(cause: str) -> str:
    return f"That puzzle cannot be opened: {cause}. Here is today’s instead."


def heading(parts: list[str]) -> str:
    return " · ".join(parts)


# Drills.

DRILL, NEXT, WATCH_AGAIN, READY = "Drill", "Next", "Watch again", "I’m ready"
DRILLS = {
    "groups": "Find groups",
    "count": "Count",
    "layoffs": "Add cards",
    "memory": "Remember",
}
WATCH_TURNS = "Watch your opponent’s turns, and remember each card that they take."
THEY_TAKE, THEY_LEAVE, THEY_DISCARD = "They take", "They leave", "They discard"


def streak(now: int, best: int) -> str:
    return f"{now} in a row" + (f" · best {best}" if best > now else "")


def turn_count(number: int, turns: int) -> str:
    return f"Turn {number} of {turns}"


def turn_aloud(offered: Card, took: bool, thrown: Card) -> str:
    first = f"{THEY_TAKE if took else THEY_LEAVE} the {label(offered)}"
    return listed([first, f"discard the {label(thrown)}"]) + "."


def keys() -> dict[str, str]:
    return {
        "← →": say("keys-along-hand"),
        "Enter": "Choose the card you are on",
        "D T P": "Draw, take or pass",
        "K": say("keys-knock"),
        "N": "Next puzzle",
        "C": say("keys-read-hand"),
        "F": say("keys-read-piles"),
    }
