"""The step-through, with or without a review."""

from ginrummy.deal import Deal
from ginrummy.errors import GinError
from ginrummy.moves import NORTH, SOUTH
from ginrummy.narration import Story
from ginrummy.record import Record
from ginrummy.record.link import read_link
from ginrummy_widget.markup.text import button, escape
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.replay import position
from ginrummy_widget.screens.replay.grading import Grading, badge, verdict
from ginrummy_widget.screens.replay.tools import SIDES, Tools
from ginrummy_widget.study.fragment import fields
from ginrummy_widget.study.keys import STEPPING, KeyList, reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.dom.page import Page

BACK_TO_GAME = button("resume", "Back to my game", look="gin-quiet")
_HOTKEYS = {"p": "play", "r": "review"}


class Steps(Screen):
    """`leave` is the button, if any, that stands above the cards."""

    follows = False  # whether the page's address keeps up with the step

    def __init__(
        self, page: "Page", record: Record, names: list[str], step: int = 0, leave: str = ""
    ) -> None:
        super().__init__(page)
        self.names, self.leave = names, leave
        self.keys = KeyList(page, STEPPING)
        self._left_by = ""  # the button that opened a practice deal
        self.load(record, step)

    def load(self, record: Record, step: int = 0) -> None:
        self.story = Story(record, self.names)
        self.title = record.title
        self.last = len(self.story.steps) - 1
        self.at = min(step, self.last)
        self.playing = False
        self.grading: Grading | None = None
        self._deal = record.deal.rewound(0)
        self.tools = Tools(self.page, record, self.names)
        self._choices = position.moments(self.story.steps)
        self._seek = False

    def record(self) -> Record:
        return self.story.record

    def recover(self) -> None:
        self.load(self.record())

    def review(self, seat: int, seek: bool = True) -> None:
        """With `seek`, it goes to the costliest moment once that is known."""
        self.grading, self._seek = Grading(self.story, seat, self.page.site), seek

    def address_changed(self) -> None:
        if self.follow_link():
            while not self.page.is_showing(self):
                self.page.close()
            self._stop()

    def follow_link(self) -> bool:
        """On someone else's site a copied link leads back to the page that holds the deal."""
        try:
            linked, step = read_link(self.page.fragment())
        except GinError:
            return False
        if linked != self.record():
            return False
        self.load(linked, step)
        side = fields(self.page.fragment()).get("review", "")
        if side in SIDES:
            self.review(SIDES.index(side), False)
        self.page.focus("", True)
        return True

    def wake(self) -> None:
        self.playing = False
        if self._left_by:
            self.page.focus(self._left_by, True)
            self._left_by = ""
        if self.grading is not None and not self.grading.done:
            self.step_aside(self._grade)

    def _grade(self) -> bool:
        grading = self.grading
        if grading is None or grading.work():
            return grading is not None
        if self._seek:
            self.at = grading.first_step()
        self.page.say(grading.summary())
        self._follow()
        return False

    def key(self, key: str) -> bool:
        to = {"ArrowLeft": self.at - 1, "ArrowRight": self.at + 1, "Home": 0, "End": self.last}
        words = reading(key.lower(), self._position(), {"c": SOUTH, "o": NORTH})
        if self.keys.press(key):
            return True
        if key in to:
            self.go(to[key])
        elif key.lower() in _HOTKEYS:
            self.act(_HOTKEYS[key.lower()], "")
        elif words:
            self.page.say(words)
        elif key == "Escape" and self.leave == BACK_TO_GAME:
            self.page.close()
        else:
            return False
        return True

    def enter(self, name: str, value: str) -> None:
        if value:
            self.go(int(value.removeprefix("step-")))

    def act(self, action: str, value: str) -> None:
        if action == "next" or action == "back":
            self.go(self.at + (1 if action == "next" else -1))
        elif action == "go" or action == "show":
            self.go(int(value))
            if action == "show":
                self.page.focus("next:", True)
        elif action == "play":
            self._stop() if self.playing else self._play(0 if self.at == self.last else self.at + 1)
        elif action == "review" or action == "story":
            self.grading = None
            if action == "review":
                self.review(SIDES.index(value or "south"))
            self._stop()
            self._follow()
            self.page.focus("lead" if self.grading else "next:", True)
        elif action == "retry" or action == "retry-step":
            self._retry(f"{action}:{value}", int(value))
        elif action == "replay":
            self._practise(f"{action}:{value}", SIDES.index(value))
        else:
            self.tools.act(action, self.at, self._reviewed())

    def go(self, step: int) -> None:
        self._stop()
        self._show(step)

    def _show(self, number: int) -> None:
        if not 0 <= number <= self.last:
            return
        self.at, self._seek = number, False
        self.tools.copier.clear()
        self._follow()
        step = self.story.steps[number]
        slip = self.grading.slip_at(number) if self.grading else None
        text = (
            f"{verdict(slip)}. {self.grading.reason(slip)}" if slip and self.grading else step.text
        )
        self.page.say(f"{step.headline.rstrip('.')}. {text} {step.note}".strip())

    def _play(self, number: int) -> None:
        self._show(number)
        self.playing = number < self.last
        if self.playing:
            wait = position.reading_time(self.story.steps[number])
            self.page.later(wait, lambda: self._play(number + 1))

    def _stop(self) -> None:
        self.page.cancel_timers()
        self.wake()

    def _retry(self, opener: str, moves: int) -> None:
        from ginrummy_widget.screens.exercise.screen import open_retry

        open_retry(self.page, self.record(), moves)
        self._left_by = opener

    def _practise(self, opener: str, seat: int) -> None:
        from ginrummy_widget.screens.table.practice import open_practice

        open_practice(self.page, self.record(), 0, seat, False)
        self.page.focus("", True)  # the button may have been far below the table
        self._left_by = opener

    def _reviewed(self) -> int | None:
        return self.grading.seat if self.grading else None

    def fragment(self) -> str:
        return self.tools.fragment(self.at, self._reviewed())

    def _follow(self) -> None:
        if self.follows:
            self.page.set_fragment(self.fragment())

    def markup(self) -> str:
        grading = self.grading
        if grading is None:
            panels = f'<div class="gin-column">{self._told()}{self._tools()}</div>'
            return f'<div class="gin-sides gin-stepping">{self._felt()}{panels}</div>'
        if grading.done:
            lead = grading.lead() + grading.chart(self.at)
            rest = self._felt() + self._told() + self._tools()
        else:  # the cards wait, or the summing up would push them down
            lead = grading.progress()
            rest = f'<div class="gin-felt gin-board gin-unready">{self._head()}</div>'
        return (
            '<div class="gin-sides gin-reviewing"><div class="gin-column" data-key="lead" '
            f'data-home tabindex="-1" role="group" aria-label="Review">{lead}</div>'
            f'<div class="gin-column">{rest}</div></div>'
        )

    def _head(self) -> str:
        if not self.leave and not self.title:
            return ""
        title = escape(self.title or ("Review" if self.grading else "Step by step"))
        return f'<div class="gin-head"><p class="gin-title">{title}</p>{self.leave}</div>'

    def _position(self) -> Deal:
        """The deal as it stood at the present step."""
        moves = self.story.steps[self.at].moves
        if len(self._deal.moves) > moves:
            self._deal = self._deal.rewound(0)
        for move in self.record().deal.moves[len(self._deal.moves) : moves]:
            self._deal.play(move)
        return self._deal

    def _felt(self) -> str:
        step = self.story.steps[self.at]
        slip = self.grading.slip_at(self.at) if self.grading else None
        marks = self.grading.marks(slip) if slip and self.grading else step.marks
        return (
            f'<div class="gin-felt gin-board">{self._head()}'
            f"{position.board(self._position(), step, marks)}"
            f"{position.pacing(self._choices, self.at, self.last, self.playing)}</div>"
        )

    def _told(self) -> str:
        step, grading = self.story.steps[self.at], self.grading
        made = grading.at(self.at) if grading else None
        if grading and made and grading.slip_at(self.at):
            words = grading.judged(made) + position.note(step)
        else:
            words = (f"<p>{badge(made)}</p>" if made else "") + position.commentary(step)
        return f'<div class="gin-panel gin-stack gin-told">{position.told(step, words)}</div>'

    def _studies(self) -> list[str]:
        return self.tools.reviews(self._reviewed())

    def _tools(self) -> str:
        return self.tools.markup(self._studies(), self._position().stock) + self.keys.markup()
