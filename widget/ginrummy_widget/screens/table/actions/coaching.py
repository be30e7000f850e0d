"""The coach at the table: hints, tips and second chances, and the thinking between moves.

Its code comes after the table's, and it thinks in slices, so all that it is asked waits its turn:
first whatever the player is waiting for, then comments on past moves, then the next decision.
"""

from ginrummy.moves import BIG_GIN, KNOCK, TAKE, Move
from ginrummy.view import View
from ginrummy_widget.navigation import load
from ginrummy_widget.screens.table import status
from ginrummy_widget.screens.table.actions.part import Part
from ginrummy_widget.screens.table.state import GAME, GUIDED, NEWS, Entry, TableState
from ginrummy_widget.storage.settings import SECOND_CHANCE, TRACKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy_widget.page import Page
    from ginrummy_widget.screens.table.advisor import Advisor

ADVISOR = "ginrummy_widget.screens.table.advisor"
COMPARE = "ginrummy_widget.screens.table.markup.compare"
BACKLOG = 40
# Long enough for a move to be painted before the coach takes the processor.
THINK_AFTER = 100
FIRST_THOUGHT = 800  # it starts the coach's code, which must not hold up the first frame or click


class _Deal:
    """What the coach holds for one deal, which it may still be judging when the next begins."""

    def __init__(self) -> None:
        self.advisor: Advisor | None = None
        self.ready = -1  # the decision that has been thought through, by its number of moves


