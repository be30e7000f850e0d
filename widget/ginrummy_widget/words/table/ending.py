"""The end of a deal or a game, and what can be done with it."""

from ginrummy.deal import MAX_IDLE_TURNS
from ginrummy.words.players import Player

YOU_WIN = "You win the game!"
SCORE, FINAL_TOTAL = "Score", "Final total"
WON = "You win!"
DOUBLING = "Doubled: a shutout"
NEXT_LESSON = "Next lesson"
LINK = "Link"
LINK_COPIED, COPY_BY_HAND = "Link copied. It holds the whole deal.", "Copy the link from here:"
CHALLENGE_COPIED = "Link copied. Your friend sees your result once they have played."
DEAL_FILE = "deal.gin"


def wins_the_game(winner: Player) -> str:
    return f"{winner.title} wins the game."


def void(stalled: bool) -> str:
    why = "Only two cards were left to draw and nobody knocked"
    if stalled:
        why = f"Nobody drew from the pile for {MAX_IDLE_TURNS} turns"
    return why + ", so the deal is void."


def deals_next(dealer: Player) -> str:
    return f"{dealer.title} {dealer.verb('deal', 'deals')} next"


def game_bonus(shutout: bool) -> str:
    return "Game bonus" + ", doubled: a shutout" * shutout


def box_bonus(points: int) -> str:
    return f"{points} for each deal won"


def to_score(mine: int, theirs: int) -> str:
    return f"{mine} to {theirs}"


def points_to(winner: Player, points: int) -> str:
    return f"{winner.title} {winner.verb('score', 'scores')} {points}"


def beaten(level: str, harder: bool) -> str:
    return f"You beat {level}." + ("" if harder else " There is nobody stronger here.")


def play_against(level: str) -> str:
    return "Play " + level


def first_to(target: int) -> str:
    return f"First to {target} wins, whatever the totals say."
