"""What `advise`, `review` and `narrate` say around the coach's own sentences."""

from ginrummy.errors import quoted

ADVISE = "value every option of an unfinished record's next decision"
REVIEW = "grade every decision in a deal or a whole game"
NARRATE = "write a page that explains a deal step by step"
FILE = "a .gin record, or - for standard input"
RULES = "the rules of a record that names none, such as classic"
JSON = "print one JSON object a deal"
COACH = "learner keeps to the ideas reached; full, the default, grades everything"
IDEAS = "how many ideas the learner has reached (default 3); implies --coach learner"
PLAYOUTS = "also play the top moves out to the end of the deal, N times each"
SEED = "a deal that the computer plays"
OUT = "for index.html"

IDEAS_WITH_FULL = "--ideas goes with --coach learner: the full coach knows every idea"
FILE_OR_SEED = "give either a record's file or --seed N"
UNTITLED = "A deal"
WHY = "Why? "
OPTIONS_HEADING = "Move        Points  Why"
DECISIONS_HEADING = "Move  Seat   Played      Grade       Cost  Better"
PLAYOUTS_HEADING = "Move        Points  Behind"
CLOSE_CALL = "close call"
PLAYING_OUT = "Playing out"


def not_in_range(text: str, least: int, most: int) -> str:
    return f"give a whole number from {least} to {most:,}, not {quoted(text)}"


def already_over(path: str) -> str:
    return f"{path}: the deal is already over; try ginrummy review"


def hand_unknown(path: str, seat: str) -> str:
    return f"{path}: {seat} is to move, and the record does not give that hand"


def to_move(seat: str, hand: str) -> str:
    return f"{seat} to move, holding {hand}"


def at_move(number: int) -> str:
    return f"  Move {number}: "


def deal_number(number: int) -> str:
    return f"Deal {number}"


def played_out(trials: int) -> str:
    return f"Each move played out {trials:,} times, on the same guesses at the hidden cards:"


def behind(points: float, margin: float) -> str:
    return f"{points:.1f} ± {margin:.1f}"


def clear_winner(move: str) -> str:
    return f"The play-outs put {move} ahead of the rest."


def no_clear_winner(moves: list[str]) -> str:
    listed = f"{', '.join(moves[:-1])} and {moves[-1]}"
    return f"The play-outs cannot tell {listed} apart. More of them may."


def not_one_game(path: str, cause: object) -> str:
    return f"{path}: the deals are reviewed one by one, as they are not one game: {cause}"


def game_score(seats: list[str], score: list[int], winner: int | None) -> str:
    standing = f"{seats[0]} {score[0]}, {seats[1]} {score[1]}"
    return f"So far: {standing}." if winner is None else f"{seats[winner]} wins: {standing}."


def game_losses(seat: str, points: int) -> str:
    return f"{seat} gave away about {points} {'point' if points == 1 else 'points'} in all."


def game_luck(seat: str, points: int) -> str:
    if points == 0:
        return f"{seat}'s cards were about average."
    size = "1 point" if abs(points) == 1 else f"{abs(points)} points"
    return f"{seat}'s cards were about {size} {'better' if points > 0 else 'worse'} than average."


def not_a_folder(path: object) -> str:
    return f"{path} is a file, not a folder"


def not_our_page(path: object) -> str:
    return f"{path} is not a narrated deal, so it is left alone; choose another folder"
