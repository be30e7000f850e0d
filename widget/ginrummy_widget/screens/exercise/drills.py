"""`<gin-drill>`: one drill after another. With no `ask` it offers all, and its link is `#ask=…`."""

from ginrummy.errors import MalformedError
from ginrummy_widget.fragment import fields
from ginrummy_widget.screens.exercise.dealing import drill
from ginrummy_widget.screens.exercise.markup.sessions import drills_markup
from ginrummy_widget.screens.exercise.question import RIGHT, Answer, Reply
from ginrummy_widget.screens.exercise.screen import Exercise
from ginrummy_widget.screens.exercise.state import Attempt, Session
from ginrummy_widget.words import exercise as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page") -> "Drills":
    ask = (page.attribute("ask") or "").strip().lower()
    if ask and ask not in words.DRILLS:
        raise MalformedError(words.must_be("ask", list(words.DRILLS), ask))
    return Drills(page, ask)


class Drills(Exercise):
    def __init__(self, page: "Page", ask: str) -> None:
        self.page, self.follows = page, not ask
        self._start(ask or self._linked() or "groups")
        super().__init__(page, self.attempt)

    def markup(self) -> str:
        return drills_markup(self.attempt, self.session)

    def _linked(self) -> str:
        ask = fields(self.page.fragment()).get("ask", "")
        return ask if self.follows and ask in words.DRILLS else ""

    def _start(self, ask: str) -> None:
        self.session = Session()
        self.session.theme, self.session.themes = ask, words.DRILLS if self.follows else {}
        self._deal()

    def _deal(self) -> None:
        session = self.session
        self.attempt = Attempt(drill(session.theme, self.page.random_below, session.streak))
        self._head()

    def _head(self) -> None:
        session = self.session
        streak = [words.streak(session.streak, session.best_streak)] if session.best_streak else []
        self.attempt.heading = words.heading([words.DRILLS[session.theme], *streak])

    def address_changed(self) -> None:
        if self._linked():
            self._start(self._linked())
            self.page.focus("ask", True)

    def act(self, action: str, value: str) -> None:
        if action == "drill":
            self._start(value)
            self.page.set_fragment("ask=" + value)
        elif action == "next-puzzle":
            self._deal()
            self.page.moved()
            self.page.focus("ask", True)
        else:
            super().act(action, value)
            return
        if self.attempt.watching:
            super().act("rewatch", "")  # which reads the first turn out

    def key(self, key: str) -> bool:
        if key.lower() == "n":
            self.act("next-puzzle", "")
        return key.lower() == "n" or super().key(key)

    def answered(self, reply: Reply, answer: Answer) -> None:
        super().answered(reply, answer)
        if self.attempt.tries == 1:
            self.session.count(reply.result == RIGHT)
            self._head()
        if reply.best is not None:
            self.page.focus("next-puzzle:")
