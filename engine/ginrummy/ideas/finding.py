"""What an idea says about a position, as data."""

from ginrummy.cards import Card
from ginrummy.moves import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Finding:
    """A move, and the one fact that calls for it: its `kind`, with cards and counts in `slots`.

    `fair` is `move` and then every other move that keeps to the idea as well. `idea` is the
    idea's key, or None where the move needs none. `instead` is what the earlier ideas alone would
    have played, where that is no longer fair.
    """

    def __init__(self, kind: str, fair: list[Move], **slots: "Any") -> None:
        self.kind = kind
        self.fair = fair
        self.move = fair[0]
        self.slots = slots
        self.idea: str | None = None
        self.instead: Move | None = None

    @property
    def cards(self) -> list[Card]:
        """The cards of the fair moves."""
        return [move.card for move in self.fair if move.card is not None]

    def allows(self, move: Move) -> bool:
        return bool([one for one in self.fair if one.same_choice(move)])

    def __repr__(self) -> str:
        return f"<Finding {self.idea}: {self.move}, {self.kind} {self.slots}>"
