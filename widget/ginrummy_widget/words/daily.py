"""The daily deal, and a friend's challenge. `friend` tells which of the two it is."""

from ginrummy.moves import SOUTH
from ginrummy.scoring import KNOCK_WIN, UNDERCUT
from ginrummy.words.players import COMPUTER, Player
from ginrummy_widget.words import counted
from ginrummy_widget.words.games import signed
from ginrummy_widget.words.history import date as short_date

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.deal import Deal

LOADING = "Shuffling…"
DAILY_TITLE, CHALLENGE_TITLE = "The daily deal", "Your friend's challenge"
INVITATION, CHALLENGED = "Everyone gets these cards today", "A friend has played these cards"
PLAY, CARRY_ON, ONWARD = "Play", "Carry on", "See how you compare"
YOU, STREAK = "You", "Day streak"
COPY_RESULT, RESULT, REVIEW = "Copy my result", "Result", "Review"
CHALLENGE, SEND_BACK, CHALLENGE_LINK = "Challenge a friend", "Copy my challenge", "Challenge link"
TO_DAILY, WATCH = "Today's deal", "See how"
KEEP_STREAK = "Keep your streak and progress in this browser?"
_FRIEND, _EXPERT = Player("your friend"), Player("Expert")


def rival(friend: bool) -> Player:
    return _FRIEND if friend else _EXPERT


def eyebrow(date: str) -> str:
    return f"Daily deal · {short_date(date, int(date[:4]))}" if date else "Challenge"


def bad_challenge(cause: str) -> str:
    return f"That challenge cannot be opened: {cause}. Here is today's deal instead."


def terms(level: str, friend: bool) -> str:
    return (
        f"One deal against {level.capitalize()}, with no hints. "
        f"Then see how {rival(friend).name} did in your seat."
    )


def working(friend: bool) -> str:
    return "The coach is going through both deals…" if friend else "Expert is playing your cards…"


def verdict(mine: int, theirs: int, friend: bool) -> str:
    other, gap = rival(friend), counted(abs(mine - theirs), "point")
    if mine == theirs:
        return f"You did as well as {other.name}"
    return (
        f"You beat {other.name} by {gap}!" if mine > theirs else f"{other.title} did {gap} better"
    )


def losses(lost: list[float]) -> str:
    mine = counted(round(lost[0]), "point") if lost[0] else "nothing"
    if len(lost) > 1:
        return f"Your decisions lost {mine}, and your friend's {round(lost[1]) or 'nothing'}."
    return f"Your decisions lost {mine}."


def ending(player: Player, deal: "Deal") -> str:
    """How the deal ended for whoever sat South."""
    result = deal.result
    if result is None or result.winner is None:
        return f"{player.title} played until the cards ran out, so nobody scored."
    points = counted(result.points, "point")
    won = result.winner == SOUTH
    if result.outcome == UNDERCUT:
        how = (
            f"undercut {COMPUTER.name}"
            if won
            else f"knocked, {player.verb('were', 'was')} undercut"
        )
    elif won:
        how = "knocked" if result.outcome == KNOCK_WIN else "went gin"
    else:
        how = "a knock" if result.outcome == KNOCK_WIN else "gin"
        return f"{player.title} lost {points} to {how}."
    return f"{player.title} {how} and {'won' if won else 'lost'} {points}."


def afterword(friend: bool) -> str:
    return "There is a new deal for everyone each day." if friend else "Could a friend do better?"


def result_line(date: str, mine: int, experts: int, lost: float, streak: int) -> str:
    """It names no card and no ending, so it spoils nothing."""
    run = f" {streak} days running." * (streak > 1)
    return (
        f"Gin Rummy daily, {short_date(date, 0)}: me {signed(mine)}, Expert {signed(experts)}, "
        f"{round(lost)} lost to mistakes.{run}"
    )
