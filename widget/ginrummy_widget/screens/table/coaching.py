"""The coach at the table: the hint on show, the log of tips, and the thinking between moves."""

from ginrummy.cards import label
from ginrummy.melds import arrange, melded
from ginrummy.moves import BIG_GIN, DISCARD, KNOCK, SOUTH, TAKE, Move
from ginrummy.view import View
from ginrummy_widget.screens.table.play import Play
from ginrummy_widget.storage.progress import COST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach import Advice, Decision

BACKLOG = 40


class Entry:
    """A line of "What just happened". A tip has the habit that it shows."""

    def __init__(self, after: int, text: str, habit: str | None = None) -> None:
        self.after = after
        self.text = text
        self.habit = habit


class Coaching:
    """`ginrummy.coach` is imported on first use, so that the table starts without it."""

    def __init__(self) -> None:
        self.log: list[Entry] = []
        self.hint: Advice | None = None
        self.unread = False
        self.begun = False  # whether it has seen a move
        self._advice: Advice | None = None
        self._tried = False
        self._waiting: list[tuple[View, Move, Advice | None, list[Entry]]] = []

    def advice(self, play: Play) -> "Advice":
        from ginrummy.coach import advise

        if self._advice is None:
            self._advice = advise(play.deal.view(SOUTH))
        return self._advice

    def moved(self, view: View, move: Move) -> None:
        """Notes a move for later. `view` is South's: before its own move, after the opponent's."""
        self.begun = True
        if move.seat == SOUTH or move.kind in (TAKE, KNOCK, BIG_GIN):
            self._waiting.append((view, move, self._advice, self.log))
        self._move_on()

    def new_deal(self) -> None:
        self.log, self.unread = [], False
        self._move_on()

    def forget(self) -> None:
        """Drops whatever it was thinking about."""
        self._waiting, self.hint, self._advice, self._tried = [], None, None, True

    def is_behind(self) -> bool:
        """Whether moves come too fast to leave a pause for thought, and are piling up."""
        return len(self._waiting) > BACKLOG

    def has_work(self, play: Play) -> bool:
        return bool(self._waiting) or (play.my_turn and not self._tried)

    def work(self, play: Play) -> "Decision | None":
        """One piece of work: a move to comment on or, so that Hint is instant, the next advice.

        Returns the player's decision, if that is what it judged.
        """
        from ginrummy.coach import grade, news

        if not self._waiting:
            self._tried = True
            self.advice(play).sentences()
            return None
        view, move, advice, log = self._waiting.pop(0)
        if move.seat != SOUTH:
            log.append(Entry(len(view.moves), news(view, move)))
            return None
        decision = grade(view, move, advice)
        if decision.habit is not None:
            log.append(Entry(len(view.moves) + 1, decision.tip, decision.habit))
            self.unread = self.unread or log is self.log
        return decision

    def _move_on(self) -> None:
        self.hint, self._advice, self._tried = None, None, False


def cost_counts(decision: "Decision") -> dict[str, int]:
    habit = decision.habit
    return {} if habit is None else {COST + habit: int(10 * decision.cost + 0.5)}


def unlock_advice(play: Play, move: Move) -> str:
    """The hint ignores locks, so it must say when one is in its way."""
    card, locked = move.card, melded(play.locks)
    if card is None or not locked:
        return ""
    if move.kind == TAKE:
        held = [*play.hand, card]
        if arrange(held, play.locks).deadwood > arrange(held).deadwood:
            return f"Then unlock your group, to make the most of the {label(card)}."
    elif card in locked:
        return f"Unlock first: the {label(card)} is in a group that you locked."
    elif (
        move.kind == KNOCK
        and play.left[card] > arrange([c for c in play.hand if c != card]).deadwood
    ):
        return "Unlock before you knock: your cards make better groups without the lock."
    return ""


def hint_text(play: Play, advice: "Advice") -> str:
    move = advice.pick.move
    if move.kind == BIG_GIN and play.melding.deadwood:
        return advice.hint + " Unlock your groups first."
    return (advice.hint + " " + unlock_advice(play, move)).strip()


def move_name(move: Move) -> str:
    card = "" if move.card is None else label(move.card)
    names = {TAKE: "Take " + card, DISCARD: "Discard " + card, KNOCK: "Knock with " + card}
    return names.get(move.kind, "Big Gin" if move.kind == BIG_GIN else move.kind.capitalize())
