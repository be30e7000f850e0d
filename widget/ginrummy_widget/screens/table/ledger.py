"""The real game's books: it is saved, counted in progress and reported to the page around it."""

from ginrummy.moves import BOTH, SEATS
from ginrummy.record import Record, write_record
from ginrummy_widget.screens.table.saved import Restored, saved
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.deals import result_data
from ginrummy_widget.storage.progress import deal_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


class Ledger:
    def __init__(self, page: "Page", state: TableState, slot: str) -> None:
        """Takes up any game that was left at this table. `slot` is the name it is kept under."""
        self.page = page
        self.state = state
        self.slot = slot
        self.address = page.address()
        self.warned = ""
        kept = page.memory.game(slot, Restored)
        if kept is not None:
            kept.put_in(state)
        self.save(kept is None)

    def save(self, shared: bool = True) -> None:
        """Only a tab that is being played in may replace the game that other tabs will open."""
        self.page.memory.keep_game(self.slot, lambda: saved(self.state), shared)
        problem = self.page.memory.status().problem
        if problem and problem != self.warned:
            self.state.notice = problem
            self.page.say(problem)
        self.warned = problem

    def park(self) -> None:
        """If the site has turned to another page without loading one, waits for a return."""
        memory = self.page.memory
        if self.page.address() != self.address:
            memory.parked[self.slot] = memory.text_of("game", saved(self.state))

    def storage_changed(self) -> None:
        was_on = self.page.memory.on
        self.page.memory.sync()
        if self.page.memory.on and not was_on:
            self.save(False)

    def deal_ended(self) -> None:
        play = self.state.play
        game, score = play.game, play.game.score[:]
        self.page.memory.count(deal_counts(play.deal, game.winner, play.seat))
        detail = {**result_data(game.results[-1]), "score": score}
        self.page.emit("gin-deal-end", {**detail, "record": write_record(Record(play.deal))})
        if game.winner is not None:
            totals = [game.total(seat).total for seat in BOTH]
            self.page.emit(
                "gin-game-end", {"winner": SEATS[game.winner], "score": score, "totals": totals}
            )
