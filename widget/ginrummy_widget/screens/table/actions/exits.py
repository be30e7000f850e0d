"""What leads away from the table: other screens, and all that can be done with a finished deal."""

from ginrummy.errors import GinError
from ginrummy.language import say
from ginrummy.moves import Seat
from ginrummy.record import Record, write_record
from ginrummy_widget.navigation import load, open_screen
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.table.actions.dealing import played_deals
from ginrummy_widget.screens.table.actions.part import Part
from ginrummy_widget.screens.table.dialogs.sheet import Choices
from ginrummy_widget.screens.table.loading import RESTORING
from ginrummy_widget.screens.table.seats import as_south
from ginrummy_widget.screens.table.state import TableState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

CHALLENGE = "ginrummy.record.challenge"


class Exits(Part):
    def __init__(self, origin: Screen, state: TableState) -> None:
        super().__init__(origin.page, state)
        self._origin = origin
        self.actions = {
            "watch": lambda _: open_screen(origin, "replay.watch", state.play.game.rules),
            "guide": lambda _: open_screen(origin, "table.guided"),
            "share": lambda _: self._share(),
            "more": lambda _: self._more(),
            "score-sheet": lambda _: self._score_sheet(),
            "challenge": self._if_finished(
                lambda record: load(self.page, CHALLENGE, lambda: self._challenge(record))
            ),
            "review": self._if_finished(self._review),
            "steps": self._if_finished(self._steps),
            "replay": self._if_finished(lambda record: self._replay(record, state.play.seat)),
            "swap": self._if_finished(lambda record: self._replay(record, state.play.other)),
            "copy-link": self._if_finished(
                lambda record: load(self.page, RESTORING, lambda: self._copy_link(record))
            ),
            "download": self._if_finished(self._download),
        }

    def follow(self, link: str) -> None:
        load(self.page, RESTORING, lambda: self._follow(link))

    def _follow(self, link: str) -> None:
        from ginrummy_widget.screens.table.restoring import read_link

        try:
            read_link(link)
        except GinError as error:
            self.tell(say("table-bad-link", {"cause": str(error)}))
        else:
            open_screen(self._origin, "replay.link", link)

    def _share(self) -> None:
        actions = ["copy-link", "download"]
        if self.state.site and self.state.play.against_bot:
            actions.insert(0, "challenge")
        self._choices("share", actions)

    def _more(self) -> None:
        """Opens More, with whichever review has no button of its own."""
        review = "score-sheet" if self.state.play.game.winner is None else "review"
        self._choices("more", [review, "steps", "replay", "swap"])

    def _score_sheet(self) -> None:
        play, deals, ideas = self.state.play, played_deals(self.state), self.state.ideas
        open_screen(self._origin, "games.sheet", deals, play.game, play.players, play.seat, ideas)

    def _choices(self, name: str, actions: list[str]) -> None:
        self.page.open(Choices(self._origin, self.state, name, actions))

    def _if_finished(self, use: "Callable[[Record], None]") -> "Callable[[str], None]":
        """An action that uses the record once the deal is over. Before, it holds hidden cards."""
        state = self.state
        return lambda _: use(Record(state.play.deal)) if state.play.deal.result else None

    def _review(self, record: Record) -> None:
        play = self.state.play
        open_screen(
            self._origin, "replay.review", record, play.players, play.seat, self.state.ideas
        )

    def _steps(self, record: Record) -> None:
        open_screen(self._origin, "replay.steps", record, self.state.play.players)

    def _replay(self, record: Record, seat: Seat) -> None:
        open_screen(self._origin, "table.practice", record, 0, seat)

    def _copy_link(self, record: Record) -> None:
        from ginrummy_widget.screens.table.restoring import write_link

        self._copy(self.page.link(write_link(record)), say("table-link-copied"))

    def _challenge(self, record: Record) -> None:
        from ginrummy.record.challenge import write_challenge

        record = Record(as_south(record.deal, self.state.play.seat))
        fragment = write_challenge(record, self.state.level)
        self._copy(f"{self.state.site}daily/#{fragment}", say("table-challenge-copied"))

    def _copy(self, link: str, done: str) -> None:
        def copied(worked: bool) -> None:
            self.state.to_copy = "" if worked else link
            self.tell(done if worked else say("table-copy-by-hand"))

        self.page.copy(link, copied)

    def _download(self, record: Record) -> None:
        self.page.download("deal.gin", write_record(record))
