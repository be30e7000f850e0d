"""The table as a screen: it plays the moves, and passes every control to the part that owns it."""

from ginrummy.errors import GinError
from ginrummy.game import Game
from ginrummy.moves import Move
from ginrummy.record import Record
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.table import status
from ginrummy_widget.screens.table.actions.coaching import Coaching
from ginrummy_widget.screens.table.actions.dealing import Dealing
from ginrummy_widget.screens.table.actions.exits import Exits
from ginrummy_widget.screens.table.actions.keys import Hotkeys
from ginrummy_widget.screens.table.actions.opponent import Opponent
from ginrummy_widget.screens.table.actions.progress import ProgressControls
from ginrummy_widget.screens.table.actions.turns import Turns
from ginrummy_widget.screens.table.dialogs.menu import Menu
from ginrummy_widget.screens.table.ledger import Ledger
from ginrummy_widget.screens.table.markup import table_markup
from ginrummy_widget.screens.table.play import OPPONENT, Play, lone_play
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import (
    LEVEL,
    NO,
    PACE,
    SETTINGS,
    TRACKER,
    YES,
    checked,
    is_coached,
    look,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page
    from ginrummy_widget.screens.table.guided import Guide


class Table(Screen):
    """With a ledger it is the real game. Without, it is one deal that counts for nothing."""

    def __init__(
        self,
        page: "Page",
        state: TableState,
        ledger: Ledger | None = None,
        guide: "Guide | None" = None,
    ) -> None:
        super().__init__(page)
        self.table = state
        self.ledger = ledger
        self.guide = guide
        self.coaching = Coaching(page, state)
        self.opponent = Opponent(page, state, self.make)
        self.dealing = Dealing(page, state, self._begin)
        self.exits = Exits(self, state)
        self.hotkeys = Hotkeys(page, state, self.act)
        self.progress = ProgressControls(ledger) if ledger else None
        self._start = len(state.play.deal.moves)
        self._arrived = False
        self._actions = {
            **Turns(page, state, self.make, self._save).actions,
            **self.coaching.actions,
            **self.exits.actions,
            **self.hotkeys.actions,
            "fold": self._fold,
            "tracker": lambda _: self.enter(
                TRACKER.name, NO if TRACKER.is_on(state.settings) else YES
            ),
        }
        if self.progress is None:
            self._actions["again"] = lambda _: self._again()
        else:
            self._actions.update({**self.dealing.actions, **self.progress.actions})
            self._actions["menu"] = lambda _: page.open(Menu(self, state))
        if guide is not None:
            self.opponent.scripted = guide.opponent
        self._teach()

    @property
    def play(self) -> Play:
        return self.table.play

    @property
    def phase(self) -> str:  # type: ignore[override]
        return self.play.phase

    def markup(self) -> str:
        return table_markup(self.table, self.page.memory.status())

    def record(self) -> Record:
        return Record(self.play.deal)

    def wake(self) -> None:
        self.page.cancel_timers()
        self.page.look = look(self.table.settings)
        self.opponent.wake()
        self.coaching.wake()
        if not self._arrived:
            self._arrived = True
            self.address_changed()

    def act(self, action: str, value: str) -> None:
        self.table.notice = self.table.to_copy = ""
        if action in self._actions:
            self._actions[action](value)
        self._teach()

    def key(self, key: str) -> bool:
        return self.hotkeys.press(key)

    def enter(self, name: str, value: str) -> None:
        if name in SETTINGS:
            self.table.settings[name] = checked(name, value)
            self.page.memory.choose(name, self.table.settings[name])
            self.page.look = look(self.table.settings)
            self._save()
        elif self.progress is not None:
            self.progress.enter(name, value)

    def make(self, move: Move) -> None:
        """Plays either seat's move, and tells everyone who needs to know."""
        state, play = self.table, self.play
        mine = move.seat == play.seat
        before = play.deal.view(play.seat)
        move = play.move(move)
        # The coach must not fault what the guide asked for.
        if state.coached and not (state.asked and move.same_choice(state.asked)):
            self.coaching.moved(before if mine else play.deal.view(play.seat), move)
        else:
            self.coaching.forget()
        self._teach()
        self._announce(move)
        self._save()
        self.wake()
        if play.deal.result is not None and self.ledger is not None:
            self.ledger.deal_ended()

    def recover(self) -> None:
        """Replays the deal from its cards, which undoes anything half done."""
        if self.ledger and self.opponent.stumbled_here():  # only other cards will get past it
            game = self.play.game
            self.dealing.deal(game if game.winner is None else Game(game.rules), False)
        if self.play.deal.result is None:
            self.play.rewind(len(self.play.deal.moves))
        self.opponent.stumbled = self.play.deal.view(self.play.seat)
        self.coaching.forget()
        self.table.notice, self.table.opened = "", []
        self.wake()

    def removed(self) -> None:
        if self.ledger is not None:
            self.ledger.park()

    def storage_changed(self) -> None:
        if self.ledger is not None:
            self.ledger.storage_changed()

    def address_changed(self) -> None:
        """A page's first table follows `#rules=…` and deal links."""
        page, fragment = self.page, self.page.fragment()
        if self.ledger is None or not page.is_first() or not page.is_showing(self):
            return
        if fragment.startswith("rules="):
            page.set_fragment("")
            self.dealing.follow(fragment[len("rules=") :])
        elif fragment.startswith(("deal=", "step=", "review=")) and not page.has_deal_viewer():
            self.exits.follow(fragment)

    def attribute_changed(self, name: str) -> None:
        """The level, pace and coach can change in mid-game. Others start the table afresh."""
        value = self.page.attribute(name)
        try:
            if name == "coach":
                self.table.coached = is_coached(value)
                return
            if name in (LEVEL.name, PACE.name):
                self.table.settings[name] = checked(name, value or "")
                if self.page.is_showing(self):
                    self.wake()
                return
        except GinError:
            pass  # the restart says what is wrong with it
        self.page.restart()

    def _announce(self, move: Move) -> None:
        state, play = self.table, self.play
        if move.seat == play.seat:
            self.page.moved()
            self.page.say(status.own_move(play, move))
        if play.deal.result is not None:
            state.notice = ""
            self.page.say(status.ending_aloud(play, self.ledger is not None))
        elif move.seat != play.seat and play.my_turn:
            state.notice = ""
            self.page.say(status.line(play))
        if self.guide is not None and play.phase != OPPONENT:
            self.page.say(state.lesson)

    def _teach(self) -> None:
        if self.guide is not None:
            self.table.asked = self.guide.asked(self.play)
            self.table.lesson = self.guide.lesson(self.play, self.table.asked)

    def _begin(self, play: Play) -> None:
        self.table.play = play
        self.coaching.new_deal()
        self.page.moved()
        self._save()
        self.wake()

    def _again(self) -> None:
        self._begin(lone_play(self.play.deal.rewound(self._start), self.play.seat))

    def _fold(self, name: str) -> None:
        opened = self.table.opened
        self.table.opened = [one for one in opened if one != name] + [name] * (name not in opened)
        self.coaching.compare()

    def _save(self) -> None:
        if self.ledger is not None:
            self.ledger.save()


def side_state(page: "Page", purpose: str, play: Play) -> TableState:
    """For a deal beside the real game, which it takes its settings from if there is one."""
    first = page.first_screen()
    if isinstance(first, Table):
        return TableState(purpose, play, dict(first.table.settings), first.table.coached, page.site)
    return TableState(purpose, play, dict(page.memory.settings), True, page.site)
