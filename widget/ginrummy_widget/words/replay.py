"""Stepping through a deal, reviewing it, and opening one from a link or a record."""

from ginrummy.cards import Card, label
from ginrummy.errors import quoted
from ginrummy.ideas import RULES
from ginrummy.language import say
from ginrummy.moves import OTHER, OVER
from ginrummy.record import Record
from ginrummy.scoring import VOID
from ginrummy.words.hands import leftover_points
from ginrummy.words.players import Player
from ginrummy.words.showdown import ending_name, headline
from ginrummy_widget.words import listed

LOADING = "Loading the deal…"
STEP_BY_STEP, REVIEW, WATCHING = "Step by step", "Review", "Watching"
BACK_TO_GAME, OPEN_ANOTHER, WATCH_ANOTHER = "Back to my game", "Open another", "Watch another deal"
CLOSE, ASK_THE_COACH = "Close", "Ask the coach for the next move"
WATCHING_ALOUD = "Watching a deal with both hands open. Press Next for each move."
STEPS, BACK, NEXT, PLAY, PAUSE, JUMP_TO = "Steps", "Back", "Next", "Play", "Pause", "Jump to"
NOBODY_SCORES = "Nobody scores."
RESULT_UNKNOWN, HAND_NOT_SHOWN = "Result not known", "The other hand was not given."
SHARE, MORE, WHY = "Share", "More", "Why?"
REST_OF_STOCK, TOP_FIRST = "The rest of the draw pile", "Top card first:"
STOCK_UNKNOWN = "This record does not give the order of the cards that were never drawn."
EMBED_CODE, COPY_EMBED_CODE, DOWNLOAD = "Embed code", "Copy embed code", "Download"


def step_count(number: int, last: int) -> str:
    return f"Step {number} of {last}" if number else "The start"


def step_aloud(headline: str, text: str, note: str) -> str:
    return f"{headline.rstrip('.')}. {text} {note}".strip()


def seat_note(deadwood: int | None, dealer: bool) -> str:
    return (
        "hand not known" if deadwood is None else leftover_points(deadwood)
    ) + " · dealer" * dealer


def hidden_aloud(known: list[Card]) -> str:
    seen = f" It holds the {listed([label(card) for card in known])}." if known else ""
    return "This hand is not known." + seen


def _whose(player: Player) -> str:
    return player.possessive.replace("'", "’")


def play_cards_of(player: Player, other: Player) -> str:
    if player.key == "you":
        return "Play it again"
    return "Play their cards" if other.key == "you" else f"Play {_whose(player)} cards"


# A review.

REVIEWING, MOVES_GRADED = "Reviewing the deal…", "Moves graded"
CLOSE_REVIEW, TRY_AGAIN = "Close the review", "Try again"
CHART, CHART_FLAGS = "Leftover points, turn by turn", "Mistakes on the chart"


def review_moves_of(player: Player) -> str:
    return f"Review {_whose(player)} moves"


def how_judged(ideas: int) -> str:
    """`ideas` is the learner's coach's, or 0 for the full coach."""
    if not ideas:
        return "Each move is judged only on what could be seen at the time."
    by = "the three rules" if ideas == RULES else f"the first {ideas} ideas"
    return f"Moves are judged by {by}, on what could be seen at the time."


def other_voice(ideas: int) -> str:
    return "Ask the full coach" if ideas else "Ask the learner’s coach"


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
ALL_DEALS, HOW_IT_WAS_READ = "All the deals", "Check that this was read as you meant"
OPENED = "The deal is open. Press Next for each move."


def several_deals(count: int) -> str:
    return f"{count} deals"


def deal_in_list(number: int, record: Record, players: list[Player]) -> str:
    deal, ending = record.deal, "Unfinished"
    if deal.showdown is not None:
        ending = headline(deal.showdown, [players[deal.turn], players[OTHER[deal.turn]]])
    elif deal.phase == OVER:
        ending = RESULT_UNKNOWN if deal.result_unknown else ending_name(VOID)
    return f"{number}. {record.title + ' · ' if record.title else ''}{ending}"


def not_a_side(text: str) -> str:
    return f"review must be south, north or off, not {quoted(text)}"


def not_a_step(text: str) -> str:
    return f"step must be a whole number, not {quoted(text)}"


def no_such_step(number: int, last: int) -> str:
    return f"there is no step {number}: this deal ends at step {last}"


def keys() -> dict[str, str]:
    return {
        "← →": "Back and Next",
        "Home End": "The first step and the last",
        "P": "Play or pause",
        "R": "Review",
        "C": "Read out the near hand",
        "O": "Read out the other hand",
        "F": say("keys-read-piles"),
    }
