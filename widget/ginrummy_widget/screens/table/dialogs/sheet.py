"""What every dialog does, and the simple ones."""

from ginrummy.record import Record
from ginrummy_widget.markup.keys import key_list
from ginrummy_widget.markup.text import button, escape
from ginrummy_widget.navigation import load
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.table.loading import RESTORING
from ginrummy_widget.screens.table.markup import table_markup
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.words import keys
from ginrummy_widget.words.table.controls import (
    ABOUT,
    BUTTONS,
    CATCH_UP,
    OUT_OF_DATE,
    PLAYED_ELSEWHERE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from ginrummy_widget.page import Page

    Answers = Mapping[str, Callable[[], None]]


class Sheet(Screen):
    title = ""
    way_out = BUTTONS["done"]

    def __init__(self, page: "Page", table: TableState, opener: str) -> None:
        """`opener` is the `data-key` that gets the focus back."""
        super().__init__(page)
        self.table = table
        self.opener = opener
        self.phase = table.play.phase

    def body(self) -> str:
        raise NotImplementedError

    def markup(self) -> str:
        close = button("close", self.way_out, look="gin-quiet", more="data-home")
        return table_markup(
            self.table,
            self.page.memory.status(),
            '<div class="gin-shade"><div class="gin-backdrop" data-action="close"></div>'
            '<div class="gin-panel gin-sheet" role="dialog" aria-modal="true" '
            f'aria-label="{self.title}" data-key="sheet:{self.title}">'
            f'<div class="gin-sheet-top"><p class="gin-title">{self.title}</p>{close}</div>'
            f"{self.body()}</div></div>",
        )

    def act(self, action: str, value: str) -> None:
        if action == "close":
            self.close()

    def key(self, key: str) -> bool:
        if key == "Escape":
            self.close()
        return key == "Escape"

    def close(self) -> None:
        self.page.close()
        self.page.focus(self.opener)

    def record(self) -> Record:
        return Record(self.table.play.deal)


class Confirmation(Sheet):
    """Asks before something is thrown away. Each answer is a label and what it does."""

    way_out = BUTTONS["cancel"]

    def __init__(
        self,
        page: "Page",
        table: TableState,
        opener: str,
        title: str,
        text: str,
        answers: "Answers",
    ) -> None:
        super().__init__(page, table, opener)
        self.title = title
        self.text = text
        self.answers = answers

    def body(self) -> str:
        buttons = [button("confirm", label, label, "gin-main") for label in self.answers]
        return f'<p>{escape(self.text)}</p><div class="gin-buttons">{"".join(buttons)}</div>'

    def act(self, action: str, value: str) -> None:
        self.close()
        if action == "confirm":
            self.answers[value]()


class Choices(Sheet):
    """Controls that are folded away under one button. They belong to the screen that it covers."""

    way_out = BUTTONS["cancel"]

    def __init__(self, covered: Screen, table: TableState, name: str, actions: list[str]) -> None:
        super().__init__(covered.page, table, name + ":")
        self.title = BUTTONS[name]
        self.covered = covered
        self.actions = actions

    def body(self) -> str:
        return "".join([self._choice(action) for action in self.actions])

    def _choice(self, action: str) -> str:
        about = escape(ABOUT[action].format(opponent=self.table.play.opponent.possessive))
        return button(action, f"{BUTTONS[action]} <small>{about}</small>", look="gin-choice")

    def act(self, action: str, value: str) -> None:
        self.close()
        if action != "close":
            self.covered.act(action, value)


class OutOfDate(Sheet):
    """Stops a tab whose game has moved on in another. The only way out is to catch up."""

    title = OUT_OF_DATE
    way_out = CATCH_UP

    def __init__(self, page: "Page", table: TableState, catch_up: "Callable[[], None]") -> None:
        super().__init__(page, table, "")
        self._catch_up = catch_up
        page.say(f"{OUT_OF_DATE}. {PLAYED_ELSEWHERE}")

    def body(self) -> str:
        return f"<p>{PLAYED_ELSEWHERE}</p>"

    def close(self) -> None:
        load(self.page, RESTORING, self._carry_on)

    def _carry_on(self) -> None:
        if self.page.is_showing(self):
            self._catch_up()
            super().close()


class KeySheet(Sheet):
    title = keys.TITLE

    def body(self) -> str:
        return key_list(keys.KEYS, 'tabindex="0"')
