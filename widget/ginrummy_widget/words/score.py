"""What the score pad says."""

from ginrummy.words.players import Player
from ginrummy_widget.words import counted

LOADING = "Loading the score pad…"
UNNAMED = ["Player 1", "Player 2"]
NAME_FIELDS = ["First player's name", "Second player's name"]
DEALS = "Deals next"
WHO_ENDED = "Who ended it?"
HOW = "How?"
NOBODY = "Nobody"
SPADE = "The first face-up card was a spade"
ADD, SAVE, CANCEL, REMOVE = "Add to the score", "Save", "Cancel", "Remove this deal"
VOID = "No winner: the same player deals again."
DEAL, CHANGE = "Deal", "Change"
GAME_BONUS, SHUTOUT, BOXES, TOTAL = "Game bonus", "Shutout", "Deals won", "Total"
ALL_GAMES = "All finished games"
OPTIONS = "House rules and Hollywood"
FIRST_DEALER = "Who dealt first"
HOLLYWOOD = "Hollywood scoring: three games at once"
COPY_LINK, LINK, PRINT, NEW_PAD = "Copy link", "Link", "Print", "New pad"
OFFER = "Keep this pad in this browser?"
KEPT = "This pad will be here when you come back."
ASK_NEW = "Start a new pad?"
HALF_FINISHED = "One of these three games is over, so the rules stay until the other two are."
START_AFRESH, KEEP_MINE = "Start afresh", "Keep this one"
BAD_SHOWDOWN = "This link's showdown is cut off or was changed, so type its two counts."


def players(names: list[str]) -> list[Player]:
    return [Player(name or unnamed) for name, unnamed in zip(names, UNNAMED)]


def deal(number: int, new_game: bool) -> str:
    return f"Deal {number}" + " starts a new game" * new_game


def correct(number: int) -> str:
    return f"{CHANGE} deal {number}"


def game(number: int) -> str:
    return f"Game {number}"


def count_of(player: Player, after_adding: bool) -> str:
    return f"{player.title}'s leftover points" + ", after adding cards" * after_adding


def wins(player: Player, game_number: int | None) -> str:
    return f"{player.title} wins " + (f"game {game_number}." if game_number else "the game.")


def standing(players: list[Player], score: list[int]) -> str:
    return ", ".join([f"{one.title} {points}" for one, points in zip(players, score)]) + "."


def would_lose(deals: int) -> str:
    return f"This pad's {counted(deals, 'deal')} would go. To have it again, copy its link first."


def not_a_count(player: Player) -> str:
    return f"give {player.name}'s leftover points as a number"


def problem(cause: str, deal_number: int | None = None) -> str:
    text = cause if deal_number is None else f"that does not fit deal {deal_number}: {cause}"
    return text[0].upper() + text[1:] + "."
