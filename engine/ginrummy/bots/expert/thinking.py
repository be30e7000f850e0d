"""A decision worked out in slices, so that a page can draw between them."""

from ginrummy.bots.expert.choice import ranked
from ginrummy.moves import Move
from ginrummy.view import View


class Thinking:
    """`values` is empty until `step` has returned True."""

    def __init__(self, view: View, to_score: bool) -> None:
        self.view = view
        self.to_score = to_score
        self.values: list[tuple[Move, float]] = []
        self.done = False

    @property
    def move(self) -> Move:
        return self.values[0][0]

    def step(self) -> bool:
        """Thinks for a few milliseconds, and says whether that was the end."""
        if not self.done:
            self.values, self.done = ranked(self.view, self.to_score, True), True
        return self.done
