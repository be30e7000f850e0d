"""A deal being stepped through: all that the markup shows."""

from ginrummy.deal import Deal
from ginrummy.moves import Seat
from ginrummy.narration import Step, Story
from ginrummy.record import Record
from ginrummy.record.link import write_link
from ginrummy.words.players import Player
from ginrummy_widget.clipboard import Clipboard
from ginrummy_widget.screens.replay.grading import Grading

# The ways out, each named by its button's action.
TO_GAME, TO_OPENER = "resume", "another"


class Replay:
    def __init__(self, record: Record, players: list[Player], site: str, way_out: str = "") -> None:
        self.record, self.players, self.site, self.way_out = record, players, site, way_out
        self.story = Story(record, players)
        self.last = len(self.story.steps) - 1
        self.at = 0
        self.playing = False
        self.watching = False  # the computer has just played this deal, and can play another
        self.grading: Grading | None = None
        self.seeking = False  # for the costliest moment, once the review knows it
        self.clipboard = Clipboard()
        self.keys_open = False
        self._deal = record.deal.rewound(0)
        self._link = ""

    def open_at(self, step: int | None, reviewed: Seat | None) -> None:
        """With no step given, a review opens at its costliest moment."""
        self.at = min(step or 0, self.last)
        self.review(reviewed)
        self.seeking = step is None

    def review(self, seat: Seat | None) -> None:
        self.grading = None if seat is None else Grading(self.record, self.players, seat)
        self.seeking = True

    @property
    def step(self) -> Step:
        return self.story.steps[self.at]

    @property
    def link(self) -> str:
        self._link = self._link or write_link(self.record)
        return self._link

    @property
    def reviewed(self) -> Seat | None:
        return self.grading.seat if self.grading else None

    @property
    def deal(self) -> Deal:
        """As it stood at the present step."""
        moves = self.step.moves
        if len(self._deal.moves) > moves:
            self._deal = self._deal.rewound(0)
        for move in self.record.deal.moves[len(self._deal.moves) : moves]:
            self._deal.play(move)
        return self._deal


class Entry:
    """What has been typed to open a deal, and what is wrong with it."""

    def __init__(self) -> None:
        self.text = ""
        self.problem = ""
