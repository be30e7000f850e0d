"""`<gin-deal>` with no deal of its own: it opens the page's link, or a pasted or chosen record."""

from ginrummy.errors import GinError
from ginrummy.moves import Seat
from ginrummy.record import Record, read_record
from ginrummy.record.link import read_link
from ginrummy.words.players import BY_SEAT
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.replay.markup.entry import entry_markup
from ginrummy_widget.screens.replay.sharing import is_deal_link, linked_place
from ginrummy_widget.screens.replay.state import TO_OPENER, Entry, Replay
from ginrummy_widget.screens.replay.steps import Steps
from ginrummy_widget.words import replay as words
from ginrummy_widget.words.board import sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


class Opener(Screen):
    """`review` is the seat to review in whatever is opened."""

    def __init__(self, page: "Page", review: Seat | None) -> None:
        super().__init__(page)
        self.review = review
        self.entry = Entry()
        self.steps: Steps | None = None
        if is_deal_link(page.fragment()) and self._open(page.fragment(), True):
            page.focus()  # the visitor came for this deal, so its keys should work at once

    def markup(self) -> str:
        return self.steps.markup() if self.steps else entry_markup(self.entry)

    def address_changed(self) -> None:
        if is_deal_link(self.page.fragment()) or (self.steps and not self.page.fragment()):
            self.page.restart()

    def _refuse(self, problem: str) -> None:
        self.entry.problem = problem
        self.page.say(problem)

    def _open(self, text: str, link: bool) -> bool:
        try:
            record = read_link(text)[0] if link else read_record(text)
        except GinError as error:
            self._refuse(sentence(str(error)))
            return False
        step, seat = linked_place(text if link else "")
        replay = Replay(record, BY_SEAT, self.page.site, TO_OPENER)
        replay.open_at(step, self.review if seat is None else seat)
        self.steps, self.entry.problem = Steps(self.page, replay, self), ""
        return True

    def _open_given(self, text: str) -> None:
        if not text.strip():
            self._refuse(words.NOTHING_TO_OPEN)
            return
        marks = [mark for mark in ("://", "deal=", "step=") if mark in text]
        link = bool(marks) and "record" not in text.lower().split()[:2]
        if self._open(text, link) and self.steps is not None:
            self.steps.keep_address()
            self.page.say(words.OPENED)
            self.page.focus()
            self.wake()

    def wake(self) -> None:
        if self.steps is not None:
            self.steps.wake()

    def act(self, action: str, value: str) -> None:
        if action == "open":
            self._open_given(self.entry.text)
        elif action == TO_OPENER:
            self.steps = None
            self.page.cancel_timers()
            self.page.set_fragment("")
            self.page.focus()
        elif self.steps is not None:
            self.steps.act(action, value)

    def enter(self, name: str, value: str) -> None:
        if self.steps is not None:
            self.steps.enter(name, value)
        elif name == "file":
            self._open_given(value)
        else:
            self.entry.text = value

    def key(self, key: str) -> bool:
        return self.steps is not None and self.steps.key(key)

    def record(self) -> Record | None:
        return self.steps.record() if self.steps else None

    def recover(self) -> None:
        self.steps = None
