"""The history, and the drill on past mistakes."""

from ginrummy_widget.words import counted

LOADING = "Fetching your games…"
UNLESS_KEPT = "Until you tick it, your games are gone when you close this tab."
CANCEL, PLAY = "Cancel", "Play a game"
NO_GAMES = "No games here yet"

MY_MISTAKES, START, TO_LEARN, LEARNED = "My mistakes", "Start", "To learn", "Learned"
LOOKING = "Looking through your deals…"
HOW_THEY_RETURN = "Each comes back, in other suits, until you get it right three times running."
NEXT, FINISH, STOP = "Next", "Finish", "Stop for now"

TREND = "Points lost a deal"
TREND_NOTE = "Lower is better. Moves made after a hint are not counted."
IDEAS, PAST_GAMES, OLDER = "What costs you most", "Past games", "Show older games"
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]


def date(stored: str, this_year: int) -> str:
    year, month, day = [int(part) for part in stored.split("-")]
    return f"{day} {_MONTHS[month - 1]}" + f" {year}" * (year != this_year)


def nothing_yet(in_totals: int) -> str:
    earlier = f"Your totals at the table still count {counted(in_totals, 'earlier deal')}. "
    return earlier * (in_totals > 0) + (
        "Finish a deal, and it shows up here with your mistakes to practise."
    )


def due_today(due: int) -> str:
    return f"{counted(due, 'mistake')} to try again today" if due else "Nothing to practise today"


def next_due(waits: list[int]) -> str:
    if not waits:
        return "Any mistake that you make at the table comes back here as a puzzle."
    days = min(waits)
    when = "tomorrow" if days == 1 else f"in {days} days"
    return f"{waits.count(days)} will come back {when}."


def sitting(right: int, asked: int) -> str:
    return f"You got {right} of {asked} right"


def more(due: int) -> str:
    return f"Try {due} more"


def place(title: str, number: int, total: int) -> str:
    return f"{title} · {number} of {total}"


def grading(left: int) -> str:
    return f"The coach has {counted(left, 'deal')} left to go through…"


def too_few(needed: int) -> str:
    return f"Too few deals to tell whom you play like. Play about {needed} more."


def likeness(lost: float, deals: int, levels: list[str], beyond: int) -> str:
    names = [level.capitalize() for level in levels]
    start = f"Mistakes cost you {lost:.1f} points a deal in your last {deals} deals. "
    if len(names) > 1:
        either = ", ".join(names[:-1]) + " or " + names[-1]
        return start + f"That is too few deals to tell whether you play like {either}."
    if beyond:
        return start + f"That is {'less' if beyond < 0 else 'more'} than {names[0]} loses."
    return start + f"You play most like {names[0]}."


def trend_aloud(averages: list[float], levels: dict[str, float]) -> str:
    yours = [f"Yours went from {averages[0]:.1f} to {averages[-1]:.1f}."] if averages else []
    return " ".join(yours + [f"{name} loses {points}." for name, points in levels.items()])


def ideas_note(deals: int, others: int, linked: bool) -> str:
    return (
        f"Points lost in your last {counted(deals, 'deal')}."
        + f" Other slips cost {others}." * (others > 0)
        + " Each idea leads to its lesson." * linked
    )


def game_about(level: str, deals: int) -> str:
    """With no number of deals, it is the daily one."""
    return f"{counted(deals, 'deal') if deals else 'Daily deal'} against {level.capitalize()}"


def result(won: bool | None, score: list[int]) -> str:
    return f"{'Unfinished' if won is None else 'Won' if won else 'Lost'} {score[0]}–{score[1]}"


def daily_result(won: bool | None, points: int) -> str:
    return "No winner" if won is None else f"{'Won' if won else 'Lost'} by {points}"


def totals(games: int, won: int, deals: int, listed: int) -> str:
    folded = f" The earliest {deals - listed} count only in these totals." * (deals > listed)
    return (
        f"In all: {counted(games, 'game')} finished, {won} won, {counted(deals, 'deal')}.{folded}"
    )


def damaged(deals: int) -> str:
    return f"{counted(deals, 'stored deal')} could not be read."
