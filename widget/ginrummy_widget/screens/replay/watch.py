"""Watch: the computer plays a fresh deal against itself, with both hands open."""

from ginrummy.bots.expert import expert
from ginrummy.cards import DECK, shuffled
from ginrummy.deal import Deal
from ginrummy.moves import NORTH, SEATS
from ginrummy.record import Record
from ginrummy.rules import Rules
from ginrummy_widget.markup.text import button
from ginrummy_widget.screens.replay.screen import BACK_TO_GAME, Steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy_widget.dom.page import Page


class Watch(Steps):
    """The cards show at once. The deal is played out behind them, a move at a time."""

    def __init__(self, page: "Page", rules: Rules) -> None:
        self.rules = rules
        self.early: list[Callable[[], None]] = []  # what was pressed before the deal was ready
        super().__init__(page, self._shuffle(page), SEATS, leave=BACK_TO_GAME)

    def _shuffle(self, page: "Page") -> Record:
        self.ahead: Deal | None = Deal(shuffled(DECK, page.random_below), NORTH, self.rules)
        page.say("Watching a deal with both hands open. Press Next for each move.")
        return Record(self.ahead.rewound(0))

    def load(self, record: Record, step: int = 0) -> None:
        super().load(record, step)
        self.title = "Watching"

    def wake(self) -> None:
        super().wake()
        if self.ahead is not None:
            self.step_aside(self._play_ahead)

    def _play_ahead(self) -> bool:
        deal = self.ahead
        if deal is None:
            return False
        deal.play(expert(deal.view()))
        if deal.result is None:
            return True
        self.ahead = None
        self.load(Record(deal))
        while self.early and self.ahead is None:
            self.early.pop(0)()
        return False

    def act(self, action: str, value: str) -> None:
        if self.ahead is not None:
            self.early.append(lambda: self.act(action, value))
        elif action == "watch":
            self.load(self._shuffle(self.page))
            self._stop()
            self.page.focus("next:", True)
        else:
            super().act(action, value)

    def key(self, key: str) -> bool:
        if self.ahead is not None and key in ("ArrowLeft", "ArrowRight"):
            self.act("next" if key == "ArrowRight" else "back", "")
            return True
        return super().key(key)

    def enter(self, name: str, value: str) -> None:
        if self.ahead is None:
            super().enter(name, value)

    def _studies(self) -> list[str]:
        another = button("watch", "Watch another deal", look="gin-quiet")
        return [another, *(super()._studies() if self.grading else [])]
