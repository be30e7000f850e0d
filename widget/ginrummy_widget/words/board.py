"""What the screens that show a deal or a hand, away from the playing table, all say."""

from ginrummy.moves import OTHER, Seat
from ginrummy.rules import STANDARD
from ginrummy.words.players import Player
from ginrummy_widget.words import counted
from ginrummy_widget.words.rules import summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.deal import Deal
    from ginrummy.view import View

DRAW_FROM_PILE, TAKE_IT, NO_CARD = "Draw from the draw pile", "take it", "no card"
YOUR_HAND, YOUR_CHOICE, BEST = "Your hand", "your choice", "best"
SCORE, SCORE_BEFORE = "Score", "Score before this deal"
TOOK = "took"
LINK, COPY_LINK = "Link", "Copy link"
THIS_LIST = "Open or close this list"
RECORD_AND_LINK = "it has both a record and a link, and takes only one"


def cards_left(stock: int) -> str:
    return counted(stock, "card")


def terms(
    deal: "Deal | View", players: list[Player], first: Seat, score: str = SCORE_BEFORE
) -> str:
    """What sets this deal apart from a game's first under the standard rules."""
    parts = []
    if deal.rules != STANDARD:
        parts.append(summary(deal.rules, deal.limit, deal.stakes) + ".")
    if deal.score != [0, 0]:
        scores = [f"{players[seat].name} {deal.score[seat]}" for seat in (first, OTHER[first])]
        parts.append(f"{score}: {', '.join(scores)}.")
    return " ".join(parts)


def lesson_on(idea: str) -> str:
    return "Lesson: " + idea


def copied(what: str, worked: bool) -> str:
    return f"{what} copied." if worked else f"{what}: select it here and copy it."


def sentence(cause: str) -> str:
    """An error's cause, to stand alone."""
    return cause[:1].upper() + cause[1:] + "."
