"""Puzzle after puzzle, by theme and grade.

Its link is `#theme=…&grade=…&deal=…`. That holds the position itself, so it outlives the list.
"""

from ginrummy.errors import GinError, MalformedError, quoted
from ginrummy.puzzles import GRADES, PUZZLES, THEMES, Puzzle, find, of_the_day
from ginrummy.record import Record
from ginrummy.record.link import read_link, write_link
from ginrummy.words.voice import listed
from ginrummy_widget.markup.text import button, escape, select
from ginrummy_widget.screens.exercise.position import Position
from ginrummy_widget.screens.exercise.question import RIGHT
from ginrummy_widget.screens.exercise.screen import Quiz
from ginrummy_widget.study.copier import Copier
from ginrummy_widget.study.fragment import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.dom.page import Page

DAILY = "daily"
_PARTS = ["theme", "grade", "puzzle", "deal"]


def matching(theme: str, grade: str) -> list[Puzzle]:
    """The puzzles of a theme and a grade. An empty one means any."""
    for name, given, known in [("theme", theme, THEMES), ("grade", grade, GRADES.values())]:
        if given and given not in known:
            raise MalformedError(f"{name} must be {listed(list(known), 'or')}, not {quoted(given)}")
    return [
        puzzle
        for puzzle in PUZZLES
        if theme in ("", puzzle.theme) and grade in ("", GRADES[puzzle.grade])
    ]


def by_id(name: str) -> Puzzle:
    puzzle = find(name)
    if puzzle is None:
        raise MalformedError(f"there is no puzzle called {quoted(name)}")
    return puzzle


def named(page: "Page", name: str) -> Puzzle:
    year, month, day = page.today()
    return of_the_day(year, month, day) if name == DAILY else by_id(name)


class Trainer(Quiz):
    """With `follows`, it takes its puzzle from the page's address and keeps that up to date."""

    def __init__(self, page: "Page", theme: str, grade: str, follows: bool) -> None:
        self.page = page
        self.theme, self.grade, self.follows = theme, grade, follows
        self.copier = Copier(page)
        self.seen: list[str] = []
        self.tried: list[str] = []
        self.solved = 0  # at the first try
        self.problem = ""
        self._start(fields(page.fragment()) if follows else {"theme": theme, "grade": grade})
        super().__init__(page, self.question)
        if follows and "deal" in fields(page.fragment()):
            page.focus("ask")  # the visitor came for this puzzle, so its keys should work at once

    def _start(self, given: dict[str, str]) -> None:
        self.theme, self.grade, self.problem = given.get("theme", ""), given.get("grade", ""), ""
        try:
            matching(self.theme, self.grade)
            if "deal" in given:
                self._pose(read_link("deal=" + given["deal"])[0])
            elif "puzzle" in given or not (self.theme or self.grade):
                self._pose(named(self.page, given.get("puzzle", DAILY)).record)
            else:
                self._pose(self._first().record)
                self._follow()
        except GinError as error:
            self.theme = self.grade = ""
            self._pose(named(self.page, DAILY).record)
            self.problem = f"That puzzle cannot be opened: {error}. Here is today’s instead."

    def _pose(self, record: Record) -> None:
        link = write_link(record)
        known = [puzzle for puzzle in PUZZLES if puzzle.link == link]
        self.question = Position(record, known[0].theme if known else "")
        self.link = link
        self.seen.append(self.link)
        self.copier.clear()
        self.problem = ""
        self.heading = "Puzzle"
        if known:
            puzzle = known[0]
            daily = puzzle is named(self.page, DAILY)
            title = "Puzzle of the day" if daily else THEMES[puzzle.theme]
            self.heading = f"{title} · {GRADES[puzzle.grade]}"

    def _first(self) -> Puzzle:
        """With no address to hold its place, the date chooses, so that a reload changes nothing."""
        pool = matching(self.theme, self.grade)
        if self.follows or not pool:
            return self._another()
        year, month, day = self.page.today()
        return pool[(372 * year + 31 * month + day) % len(pool)]

    def _another(self) -> Puzzle:
        pool = matching(self.theme, self.grade)
        fresh = [puzzle for puzzle in pool if puzzle.link not in self.seen]
        if not fresh:  # all have been seen, so go round again
            self.seen = self.seen[-1:]
            fresh = [puzzle for puzzle in pool if puzzle.link not in self.seen] or pool
        if not fresh:
            raise MalformedError("there is none of that theme and grade")
        return fresh[self.page.random_below(len(fresh))]

    def _fragment(self) -> str:
        chosen = [["theme", self.theme], ["grade", self.grade]]
        return "".join([f"{name}={value}&" for name, value in chosen if value]) + self.link

    def _move_on(self, puzzle: Puzzle) -> None:
        self._pose(puzzle.record)
        self.page.moved()
        self._follow()

    def _follow(self) -> None:
        if self.follows:
            self.page.set_fragment(self._fragment())

    def address_changed(self) -> None:
        given = fields(self.page.fragment())
        if self.follows and [part for part in _PARTS if part in given]:
            while not self.page.is_showing(self):
                self.page.close()
            self._start(given)
            self.page.focus("ask", True)

    def enter(self, name: str, value: str) -> None:
        if name == "theme":
            self.theme = value
        else:
            self.grade = value
        self._move_on(self._another())
        self.page.say(f"{self.heading}. {self.question.prompt}")

    def act(self, action: str, value: str) -> None:
        if action == "next-puzzle" or action == DAILY:
            self._move_on(named(self.page, DAILY) if action == DAILY else self._another())
            self.page.focus("ask", True)
        elif action == "copy-link":
            site = self.page.site
            address = self.page.address() if self.follows or not site else site + "puzzles/"
            self.copier.copy("Link", f"{address}#{self.link}")
        else:
            super().act(action, value)
            if self.question.outcome and self.link not in self.tried:
                self.tried.append(self.link)
                self.solved += self.question.outcome == RIGHT

    def onward(self) -> list[str]:
        return [button("next-puzzle", "Next puzzle", look="gin-main"), *self.play_out()]

    def below(self) -> str:
        grades = {grade: grade.capitalize() for grade in GRADES.values()}
        controls = [
            select("theme", {"": "Every theme", **THEMES}, self.theme, 'aria-label="Theme"'),
            select("grade", {"": "Every grade", **grades}, self.grade, 'aria-label="Grade"'),
            button("next-puzzle", "Skip", "skip"),
            button(DAILY, "Today’s puzzle"),
        ]
        if self.follows or self.page.site:
            controls.append(button("copy-link", "Copy link"))
        if self.tried:
            tally = f"{self.solved} of {len(self.tried)} right at the first try"
            controls.append(f'<p class="gin-small">{tally}</p>')
        return (
            f'<div class="gin-panel gin-stack"><div class="gin-filters">{"".join(controls)}</div>'
            f"{self.copier.markup()}</div>"
        )

    def markup(self) -> str:
        body = super().markup()
        problem = f'<p class="gin-panel gin-problem" role="alert">{escape(self.problem)}</p>'
        return f'<div class="gin-column gin-trainer">{problem if self.problem else ""}{body}</div>'
