"""The real game: deal after deal to the target, counted in progress and kept if the player asks."""

from ginrummy.cards import DECK, shuffled
from ginrummy.errors import GinError
from ginrummy.game import Game
from ginrummy.moves import NORTH, SEATS, SOUTH
from ginrummy.record import write_record
from ginrummy.record.link import read_link
from ginrummy.rules import Rules, read_rules
from ginrummy_widget.markup.rules import summary
from ginrummy_widget.screens.table import after, keep, words
from ginrummy_widget.screens.table.coaching import cost_counts
from ginrummy_widget.screens.table.markup import controls
from ginrummy_widget.screens.table.markup.progress import progress_section
from ginrummy_widget.screens.table.play import Play
from ginrummy_widget.screens.table.saved import result_data, saved
from ginrummy_widget.screens.table.screen import Table
from ginrummy_widget.screens.table.sheet import Question
from ginrummy_widget.storage.progress import deal_counts
from ginrummy_widget.storage.settings import checked, is_coached

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach import Decision
    from ginrummy_widget.page import Page


def dealt(game: Game, page: "Page") -> Play:
    return Play(game, game.deal(shuffled(DECK, page.random_below)))


class GameTable(Table):
    scored = True

    def __init__(self, page: "Page", play: Play, settings: dict[str, str], slot: str) -> None:
        """`slot` is the name under which this table's game is kept."""
        super().__init__(page, play, settings)
        self.slot = slot
        self.address = page.address()
        self.warned = ""
        self._arrived = False

    def wake(self) -> None:
        super().wake()
        if not self._arrived:
            self._arrived = True
            self.address_changed()

    def bar(self) -> str:
        return controls.game_bar(self.play, self.settings["level"])

    def afterwards(self) -> str:
        return controls.after_deal(self.play)

    def extras(self) -> str:
        return progress_section(self.page.memory, self.page.site, "progress" in self.opened)

    def invitation(self) -> str:
        new = not self.play.under_way and not self.page.memory.all_time().get("deals")
        return controls.INVITATION if new else ""

    def changed(self) -> None:
        self.keep(True)

    def keep(self, shared: bool) -> None:
        """Only a tab that is being played in may replace the game that other tabs will open."""
        self.page.memory.keep_game(
            self.slot, lambda: saved(self.play, self.settings["level"]), shared
        )
        keep.warn(self)

    def recover(self) -> None:
        if self.stumbled_here():  # twice in one place: only other cards will get past it
            game = self.play.game
            self._begin(game if game.winner is None else Game(game.rules), False)
        super().recover()

    def removed(self) -> None:
        # The site turned to another page without loading one: the game waits for a return.
        if self.page.address() != self.address:
            memory = self.page.memory
            memory.parked[self.slot] = memory.text_of(
                "game", saved(self.play, self.settings["level"])
            )

    def storage_changed(self) -> None:
        was_on = self.page.memory.on
        self.page.memory.sync()
        if self.page.memory.on and not was_on:
            self.keep(False)

    def finished(self) -> None:
        deal, game = self.play.deal, self.play.game
        self.page.memory.count(deal_counts(deal, game.winner))
        score, winner = game.score[:], game.winner
        detail = {**result_data(game.results[-1]), "score": score}
        self.page.emit("gin-deal-end", {**detail, "record": write_record(self.record())})
        if winner is not None:
            totals = [game.total(SOUTH).total, game.total(NORTH).total]
            self.page.emit(
                "gin-game-end", {"winner": SEATS[winner], "score": score, "totals": totals}
            )

    def judged(self, decision: "Decision") -> None:
        if decision.habit is not None:
            self.page.memory.count(cost_counts(decision))

    def show_hint(self) -> None:
        shown = self.coaching.hint
        super().show_hint()
        if self.coaching.hint is not shown:
            self.page.memory.count({"hints": 1})

    def act(self, action: str, value: str) -> None:
        super().act(action, value)
        play = self.play
        if action == "new-game" or (
            action in ("new-deal", "next-deal") and play.game.winner is not None
        ):
            self.ask_new_game(play.game.rules)
        elif action == "new-deal" or (action == "next-deal" and play.deal.result is not None):
            self._begin(play.game, play.deal.result is None)
        elif action == "menu":
            from ginrummy_widget.screens.table.menu import Menu

            self.page.open(Menu(self))
        elif action == "guide":
            from ginrummy_widget.screens.table.guide import Guide

            self.page.open(Guide(self.page))
        else:
            after.act(self, action, value)
            keep.act(self, action)

    def enter(self, name: str, value: str) -> None:
        if name in self.settings:
            self.choose(name, checked(name, value))
        else:
            keep.enter(self, name, value)

    def ask_new_game(self, rules: Rules) -> None:
        if not self.play.under_way:
            self.new_game(rules)
            return
        mine, theirs = self.play.game.score
        text = f"This ends the game that you are playing, at {mine} to {theirs}."
        if rules != self.play.game.rules:
            text += f" The new one: {summary(rules)}."
        answers = {"Start a new game": lambda: self.new_game(rules)}
        self.page.open(Question(self, "menu:", "New game?", text, answers))

    def new_game(self, rules: Rules) -> None:
        if rules != self.play.game.rules:
            self.choose("rules", str(rules))
        self._begin(Game(rules), self.play.deal.result is None and self.play.moved)

    def _begin(self, game: Game, abandoning: bool) -> None:
        if abandoning:
            self.page.memory.count({"abandoned": 1})
        self.play = dealt(game, self.page)
        self.coaching.new_deal()
        self.page.moved()
        self.page.say(f"New deal. {words.last_move(self.play.deal)} {words.next_step(self.play)}")
        self.changed()
        self.wake()

    def address_changed(self) -> None:
        """A page's first table follows `#rules=…` and deal links."""
        page, fragment = self.page, self.page.fragment()
        if not page.is_first() or not page.is_showing(self):
            return
        try:
            if fragment.startswith("rules="):
                page.set_fragment("")
                rules = read_rules(fragment[len("rules=") :])
                if str(rules) != str(self.play.game.rules):
                    self.ask_new_game(rules)
            elif fragment.startswith(("deal=", "step=")) and not page.has_deal_viewer():
                after.step_through(self, *read_link(fragment), ["South", "North"])
        except GinError as error:
            self.tell(f"That link cannot be used: {error}.")

    def attribute_changed(self, name: str) -> None:
        """The level, pace and coach can change in mid-game. Others start the table afresh."""
        try:
            if name == "coach":
                self.coached = is_coached(self.page.attribute(name))
                return
            if name in ("level", "pace"):
                self.settings[name] = checked(name, self.page.attribute(name) or "")
                if self.page.is_showing(self):
                    self.wake()
                return
        except GinError:
            pass  # the restart says what is wrong with it
        self.page.restart()
