"""The coach at the table: hints, the log of tips, and the thinking between moves."""

from ginrummy.moves import BIG_GIN, KNOCK, TAKE, Move
from ginrummy.view import View
from ginrummy_widget.screens.table import status
from ginrummy_widget.screens.table.actions.part import Part
from ginrummy_widget.screens.table.state import GAME, GUIDED, Compared, Entry, Hint, TableState
from ginrummy_widget.storage.progress import cost_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach import Advice
    from ginrummy_widget.page import Page

BACKLOG = 40
# Long enough for a move to be painted before the coach takes the processor.
THINK_AFTER = 100
FIRST_THOUGHT = 800  # it loads the coach, which must not hold up the first frame or click


class Coaching(Part):
    """`ginrummy.coach` is imported on first use, so that the table starts without it."""

    def __init__(self, page: "Page", state: TableState) -> None:
        super().__init__(page, state)
        self._begun = False  # whether it has seen a move
        self._advice: Advice | None = None
        self._tried = False
        self._waiting: list[tuple[View, Move, Advice | None, list[Entry]]] = []
        self.actions = {"hint": lambda _: self._hint(), "coach": lambda _: self._turn_to()}

    def wake(self) -> None:
        self._think_later(THINK_AFTER if self._begun else FIRST_THOUGHT)

    def moved(self, view: View, move: Move) -> None:
        """Notes a move. `view` is the player's: before their own move, after the opponent's."""
        self._begun = True
        if move.seat == view.seat or move.kind in (TAKE, KNOCK, BIG_GIN):
            self._waiting.append((view, move, self._advice, self.state.log))
        self._move_on()
        if len(self._waiting) > BACKLOG:  # moves come too fast to leave a pause for thought
            self._think()

    def new_deal(self) -> None:
        self.state.log, self.state.unread = [], False
        self._move_on()

    def forget(self) -> None:
        """Drops whatever it was thinking about."""
        self._waiting, self.state.hint, self._advice, self._tried = [], None, None, True

    def compare(self) -> None:
        """Fills in the hint's other moves, if they are on show."""
        from ginrummy.words.voice import whole

        hint = self.state.hint
        if hint is not None and not hint.compared and "compare" in self.state.opened:
            options = self.advice().options
            hint.compared = [Compared(one.move, whole(one.value), one.reason) for one in options]

    def advice(self) -> "Advice":
        from ginrummy.coach import advise

        if self._advice is None:
            self._advice = advise(self.state.play.deal.view(self.state.play.seat))
        return self._advice

    def _hint(self) -> None:
        state, play = self.state, self.state.play
        if state.purpose == GUIDED:
            self.page.say(state.lesson)
        elif not self.refused(status.not_my_turn(play)) and state.coached:
            if state.hint is None:
                advice = self.advice()
                rivals = len(advice.options) > 1
                state.hint = Hint(advice.pick.move, advice.hint, advice.more, rivals)
                play.hinted.append(len(play.deal.moves))
                self._count({"hints": 1})
                self.compare()
            self.page.say(state.hint_text)

    def _turn_to(self) -> None:
        self.state.unread = False
        self.page.focus("coach", True)

    def _count(self, counts: dict[str, int]) -> None:
        if self.state.purpose == GAME:
            self.page.memory.count(counts)

    def _move_on(self) -> None:
        self.state.hint, self._advice, self._tried = None, None, False

    def _think_later(self, milliseconds: int) -> None:
        if self.state.coached and (self._waiting or (self.state.play.my_turn and not self._tried)):
            self.page.later(milliseconds, self._think)

    def _think(self) -> None:
        """One piece of work: a move to comment on or, so that Hint is instant, the next advice."""
        if self._waiting:
            self._comment(*self._waiting.pop(0))
        else:
            self._tried = True
            self.advice().sentences()
        self._think_later(0)

    def _comment(self, view: View, move: Move, advice: "Advice | None", log: list[Entry]) -> None:
        from ginrummy.coach import grade, news

        if move.seat != view.seat:
            log.append(Entry(news(view, move)))
            return
        decision = grade(view, move, advice)
        if decision.habit is not None:
            log.append(Entry(decision.tip, decision.habit))
            self.state.unread = self.state.unread or log is self.state.log
            self._count(cost_counts(decision.habit, decision.cost))
