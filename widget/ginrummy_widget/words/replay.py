"""Stepping through a deal, reviewing it, and opening one from a link or a record."""

from ginrummy.errors import quoted
from ginrummy.words.players import SECOND, Player
from ginrummy_widget.words.cards import leftover_points
from ginrummy_widget.words.keys import usual

LOADING = "Loading the deal…"
STEP_BY_STEP, REVIEW, WATCHING = "Step by step", "Review", "Watching"
BACK_TO_GAME, OPEN_ANOTHER, WATCH_ANOTHER = "Back to my game", "Open another", "Watch another deal"
WATCHING_ALOUD = "Watching a deal with both hands open. Press Next for each move."
STEPS, BACK, NEXT, PLAY, PAUSE, JUMP_TO = "Steps", "Back", "Next", "Play", "Pause", "Jump to"
NOBODY_SCORES = "Nobody scores."
REST_OF_STOCK, TOP_FIRST = "The rest of the draw pile", "Top card first:"
STOCK_UNKNOWN = "This record does not give the order of the cards that were never drawn."
EMBED_CODE, COPY_EMBED_CODE, DOWNLOAD = "Embed code", "Copy embed code", "Download"
KEYS = {
    "← →": "Back and Next",
    "Home End": "The first step and the last",
    "P": "Play or pause",
    "R": "Review",
    "C": "Read out the near hand",
    "O": "Read out the other hand",
    **usual("F"),
}


def step_count(number: int, last: int) -> str:
    return f"Step {number} of {last}" if number else "The start"


def step_aloud(headline: str, text: str, note: str) -> str:
    return f"{headline.rstrip('.')}. {text} {note}".strip()


def seat_note(deadwood: int, dealer: bool) -> str:
    return leftover_points(deadwood) + " · dealer" * dealer


def _whose(player: Player) -> str:
    return player.possessive.replace("'", "’")


def play_cards_of(player: Player, other: Player) -> str:
    if player.person == SECOND:
        return "Play it again"
    return "Play their cards" if other.person == SECOND else f"Play {_whose(player)} cards"


# A review.

REVIEWING, MOVES_GRADED = "Reviewing the deal…", "Moves graded"
CLOSE_REVIEW, SHOW, TRY_AGAIN = "Close the review", "Show", "Try again"
JUDGED_FAIRLY = "Each move is judged only on what could be seen at the time."
CHART, CHART_FLAGS = "Leftover points, turn by turn", "Mistakes on the chart"


def review_moves_of(player: Player) -> str:
    return f"Review {_whose(player)} moves"


def show_step(step: int) -> str:
    return f"Show step {step}"


def try_again_at(step: int) -> str:
    return f"Try again at step {step}"


def flag(verdict: str, step: int, headline: str) -> str:
    return f"{verdict}, step {step}: {headline}"


def course_of(player: Player, first: int, last: int) -> str:
    return f"{player.title}: from {first} to {last}."


def knock_at(limit: int) -> str:
    return f"Knock at {limit}"


# Opening a deal.

PASTE, OPEN = "Paste a deal’s link, or its record", "Open the deal"
CHOOSE_FILE = "Or choose a record from your device"
NOTHING_TO_OPEN = "There is nothing to open yet. Paste a link or a record, or choose a file."
OPENED = "The deal is open. Press Next for each move."


def not_a_side(text: str) -> str:
    return f"review must be south, north or off, not {quoted(text)}"


def not_a_step(text: str) -> str:
    return f"step must be a whole number, not {quoted(text)}"


def no_such_step(number: int, last: int) -> str:
    return f"there is no step {number}: this deal ends at step {last}"
