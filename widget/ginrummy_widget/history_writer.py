"""Puts finished deals in the history, and has the full coach grade them when there is time."""

from ginrummy.coach import Decision
from ginrummy.errors import GinError
from ginrummy.moves import SOUTH
from ginrummy.record import read_record
from ginrummy.record.link import read_link
from ginrummy.record.symbols import sealed
from ginrummy.review import Review
from ginrummy_widget.storage.book import Book
from ginrummy_widget.storage.deals import played_deal
from ginrummy_widget.storage.history_lines import PastDeal, Slip, date_of, deal_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ginrummy_widget.page import Page

QUIET = 1500  # milliseconds with no move, before a table spends time on grading


class Grader:
    """Grades a past deal. Call `work` until it returns False, and `line` has the grades."""

    def __init__(self, past: PastDeal) -> None:
        self.past = past
        self.line = past.with_grades(0, 0, [])  # as it stays if the deal cannot be read
        self._review: Review | None = None
        try:
            self._helped = past.helped()
            self._review = Review(read_link(past.link)[0], [SOUTH])
        except (GinError, ValueError):
            pass

    def work(self) -> bool:
        if self._review is None or self._review.work():
            return self._review is not None
        decisions = self._review.decisions
        own = [self._first_try(made) for made in decisions if self._helped.get(made.index) != ""]
        slips = [Slip(one.index, int(10 * one.lost), one.idea or "") for one in own if one.lost]
        self.line = self.past.with_grades(len(own), len(decisions), slips)
        return False

    def _first_try(self, made: Decision) -> Decision:
        advice = made.advice
        tried = [
            one.move for one in advice.options if str(one.move) == self._helped.get(made.index)
        ]
        return Decision(advice, tried[0]) if tried else made


class HistoryWriter:
    def __init__(self, page: "Page") -> None:
        self.page = page
        self.waiting: list[PastDeal] = []  # to be graded, the last first
        self._grader: Grader | None = None

    def add(self, unfiled: "dict[str, Any]") -> None:
        """Adds a deal, as `unfiled_deal` made it, to the history. A second time adds nothing."""
        played = played_deal(unfiled["deal"])
        game = sealed(unfiled["first"])[-5:]
        helped = {index: "" for index in played.hinted}
        helped.update({index: move.partition(" melds")[0] for index, move in played.first_tries})
        date, deal = date_of(unfiled["date"]), read_record(played.record).deal
        line = deal_line(date, unfiled["name"], game, unfiled["number"], played.level, deal, helped)
        self.page.store.add_history(Book([line]))
        self.waiting.append(PastDeal(line))
        self.wake()

    def wake(self) -> None:
        """Grades at a table once it is quiet. Each move cancels the timer, so nobody waits.

        Deals that are not being stored are left for the history's own page to grade.
        """
        if self.waiting and self.page.store.on:
            self.page.later(QUIET, lambda: self.grade(lambda: None))

    def grade(self, each: "Callable[[], object]") -> None:
        """Works through the waiting deals in slices, and calls `each` after each one."""
        if not self.waiting:
            return
        if self._grader is None or self._grader.past.id not in [one.id for one in self.waiting]:
            self._grader = Grader(self.waiting[-1])
        grader = self._grader

        def done() -> None:
            if grader is self._grader:
                self._grader = None
                self.waiting = [one for one in self.waiting if one.id != grader.past.id]
                self.page.store.revise_history(grader.line)
                each()
                self.grade(each)

        self.page.in_slices(grader.work, done)
