"""Look deeper: moves played out to the end, and what that shows."""

from ginrummy.moves import Move
from ginrummy.words.moves import move_name
from ginrummy.words.phrasing import whole
from ginrummy_widget.words import counted

LOOK_DEEPER, STOP, KEEP_GOING = "Look deeper", "Stop", "Keep going"
PROGRESS, LEADS, PLAYED = "Deals played out", "leads", "played"
TOO_FEW = "That is too few deals to tell the moves apart."
METHOD = (
    "Expert plays both sides on, from guesses at the hidden cards. "
    "Each bar holds the true gap about 19 times in 20."
)


def working(played: int, trials: int) -> str:
    return f"Playing each move out: {played} of {trials} deals."


def played_out(played: int) -> str:
    return f"Each move was played out {counted(played, 'time')}."


def _tenths(points: float) -> str:
    tenths = whole(10 * points)
    return f"{tenths // 10}.{tenths % 10}"


def behind(points: float, margin: float) -> str:
    return f"{_tenths(points)} ± {_tenths(margin)} points behind"


def conclusion(level: list[Move], worse: int, cut_short: bool) -> str:
    """`level` is the leading move, then any that cannot be told apart from it."""
    if len(level) == 1:
        return f"{move_name(level[0])}: that is the {'better' if worse == 1 else 'best'} move here."
    alike = "cannot be told apart" + " yet" * cut_short
    if worse == 0:
        return f"These moves {alike}."
    top = "two" if len(level) == 2 else str(len(level))
    rest = "The other is" if worse == 1 else "The others are"
    return f"The top {top} moves {alike}. {rest} worse."
