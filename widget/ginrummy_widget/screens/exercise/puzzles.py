"""Puzzle after puzzle, by theme and grade.

Its link is `#theme=…&grade=…&deal=…`. That holds the position itself, so it outlives the list.
"""

from ginrummy.errors import GinError, MalformedError
from ginrummy.puzzles import GRADES, PUZZLES, THEMES, Puzzle, find, of_the_day
from ginrummy.record import Record
from ginrummy.record.link import read_link, write_link
from ginrummy_widget.fragment import fields
from ginrummy_widget.screens.exercise.markup.sessions import puzzles_markup
from ginrummy_widget.screens.exercise.moves import next_move
from ginrummy_widget.screens.exercise.question import RIGHT, Answer, Reply
from ginrummy_widget.screens.exercise.screen import Exercise
from ginrummy_widget.screens.exercise.state import Attempt, Session
from ginrummy_widget.words import exercise as words
from ginrummy_widget.words.board import LINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page

DAILY = "daily"
_PARTS = ["theme", "grade", "puzzle", "deal"]


def matching(theme: str, grade: str) -> list[Puzzle]:
    """The puzzles of a theme and a grade. An empty one means any."""
    for name, given, known in [("theme", theme, THEMES), ("grade", grade, GRADES.values())]:
        if given and given not in known:
            raise MalformedError(words.must_be(name, list(known), given))
    return [
        puzzle
        for puzzle in PUZZLES
        if theme in ("", puzzle.theme) and grade in ("", GRADES[puzzle.grade])
    ]


def by_id(name: str) -> Puzzle:
    puzzle = find(name)
    if puzzle is None:
        raise MalformedError(words.no_puzzle(name))
    return puzzle


def named(page: "Page", name: str) -> Puzzle:
    year, month, day = page.today()
    return of_the_day(year, month, day) if name == DAILY else by_id(name)


class Puzzles(Exercise):
    """Unless its author fixed a theme or grade, the page's address says which puzzle it shows."""

    def __init__(self, page: "Page", theme: str, grade: str) -> None:
        self.page, self.follows = page, not (theme or grade)
        self.session = Session()
        self.session.themes, self.session.grades = THEMES, list(GRADES.values())
        self.session.can_link = self.follows or page.site != ""
        self.seen: list[str] = []
        self.tried: list[str] = []
        given = fields(page.fragment()) if self.follows else {"theme": theme, "grade": grade}
        self._start(given)
        super().__init__(page, self.attempt)
        if "deal" in given:
            page.focus("ask")  # the visitor came for this puzzle, so its keys should work at once

    def markup(self) -> str:
        return puzzles_markup(self.attempt, self.session)

    def _start(self, given: dict[str, str]) -> None:
        session = self.session
        session.theme, session.grade = given.get("theme", ""), given.get("grade", "")
        try:
            matching(session.theme, session.grade)
            if "deal" in given:
                self._pose(read_link("deal=" + given["deal"])[0])
            elif "puzzle" in given or not (session.theme or session.grade):
                self._pose(named(self.page, given.get("puzzle", DAILY)).record)
            else:
                self._pose(self._first().record)
                self._keep_address()
        except GinError as error:
            session.theme = session.grade = ""
            self._pose(named(self.page, DAILY).record)
            session.problem = words.not_opened(str(error))

    def _pose(self, record: Record) -> None:
        link = write_link(record)
        known = [puzzle for puzzle in PUZZLES if puzzle.link == link]
        heading = words.PUZZLE
        if known:
            daily = known[0] is named(self.page, DAILY)
            title = words.DAILY if daily else THEMES[known[0].theme]
            heading = words.heading([title, GRADES[known[0].grade]])
        question = next_move(record, known[0].theme if known else "")
        self.attempt, self.link = Attempt(question, heading, self.page.site), link
        self.seen.append(link)
        self.session.clipboard.clear()
        self.session.problem = ""

    def _first(self) -> Puzzle:
        """With no address to hold its place, the date chooses, so that a reload changes nothing."""
        pool = matching(self.session.theme, self.session.grade)
        if self.follows or not pool:
            return self._another()
        year, month, day = self.page.today()
        return pool[(372 * year + 31 * month + day) % len(pool)]

    def _another(self) -> Puzzle:
        pool = matching(self.session.theme, self.session.grade)
        fresh = [puzzle for puzzle in pool if puzzle.link not in self.seen]
        if not fresh:  # all have been seen, so go round again
            self.seen = self.seen[-1:]
            fresh = [puzzle for puzzle in pool if puzzle.link not in self.seen] or pool
        if not fresh:
            raise MalformedError(words.NONE_SUCH)
        return fresh[self.page.random_below(len(fresh))]

    def _keep_address(self) -> None:
        if self.follows:
            chosen = [["theme", self.session.theme], ["grade", self.session.grade]]
            start = "".join([f"{name}={value}&" for name, value in chosen if value])
            self.page.set_fragment(start + self.link)

    def _move_on(self, puzzle: Puzzle) -> None:
        self._pose(puzzle.record)
        self.page.moved()
        self._keep_address()
        self.wake()

    def address_changed(self) -> None:
        given = fields(self.page.fragment())
        if self.follows and [part for part in _PARTS if part in given]:
            while not self.page.is_showing(self):
                self.page.close()
            self._start(given)
            self.page.focus("ask", True)

    def enter(self, name: str, value: str) -> None:
        if name == "theme":
            self.session.theme = value
        else:
            self.session.grade = value
        self._move_on(self._another())
        self.page.say(words.reply_aloud(self.attempt.heading, [self.attempt.question.prompt]))

    def act(self, action: str, value: str) -> None:
        page = self.page
        if action == "next-puzzle" or action == DAILY:
            self._move_on(named(page, DAILY) if action == DAILY else self._another())
            page.focus("ask", True)
        elif action == "copy-link":
            address = page.address() if self.follows else page.site + "puzzles/"
            self.session.clipboard.copy(page, LINK, f"{address}#{self.link}")
        else:
            super().act(action, value)

    def key(self, key: str) -> bool:
        if key.lower() == "n":
            self.act("next-puzzle", "")
        return key.lower() == "n" or super().key(key)

    def answered(self, reply: Reply, answer: Answer) -> None:
        super().answered(reply, answer)
        if self.link not in self.tried:
            self.tried.append(self.link)
            self.session.count(reply.result == RIGHT)
