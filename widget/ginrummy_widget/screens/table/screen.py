"""A table to play at: what each control does, and the opponent's turns."""

from ginrummy.bots import player
from ginrummy.cards import CARD, CODE, label
from ginrummy.melds import is_meld
from ginrummy.moves import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, SOUTH, TAKE, Move
from ginrummy.record import Record
from ginrummy.view import View
from ginrummy_widget.markup.text import counted
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.table import words
from ginrummy_widget.screens.table.coaching import Coaching, hint_text
from ginrummy_widget.screens.table.keys import press
from ginrummy_widget.screens.table.markup import table_markup
from ginrummy_widget.screens.table.play import MELD, OPPONENT, Play
from ginrummy_widget.storage.settings import SETTINGS, look, pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach import Decision
    from ginrummy_widget.page import Page

# Long enough for a move to be painted before the coach takes the processor.
THINK_AFTER = 100
FIRST_THOUGHT = 800  # it loads the coach, which must not hold up the first frame or click
_PICK_UP = {"draw": DRAW, "stock": DRAW, "take": TAKE, "upcard": TAKE, "pass": PASS}


class Table(Screen):
    """The real game, a practice deal and the guided deal each add their own surroundings."""

    scored = False  # whether the deals count towards a game
    teaching = False  # whether a lesson stands over the table throughout

    def __init__(self, page: "Page", play: Play, settings: dict[str, str] | None = None) -> None:
        super().__init__(page)
        self.play = play
        self.settings = {
            **{name: one.default for name, one in SETTINGS.items()},
            **page.memory.settings,
            **(settings or {}),
        }
        self.coached = True
        self.coaching = Coaching()
        self.notice = ""  # why something was refused, or word that it was done
        self.by_hand = ""  # text that could not be put on the clipboard
        self.opened: list[str] = []  # the coach's sections that are unfolded
        self._stumbled: View | None = None

    @property
    def phase(self) -> str:  # type: ignore[override]
        return self.play.phase

    def markup(self) -> str:
        return table_markup(self)

    def bar(self) -> str:
        """The controls along the top."""
        raise NotImplementedError

    def afterwards(self) -> str:
        """The controls under a finished deal."""
        raise NotImplementedError

    def lesson(self) -> str:
        """Words that stay over the table."""
        return ""

    def extras(self) -> str:
        """What follows the coach's own sections."""
        return ""

    def invitation(self) -> str:
        """A control for the line under the hand, while that is free."""
        return ""

    def suggested(self) -> Move | None:
        """The move to mark on the table."""
        return self.coaching.hint.pick.move if self.coaching.hint else None

    def changed(self) -> None:
        """The deal, the locks or the level changed."""

    def finished(self) -> None:
        """A move just ended the deal."""

    def judged(self, decision: "Decision") -> None:
        """The coach has graded one of the player's moves."""

    def opponent(self, view: View) -> Move:
        return player("beginner" if self.stumbled_here() else self.settings["level"])(view)

    def wake(self) -> None:
        self.page.cancel_timers()
        self.page.look = look(self.settings)
        if self.play.phase == OPPONENT:
            self.page.later(pause(self.settings["pace"]), self._opponent_moves)
        self._think_later(THINK_AFTER if self.coaching.begun else FIRST_THOUGHT)

    def record(self) -> Record:
        return Record(self.play.deal)

    def recover(self) -> None:
        """Replays the deal from its cards, which undoes anything half done."""
        play = self.play
        if play.deal.result is None:
            self.play = Play(play.game, play.deal.rewound(len(play.deal.moves)))
        self._stumbled = self.play.deal.view(SOUTH)
        self.coaching.forget()
        self.notice, self.opened = "", []
        self.wake()

    def stumbled_here(self) -> bool:
        """Whether an error has already come up in this very position."""
        return self._stumbled == self.play.deal.view(SOUTH)

    def key(self, key: str) -> bool:
        return press(self, key)

    def choose(self, name: str, value: str) -> None:
        self.settings[name] = value
        self.page.memory.choose(name, value)
        self.page.look = look(self.settings)
        self.changed()

    def tell(self, text: str) -> None:
        self.notice = text
        self.page.say(text)

    def act(self, action: str, value: str) -> None:
        self.notice = self.by_hand = ""
        play = self.play
        if action in _PICK_UP:
            if self._allowed(_PICK_UP[action]):
                self.make(Move(SOUTH, _PICK_UP[action]))
        elif action == "card":
            self._card(CARD[value])
        elif action == "knock":
            self._knock()
        elif action == "big-gin":
            if play.can_big_gin():
                self.make(Move(SOUTH, BIG_GIN))
        elif action in ("meld", "unlock"):
            self._meld(action)
        elif action == "cancel":
            play.set_mode("")
        elif action == "hint":
            self.show_hint()
        elif action == "coach":
            self.coaching.unread = False
            self.page.focus("coach", True)
        elif action == "fold":
            others = [one for one in self.opened if one != value]
            self.opened = others if value in self.opened else [*others, value]
        elif action == "tracker":
            self.choose("tracker", "no" if self.settings["tracker"] == "yes" else "yes")

    def make(self, move: Move) -> None:
        """Plays either seat's move, and tells everyone who needs to know."""
        play = self.play
        before = play.deal.view(SOUTH)
        move = play.move(move)
        if self.coached:
            self.coaching.moved(before if move.seat == SOUTH else play.deal.view(SOUTH), move)
        else:
            self.coaching.forget()
        if self.coaching.is_behind():
            self._think()
        if move.seat == SOUTH:
            self.page.moved()
            self.page.say(words.own_move(play, move))
        if play.deal.result is not None:
            self.notice = ""
            self.page.say(words.ending_aloud(play, self.scored))
        elif move.seat != SOUTH and play.my_turn:
            self.notice = ""
            self.page.say(words.last_move(play.deal) + " " + words.next_step(play))
        self.changed()
        self.wake()
        if play.deal.result is not None:
            self.finished()

    def show_hint(self) -> None:
        if not self.play.my_turn:
            self.tell(words.not_now(self.play, DRAW))
        elif self.coached:
            self.coaching.hint = self.coaching.advice(self.play)
            self.page.say(hint_text(self.play, self.coaching.hint))

    def _allowed(self, kind: str) -> bool:
        return not self._refused(words.not_now(self.play, kind))

    def _refused(self, why: str) -> bool:
        if why:
            self.tell(why)
        return bool(why)

    def _card(self, card: int) -> None:
        play = self.play
        if card not in play.hand:
            return
        if play.mode == MELD:
            play.toggle(card)
            return
        if not self._allowed(DISCARD) or self._refused(words.not_that_card(play, card)):
            return
        taps = self.settings["discard"]
        if (taps == "two" or (taps == "auto" and self.page.touch)) and play.selected != [card]:
            play.selected = [card]
            self.page.say(words.next_step(play))
        else:
            self.make(play.knock_with(card) if play.mode == KNOCK else Move(SOUTH, DISCARD, card))

    def _knock(self) -> None:
        play = self.play
        if play.mode == KNOCK:
            play.set_mode("")
        elif self._allowed(KNOCK) and not self._refused(words.no_knock(play)):
            play.set_mode(KNOCK)
            self.page.moved()
            self.page.say(words.next_step(play))
            self.page.focus("" if play.best is None else "card:" + CODE[play.best])

    def _meld(self, action: str) -> None:
        play = self.play
        if not self._allowed(MELD):
            return
        self.page.moved()
        if action == "unlock":
            play.unlock()
            self.page.say("Unlocked. " + counted(play.melding.deadwood, "leftover point") + ".")
        elif play.mode != MELD:
            play.set_mode(MELD)
            self.page.say(words.next_step(play))
        elif is_meld(play.selected):
            cards = ", ".join([label(card) for card in sorted(play.selected)])
            play.lock()
            self.page.say(f"Locked {cards}. {words.lock_cost(play)}")
        else:
            self.tell(words.no_meld(play.selected))
        self.changed()

    def _opponent_moves(self) -> None:
        self.make(self.opponent(self.play.deal.view()))

    def _think_later(self, milliseconds: int) -> None:
        if self.coached and self.coaching.has_work(self.play):
            self.page.later(milliseconds, self._think)

    def _think(self) -> None:
        decision = self.coaching.work(self.play)
        if decision is not None:
            self.judged(decision)
        self._think_later(0)
