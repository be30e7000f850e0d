"""One question, to be answered in place."""

from ginrummy.record import Record
from ginrummy_widget.markup.text import button, site_link
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.exercise.position import Position
from ginrummy_widget.screens.exercise.question import YOUR_TURN, Question
from ginrummy_widget.study.keys import SOLVING, KeyList, reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.dom.page import Page

_HOTKEYS = {"d": "draw", "t": "take", "p": "pass", "k": "knock", "n": "next-puzzle"}


def open_retry(page: "Page", record: Record, moves: int) -> None:
    """Asks again for the move that followed that many, as often as the player likes."""
    page.open(Retry(page, Position(Record(record.play_from(moves, page.random_below)))))
    page.focus("ask", True)


class Quiz(Screen):
    heading = YOUR_TURN

    def __init__(self, page: "Page", question: Question, theme: str = "") -> None:
        super().__init__(page)
        self.question = question
        self.keys = KeyList(page, SOLVING)
        self.more = (
            site_link(page.site, f"puzzles/#theme={theme}", "More like this") if theme else ""
        )

    def wake(self) -> None:
        """The press that woke a lazy element still counts."""
        key, self.page.clicked = self.page.clicked, ""
        if key and f'data-key="{key}"' in self.markup():
            action, _, value = key.partition(":")
            self.act(action, value)
            self.page.focus(key)

    def record(self) -> Record | None:
        return self.question.record

    def act(self, action: str, value: str) -> None:
        record = self.question.record
        if action == "play-out" and record is not None:
            from ginrummy_widget.screens.table.practice import open_practice

            open_practice(self.page, record, len(record.deal.moves), record.deal.turn, False)
            self.page.focus("", True)
            return
        self.question.refusal = ""
        self.question.act(action, value)
        if self.question.words():
            self.page.say(self.question.words())
        if self.question.refusal or (self.question.outcome and action != "knock"):
            self.page.reveal("reply")

    def key(self, key: str) -> bool:
        record = self.question.record
        if record is None:
            return False
        if self.keys.press(key):
            return True
        action = _HOTKEYS.get(key.lower(), "")
        words = reading(key.lower(), record.deal, {"c": record.deal.turn})
        if words:
            self.page.say(words)
        elif action and f'data-action="{action}"' in self.markup():
            self.act(action, "")
        else:
            return False
        return True

    def play_out(self) -> list[str]:
        return [button("play-out", "Play on from here")] if self.question.record else []

    def onward(self) -> list[str]:
        """Where to go once there is an answer."""
        return self.play_out() + ([self.more] if self.more else [])

    def below(self) -> str:
        return ""

    def markup(self) -> str:
        below = self.below() + self.keys.markup()
        return self.question.markup(self.heading, "".join(self.onward()), below)


class Retry(Quiz):
    heading = "Try again"

    def key(self, key: str) -> bool:
        if super().key(key):
            return True
        if key == "Escape":
            self.page.close()
        return key == "Escape"

    def below(self) -> str:
        return f'<div class="gin-buttons">{button("resume", "Back to the review")}</div>'
