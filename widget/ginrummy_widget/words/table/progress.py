"""Progress, and the choice to keep it."""

from ginrummy_widget.words import counted

TITLE = "Your progress"
THIS_VISIT, ALL_TIME = "This visit", "All time"
ROWS = {
    "deals": "Deals played",
    "won": "Won",
    "lost": "Lost",
    "void": "No winner",
    "abandoned": "Abandoned",
    "knocks": "Your knocks",
    "gins": "Your gins",
    "undercuts-for": "Undercuts you made",
    "undercuts-against": "Undercuts against you",
    "games": "Games played",
    "games-won": "Games won",
    "hints": "Hints",
}
LOST_A_DEAL = "Points lost to mistakes, a deal"
COSTLIEST, READ, PRACTISE = "Your costliest habit:", "Read about it", "Practise with puzzles"
HISTORY = "Your past games and mistakes"

RESET, EXPORT, IMPORT = "Reset", "Export", "Import"
ASK_RESET = "Reset progress?"
RESET_MEANS = (
    "Every number in your progress goes back to 0, and your past games are deleted. "
    "Your game in play and your settings stay."
)
WAS_RESET = "Your progress is back at 0."
ASK_FORGET, DELETE = "Stop keeping progress?", "Delete"
ASK_GIVE_UP = "Delete what cannot be read?"
GIVE_UP_MEANS = "It cannot be brought back, so download a copy first if you may want it."
NOT_IMPORTED = "The file could not be stored in this browser, so nothing was changed."
TICK_TO_IMPORT = "To import progress, first tick the box below."
ASK_IMPORT, CANNOT_IMPORT = "Import progress", "Cannot import"
ADD, REPLACE = "Add to mine", "Replace mine"
EXPORT_FILE = "gin-rummy-progress.json"


def forgetting(deals: int) -> str:
    return (
        "This deletes all that this browser has kept: your progress over "
        f"{counted(deals, 'deal')}, your past games, your settings and your game in play. "
        "Export it first if you may want it again."
    )


def imported(deals: int) -> str:
    return f"Imported. This browser now holds {counted(deals, 'deal')}."


def not_progress(cause: str) -> str:
    return f"That file is not exported progress, or it {cause}. Nothing was changed."


def file_holds(deals: int, here: int) -> str:
    return f"The file holds {counted(deals, 'deal')}, and this browser {counted(here, 'deal')}."
