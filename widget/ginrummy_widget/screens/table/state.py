"""All that the table shows, as plain values."""

from ginrummy.moves import Move
from ginrummy_widget.screens.table.play import Play
from ginrummy_widget.screens.table.status import lock_in_the_way

# What a table is for.
GAME = "game"  # deal after deal to the target, counted in progress
PRACTICE = "practice"  # one deal, outside any score
GUIDED = "guided"  # the first deal, with a lesson at every move


class Entry:
    """A line of "What just happened". A tip has the habit that it shows."""

    def __init__(self, text: str, habit: str | None = None) -> None:
        self.text = text
        self.habit = habit


class Compared:
    """A line of "Compare moves"."""

    def __init__(self, move: Move, value: int, reason: str) -> None:
        self.move = move
        self.value = value
        self.reason = reason


class Hint:
    def __init__(self, move: Move, text: str, more: list[str], has_rivals: bool) -> None:
        self.move = move
        self.text = text
        self.more = more
        self.has_rivals = has_rivals
        self.compared: list[Compared] = []  # filled in once it is asked for


class TableState:
    def __init__(
        self, purpose: str, play: Play, settings: dict[str, str], coached: bool, site: str
    ) -> None:
        self.purpose = purpose
        self.play = play
        self.settings = settings  # only those that the player or the page chose
        self.coached = coached
        self.site = site
        self.notice = ""  # why something was refused, or word that it was done
        self.to_copy = ""  # text that could not be put on the clipboard
        self.opened: list[str] = []  # the sections that are unfolded
        self.hint: Hint | None = None
        self.log: list[Entry] = []
        self.unread = False  # whether the log has a tip that the player has not turned to
        self.lesson = ""  # words that stay over the table
        self.asked: Move | None = None  # the move that the lesson asks for

    @property
    def suggested(self) -> Move | None:
        """The move to mark on the table."""
        return self.asked or (self.hint.move if self.hint else None)

    @property
    def hint_text(self) -> str:
        if self.hint is None:
            return ""
        return f"{self.hint.text} {lock_in_the_way(self.play, self.hint.move)}".strip()
