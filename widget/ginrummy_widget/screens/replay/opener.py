"""`<gin-deal>` with no deal of its own: it opens the page's link, or a pasted or chosen record."""

from ginrummy.errors import GinError
from ginrummy.moves import SEATS
from ginrummy.record import Record, read_record
from ginrummy.record.link import read_link
from ginrummy_widget.markup.text import button, escape
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.replay.screen import Steps
from ginrummy_widget.screens.replay.tools import SIDES
from ginrummy_widget.study.fragment import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.dom.page import Page

_ANOTHER = button("another", "Open another", look="gin-quiet")


def is_deal_link(fragment: str) -> bool:
    """Whether this is the link of a deal, even if only its start."""
    given = fields(fragment)
    return "deal" in given or "step" in given or "review" in given


class Opener(Screen):
    """`review` is the seat to review in whatever is opened."""

    def __init__(self, page: "Page", review: int | None) -> None:
        super().__init__(page)
        self.review = review
        self.steps: Steps | None = None
        self.text = self.problem = ""
        if is_deal_link(page.fragment()) and self._open(page.fragment(), True):
            page.focus()  # the visitor came for this deal, so its keys should work at once

    def address_changed(self) -> None:
        if is_deal_link(self.page.fragment()) or (self.steps and not self.page.fragment()):
            self.page.restart()

    def _open(self, text: str, link: bool) -> bool:
        try:
            record, step = read_link(text) if link else (read_record(text), 0)
        except GinError as error:
            self.problem = str(error)[0].upper() + str(error)[1:] + "."
            self.page.say(self.problem)
            return False
        self.steps, self.problem = Steps(self.page, record, SEATS, step, _ANOTHER), ""
        self.steps.follows = True
        given = fields(text.rpartition("#")[2]) if link else {}
        side = given.get("review", "")
        seat = SIDES.index(side) if side in SIDES else self.review
        if seat is not None:
            self.steps.review(seat, "step" not in given)
        return True

    def _open_given(self, text: str) -> None:
        if not text.strip():
            self.problem = (
                "There is nothing to open yet. Paste a link or a record, or choose a file."
            )
            self.page.say(self.problem)
            return
        marks = [mark for mark in ("://", "deal=", "step=") if mark in text]
        link = bool(marks) and "record" not in text.lower().split()[:2]
        if self._open(text, link) and self.steps is not None:
            self.page.set_fragment(self.steps.fragment())
            self.page.say("The deal is open. Press Next for each move.")
            self.page.focus()
            self.wake()

    def wake(self) -> None:
        if self.steps is not None:
            self.steps.wake()

    def act(self, action: str, value: str) -> None:
        if action == "open":
            self._open_given(self.text)
        elif action == "another":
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
            self.text = value

    def key(self, key: str) -> bool:
        return self.steps is not None and self.steps.key(key)

    def record(self) -> Record | None:
        return self.steps.record() if self.steps else None

    def recover(self) -> None:
        self.steps = None

    def markup(self) -> str:
        if self.steps is not None:
            return self.steps.markup()
        problem = f'<p class="gin-problem">{escape(self.problem)}</p>' if self.problem else ""
        return (
            '<div class="gin-felt gin-opening">'
            f'<div class="gin-panel gin-opener">{problem}<label class="gin-field">'
            'Paste a deal’s link, or its record<textarea name="record" data-key="record" data-home '
            f'rows="8" spellcheck="false" autocapitalize="off">\n{escape(self.text)}'
            '</textarea></label><div class="gin-buttons">'
            f"{button('open', 'Open the deal', look='gin-main')}</div>"
            '<label class="gin-field">Or choose a record from your device'
            '<input type="file" name="file" data-key="file"></label></div></div>'
        )
