"""A deal being stepped through: all that the markup shows."""

from ginrummy.coach import Decision
from ginrummy.deal import Deal
from ginrummy.moves import OTHER, Seat
from ginrummy.narration import Step, Story
from ginrummy.record import Record
from ginrummy.record.link import write_link
from ginrummy.words.players import BY_SEAT, Player
from ginrummy_widget.clipboard import Clipboard
from ginrummy_widget.deeper import Deeper
from ginrummy_widget.screens.replay.grading import Grading

# The ways out, each named by its button's action.
TO_GAME, TO_OPENER, TO_DEALS = "resume", "another", "deals"


def players_of(record: Record) -> list[Player]:
    """By their own names, where the record gives them."""
    return [Player(name) if name else usual for name, usual in zip(record.names, BY_SEAT)]


class Place:
    """Where in a deal to open it. With no `step`, a review opens at its costliest moment.

    `ideas` is how many the learner's coach reviews by, or 0 for the full coach.
    """

    def __init__(
        self, step: int | None = None, reviewed: Seat | None = None, ideas: int = 0
    ) -> None:
        self.step, self.reviewed, self.ideas = step, reviewed, ideas


class Replay:
    def __init__(self, record: Record, players: list[Player], site: str, way_out: str = "") -> None:
        self.record, self.players, self.site, self.way_out = record, players, site, way_out
        self.story = Story(record, players)
        self.last = len(self.story.steps) - 1
        self.at = 0
        self.playing = False
        self.over_game = True  # whether what lies beneath it is the table
        self.watching = False  # the computer has just played this deal, and can play another
        self.grading: Grading | None = None
        self.ideas = 0  # for the next review, as in `Place`
        self.seeking = False  # for the costliest moment, once the review knows it
        self.pointing = False  # to the step that was asked for, once the review shows the cards
        self.clipboard = Clipboard()
        self.keys_open = False
        self._deal = record.deal.rewound(0)
        self._link = ""

    def open_at(self, place: Place) -> None:
        self.at, self.ideas = min(place.step or 0, self.last), place.ideas
        self.review(place.reviewed)
        self.seeking = place.step is None

    def review(self, seat: Seat | None) -> None:
        """A hand that the record does not give cannot be reviewed, so the other one is."""
        self.grading, self.seeking = None, True
        if seat is not None:
            known = OTHER[seat] if seat == self.record.deal.hidden else seat
            self.grading = Grading(self.record, self.players, known, self.ideas)

    @property
    def place(self) -> Place:
        return Place(self.at, self.reviewed, self.ideas)

    @property
    def decision(self) -> Decision | None:
        """The move at this step, if the review has graded it."""
        return self.grading.at(self.at) if self.grading and self.grading.done else None

    @property
    def deeper(self) -> Deeper | None:
        made = self.decision
        return self.grading.deeper(made) if self.grading and made else None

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
        self.deals: list[Record] = []  # to choose from, where it holds several
