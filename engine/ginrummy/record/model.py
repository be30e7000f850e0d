"""A deal with what its author said about it."""

from ginrummy.cards import shuffled
from ginrummy.deal import Deal
from ginrummy.errors import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

VERSION = 1
MAX_BYTES = 256 * 1024
MAX_MOVES = 2000


class Record:
    """A deal with its title and notes.

    `notes[n]` is the note on the n-th move, counted from 1; `notes[0]` is on the deal itself.
    Without `stock_known`, the cards never drawn lie in `deal.stock` in an order that means nothing.
    A one-sided record has a `OneSidedDeal`.

    A reader also fills in `warnings`, and `names`: each seat's own name, or "". Neither is written
    back.
    """

    def __init__(
        self,
        deal: Deal,
        title: str = "",
        notes: dict[int, str] | None = None,
        stock_known: bool = True,
    ) -> None:
        self.deal = deal
        # One line each, so that no title or note can be read back as anything else.
        self.title = " ".join(title.split())
        self.notes = {
            at: " ".join(note.split()) for at, note in (notes or {}).items() if note.split()
        }
        self.stock_known = stock_known and deal.hidden is None
        self.names = ["", ""]
        self.warnings: list[Notice] = []

    def play_from(self, moves: int, below: "Callable[[int], int]") -> Deal:
        """A separate deal to play on after that many moves. Unknown cards are shuffled."""
        deal = self.deal
        if deal.hidden is not None:
            return deal.rewound(moves).completed(below)
        known = 52 if self.stock_known else 52 - len(deal.stock)
        deck = deal.deck[:known] + shuffled(deal.deck[known:], below)
        fresh = Deal(deck, deal.dealer, deal.rules, deal.score)
        for move in deal.moves[:moves]:
            fresh.play(move)
        return fresh

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(tuple(self.deal.deck))

    def _facts(self) -> list[object]:
        deal = self.deal
        play = [deal.deck, deal.hidden, deal.dealer, deal.rules, deal.score, deal.moves]
        return [*play, self.title, self.notes, self.stock_known]
