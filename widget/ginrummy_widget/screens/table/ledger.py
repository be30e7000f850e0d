"""The real game's books: it is saved, counted in progress and reported to the page around it."""

from ginrummy.moves import BOTH, SEATS
from ginrummy.record import Record, write_record
from ginrummy_widget.navigation import load
from ginrummy_widget.screens.table.actions.dealing import played_deals
from ginrummy_widget.screens.table.play import Play
from ginrummy_widget.screens.table.saved import saved
from ginrummy_widget.screens.table.seats import as_south
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.deals import result_data
from ginrummy_widget.storage.games import GameSlot
from ginrummy_widget.storage.progress import deal_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.deal import Deal
    from ginrummy_widget.filing import Filer
    from ginrummy_widget.page import Page
    from ginrummy_widget.storage.deals import PlayedDeal

FILING = "ginrummy_widget.filing"


class Ledger:
    def __init__(self, page: "Page", state: TableState, slot: GameSlot) -> None:
        """Takes up any game that was left in the slot."""
        self.page = page
        self.state = state
        self.slot = slot
        self.address = page.address()
        self.warned = ""
        self._played = False  # whether the game is more than what the page's author set up
        self._filer: Filer | None = None
        self.load()

    def load(self) -> None:
        if self.slot.is_taken():
            from ginrummy_widget.screens.table.restoring import Restored

            kept = self.slot.load(lambda data: Restored(data, self.state.play.occupants))
            if kept is not None:
                kept.put_in(self.state)
                self._played = True
        self.save(False)

    def save(self, played: bool = True) -> None:
        """`played` is for a change to the game itself, which leaves other tabs out of date."""
        memory = self.page.memory
        self._played = self._played or played
        stored = self.slot.save(lambda: saved(self.state), played)
        memory.risk(self.slot.key, self._played and self.state.play.under_way and not stored)
        problem = memory.problem()
        if problem and problem != self.warned:
            self.state.notice = problem
            self.page.say(problem)
        self.warned = problem

    def wake(self) -> None:
        if self._filer is not None:
            self._filer.wake()

    def park(self) -> None:
        self.slot.park(saved(self.state))

    def removed(self) -> None:
        """If the site has turned to another page without loading one, waits for a return."""
        if self.page.address() != self.address:
            self.park()
        else:
            self.page.memory.risk(self.slot.key, False)

    def deal_ended(self) -> None:
        play, memory = self.state.play, self.page.memory
        game, score = play.game, play.game.score[:]
        if self.state.counts_progress:
            memory.count(deal_counts(play.deal, game.winner, play.seat))
            deal, deals = as_south(play.deal, play.seat), played_deals(self.state)
            load(self.page, FILING, lambda: self._file(deal, deals), quietly=True)
        self.state.offering = memory.should_offer()
        report_deal(self.page, play)
        if game.winner is not None:
            totals = [game.total(seat).total for seat in BOTH]
            self.page.emit(
                "gin-game-end", {"winner": SEATS[game.winner], "score": score, "totals": totals}
            )

    def _file(self, deal: "Deal", deals: "list[PlayedDeal]") -> None:
        from ginrummy_widget.filing import Filer

        self._filer = self._filer or Filer(self.page)
        problem = self._filer.file(deal, deals)
        if problem and problem != self.warned:
            self.state.notice = problem
            self.page.say(problem)


def report_deal(page: "Page", play: Play) -> None:
    detail = {**result_data(play.game.results[-1]), "score": play.game.score[:]}
    page.emit("gin-deal-end", {**detail, "record": write_record(Record(play.deal))})