class Coaching(Part):
    def __init__(
        self,
        page: "Page",
        state: TableState,
        make: "Callable[[Move], None]",
        noted: "Callable[[], None]",
    ) -> None:
        """`make` plays a move, and `noted` hears of a change that is worth saving."""
        super().__init__(page, state)
        self._make = make
        self._noted = noted
        self._loaded = False
        self._begun = False  # whether the player has done anything yet
        self._round = 0  # only the latest call of `_think` goes on
        self._deal = _Deal()
        self._waiting: list[tuple[_Deal, View, Move, bool]] = []  # and whether its cost counts
        self.actions = {
            "hint": lambda _: self._ask_hint(),
            "coach": lambda _: self._turn_to(),
            "why": lambda _: self._why(),
            "deeper": lambda _: self._look_deeper(),
            "take-back": lambda _: self._take_back(),
            "insist": lambda _: self._insist(),
        }
        self.restored()

    def wake(self) -> None:
        if self.state.coached:
            self._track()
            if self.state.hint and self.state.hint.deeper:
                self.state.hint.deeper.wake(self.page)
            self.page.later(THINK_AFTER if self._begun else FIRST_THOUGHT, self._muse)

    def restored(self) -> None:
        """Takes up the moves that a saved game had not yet been told about."""
        play = self.state.play
        for index in self.state.uncommented:
            move = play.deal.moves[index]
            view = play.deal.rewound(index + (move.seat != play.seat)).view(play.seat)
            self._waiting.append((self._deal, view, move, not play.was_stopped(index)))

    @property
    def _checks(self) -> bool:
        """Whether the player wants to be stopped at mistakes."""
        state = self.state
        return state.coached and state.purpose != GUIDED and SECOND_CHANCE.is_on(state.settings)

    def propose(self, move: Move) -> None:
        """Plays the player's move, after a look at it if they want one."""
        state = self.state
        if not self._checks or state.insists_on(move):
            self._make(move)
        else:
            state.held, state.objection = move, None
            self._attend()

    def moved(self, view: View, move: Move) -> None:
        """Notes a move. `view` is the player's: before their own move, after the opponent's."""
        state, index = self.state, len(self.state.play.deal.moves) - 1
        insisted = state.insists_on(move)
        self._begun = True
        if move.seat == view.seat:
            state.tip = None
        if not insisted and (move.seat == view.seat or move.kind in (TAKE, KNOCK, BIG_GIN)):
            self._waiting.append((self._deal, view, move, not state.play.was_stopped(index)))
            state.uncommented.append(index)
        self.move_on()
        if len(self._waiting) > BACKLOG:  # moves come too fast to leave a pause for thought
            self._comment() if self._loaded else self._waiting.pop(0)

    def new_deal(self) -> None:
        state = self.state
        self._deal = _Deal()
        state.log, state.uncommented, state.unread, state.tip = [], [], False, None
        self.move_on()

    def move_on(self) -> None:
        """Drops all that was about the last position."""
        state = self.state
        if state.hint and state.hint.deeper:
            state.hint.deeper.pause()
        state.hint = state.held = state.objection = None
        state.wants_hint = False

    def forget(self) -> None:
        """After an error: drops what it was thinking about, and leaves this position alone."""
        self._waiting, self.state.uncommented = [], []
        self._deal = _Deal()
        self._deal.ready = len(self.state.play.deal.moves)
        self.move_on()

    def refresh(self) -> None:
        """A section was unfolded, or a setting changed."""
        hint = self.state.hint
        comparing = "why" in self.state.opened and "compare" in self.state.opened
        if hint is not None and comparing and not hint.compared:
            load(self.page, COMPARE, self._compare)
        if hint is not None and hint.deeper is not None and not comparing:
            hint.deeper.pause()
        self._track()

    def _compare(self) -> None:
        if self.state.hint is not None:
            self._advisor(self._deal).compare(self._view(), self.state.hint)

    def _view(self) -> View:
        return self.state.play.deal.view(self.state.play.seat)

    def _advisor(self, deal: _Deal) -> "Advisor":
        from ginrummy_widget.screens.table.advisor import Advisor

        deal.advisor = deal.advisor or Advisor(self.state)
        return deal.advisor

    def _track(self) -> None:
        wanted = self._loaded and TRACKER.is_on(self.state.settings)
        self.state.unseen = self._advisor(self._deal).unseen(self._view()) if wanted else None

    def _is_ready(self) -> bool:
        return self._deal.ready == len(self.state.play.deal.moves)

    def _attend(self) -> None:
        """The player is waiting."""
        self._begun = True
        if self._loaded and self._is_ready():
            self._answer()
        else:
            self._think()

    def _muse(self) -> None:
        if self._loaded:
            self.page.skip_drawing()
        self._think()

    def _think(self) -> None:
        state = self.state
        self._round += 1
        awaited = state.wants_hint or (state.held is not None and state.objection is None)
        if not self._loaded:
            load(self.page, ADVISOR, self._arrived, self._do_without, not awaited)
        elif self._waiting and not awaited:
            deal, view, move, _ = self._waiting[0]
            self._work_on(deal, view if move.seat == view.seat else None, self._comment)
        elif state.play.my_turn and (awaited or not self._is_ready()):
            self._work_on(self._deal, self._view(), self._answer)

    def _work_on(self, deal: _Deal, view: View | None, then: "Callable[[], None]") -> None:
        advisor, mine = self._advisor(deal), self._round

        def done() -> None:
            state = self.state
            # Most thinking ends with nothing to say. An unfolded section may show its counts.
            awaited = state.wants_hint or state.held is not None
            watched = awaited or "progress" in state.opened
            said = (len(state.log), state.notice)
            if mine == self._round:
                then()
                # An answer is soon acted on, and more thinking now would hold that click up.
                self.page.later(THINK_AFTER, self._muse) if awaited else self._think()
            if not watched and said == (len(state.log), state.notice):
                self.page.skip_drawing()

        self.page.in_slices(
            lambda: mine == self._round and view is not None and advisor.think(view), done
        )

    def _arrived(self) -> None:
        self._loaded = True
        self._track()
        self._think()

    def _do_without(self) -> None:
        self.state.wants_hint = False
        if self.state.held is not None:
            self._make(self.state.held)

    def _answer(self) -> None:
        state, play = self.state, self.state.play
        advisor, index = self._advisor(self._deal), len(play.deal.moves)
        self._deal.ready = index
        if state.wants_hint:
            state.hint, state.wants_hint = advisor.hint(self._view()), False
            if index not in play.hinted:
                play.hinted.append(index)
                self._count({"hints": 1})
                self._noted()
            self.refresh()
            self.page.say(status.hint_text(state))
        if state.held is not None and state.objection is None:
            self._check(state.held)

    def _check(self, move: Move) -> None:
        """The move has not been made, so no hidden card has been seen."""
        state, play = self.state, self.state.play
        state.objection, costs = self._advisor(self._deal).objection(self._view(), move)
        if state.objection is None:
            self._make(move)
            return
        if not play.was_stopped(len(play.deal.moves)):
            play.first_tries.append((len(play.deal.moves), str(move)))
            self._count(costs)
        state.log.append(state.objection)
        state.hint = state.tip = None
        self._noted()
        self.page.moved()
        self.page.say(state.objection.text)
        self.page.focus("take-back:")

    def _comment(self) -> None:
        deal, view, move, counts = self._waiting.pop(0)
        if move.seat != view.seat:
            entry = self._advisor(deal).news(view, move)
        else:
            entry, costs = self._advisor(deal).judge(view, move)
            self._count(costs if counts else {})
        if deal is self._deal:
            self.state.uncommented = self.state.uncommented[1:]
            if entry is not None:
                self._log(entry)
            self._noted()

    def _log(self, entry: Entry) -> None:
        state = self.state
        state.log.append(entry)
        if entry.kind != NEWS:
            state.tip, state.unread = entry, True
            self.page.say(entry.text)

    def _count(self, counts: dict[str, int]) -> None:
        if counts and self.state.purpose == GAME:
            self.page.memory.count(counts)

    def _ask_hint(self) -> None:
        state = self.state
        if state.purpose == GUIDED:
            self.page.say(state.lesson)
        elif state.hint is not None:
            self.page.say(status.hint_text(state))
        elif not self.refused(status.not_my_turn(state.play)) and state.coached:
            state.wants_hint, state.held, state.objection = True, None, None
            self._attend()

    def _look_deeper(self) -> None:
        if self.state.hint and self.state.hint.deeper:
            self.state.hint.deeper.act(self.page, "deeper")

    def _take_back(self) -> None:
        self.move_on()
        self.state.play.set_mode("")
        self.page.moved()
        self.page.say(status.next_step(self.state))

    def _insist(self) -> None:
        if self.state.held is not None:
            self._make(self.state.held)

    def _turn_to(self) -> None:
        self.state.unread = False
        self.page.focus("coach", True)

    def _why(self) -> None:
        """From the felt, to the reasons in the panel below it."""
        state = self.state
        section = "why" if state.hint else f"why-{state.log.index(state.tip or state.log[-1])}"
        if section not in state.opened:
            state.opened.append(section)
        self.refresh()
        state.unread = False
        self.page.focus("fold:" + section, True)
