"""A game's score sheet and review."""

from ginrummy.words.players import COMPUTER, Player
from ginrummy_widget.words import counted, listed

BACK, DOWNLOAD, GAME_FILE = "Back", "Download", "game.gin"
SHEET, DEAL, START, DAILY = "Score sheet", "Deal", "Start", "The daily deal"
NO_DEALS, PRESS_A_DEAL = "No deal has finished yet.", "Choose a deal to review it move by move."
MOMENTS, SHOW = "The decisions that mattered most", "See the move"
RANKED = "In order of what they took off the chance of winning."
GRADING, WEIGHING = "The coach is going through the deals…", "Weighing every card dealt and drawn…"
LUCK_AND_PLAY, LUCK, PLAY = "Luck and play", "Luck of the cards", "Lost to mistakes"
NEEDS_BOTH_HANDS = "Luck can be worked out only for deals where both hands are known."
HOW = "How is this worked out?"
HOW_LUCK = (
    "Luck is how much better or worse a hand was than an average one, and each drawn card than "
    "the others in the pile. It ignores who won, and over many deals it comes to 0."
)
HOW_PLAY = "Mistakes are every point that the full coach charges, on what that player could see."
_EVEN = 5  # points: a smaller difference is not worth naming a side for


def plate(player: Player) -> str:
    return "Computer" if player is COMPUTER else player.title


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else f"−{-points}" if points else "0"


def against(levels: list[str]) -> str:
    names = {level.capitalize(): True for level in levels}
    return "Against " + listed(list(names)) if names else ""


def headline(winner: Player | None, target: int) -> str:
    return f"{winner.title} won the game" if winner else f"First to {target} wins"


def review_for(player: Player) -> str:
    return f"Review {player.possessive} play"


def deal(number: int) -> str:
    return f"Deal {number}"


def show_move(number: int, step: int) -> str:
    return f"{SHOW}: deal {number}, move {step}"


def no_moments(player: Player, ideas: int) -> str:
    if ideas:
        return f"No move of {player.verb('yours', player.possessive)} broke an idea learned so far."
    return f"The coach found no fault with {player.possessive} play."


def chance_title(player: Player) -> str:
    return f"{player.possessive[:1].upper()}{player.possessive[1:]} chance of winning"


def _percent(chance: float) -> str:
    """Only a game that is over is certain."""
    return (
        f"{round(100 * chance) if chance in (0.0, 1.0) else min(99, max(1, round(100 * chance)))}%"
    )


def chances_aloud(numbers: list[int], chances: list[float]) -> str:
    after = [f"after deal {number}, {_percent(one)}" for number, one in zip(numbers, chances[1:])]
    return "; ".join([f"At the start, {_percent(chances[0])}", *after])


def chances_note(numbers: list[int], chances: list[float]) -> str:
    at = max(range(len(numbers)), key=lambda one: abs(chances[one + 1] - chances[one]))
    before, after = _percent(chances[at]), _percent(chances[at + 1])
    swing = f" Deal {numbers[at]} moved it most, from {before} to {after}." * (before != after)
    return "After each deal, between equal players." + swing


def luck_verdict(players: list[Player], by_luck: int, by_play: int) -> str:
    """Both differences are in the first player's favour."""
    lucky, better = players[by_luck < 0], players[by_play < 0]
    luck = f"The cards favoured {lucky.name} by {abs(by_luck)} points."
    play = f"{better.title} played better, by {abs(by_play)} points."
    return (
        f"{luck if abs(by_luck) >= _EVEN else 'The cards were about even.'} "
        f"{play if abs(by_play) >= _EVEN else 'The play was about level.'}"
    )


def the_rest(player: Player, result: int, rest: int) -> str:
    return (
        f"Luck and play together give {player.name} {signed(result - rest)}, and the deals came to "
        f"{signed(result)}. "
        + f"The other {abs(rest)} is chance that neither counts, such as which discards fitted."
        * (rest != 0)
    )


def only_some(deals: int) -> str:
    return f" This covers the {counted(deals, 'deal')} with both hands known."


def luck_parts(player: Player, dealt: int, drawn: int) -> str:
    return f"{plate(player)}: {signed(dealt)} in hands dealt, {signed(drawn)} in cards drawn."


def line_aloud(
    number: int, ending: str, winner: Player | None, points: int, scores: list[int]
) -> str:
    won = f", {winner.name} scored {points}" if winner else ""
    return f"Deal {number}: {ending}{won}. {scores[0]} to {scores[1]}."
