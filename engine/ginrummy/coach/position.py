"""What there is to notice in a view: what each card is waiting for, and what it might feed."""

from ginrummy.bots.basics import partners
from ginrummy.cards import without
from ginrummy.deal import LAST_STOCK
from ginrummy.melds import arrange, melds_with
from ginrummy.moves import DISCARD
from ginrummy.solver import best_discard, deadwood, deadwood_after
from ginrummy.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.bots.expert.reading import Reading


def melding_cards(hand: list[int], cards: list[int]) -> list[int]:
    """Those of `cards` that would make or lengthen a meld, at no cost in deadwood."""
    least = deadwood(hand)
    return [card for card in cards if deadwood([*hand, card]) <= least]


def gin_cards(hand: list[int], cards: list[int]) -> list[int]:
    """Those of `cards` that would give ten cards gin."""
    close = [card for card in cards if deadwood([*hand, card]) <= 10]  # one card over, at most
    return [card for card in close if best_discard([*hand, card], card)[1] == 0]


def meld_of(card: int, melds: list[list[int]]) -> list[int]:
    for meld in melds:
        if card in meld:
            return meld
    return []


class Position:
    def __init__(self, view: View) -> None:
        self.view = view
        self.hand = view.hand
        self.unseen = view.unseen()
        self.melding = arrange(view.hand)
        self.left = dict(zip(view.hand, deadwood_after(view.hand)))  # after each discard
        self.last_turn = view.phase == DISCARD and view.stock <= LAST_STOCK
        self._live = _marks(self.unseen + view.known)
        self._outs: list[int] | None = None
        self._waits: dict[int, list[int]] | None = None
        self._gins: dict[int, list[int]] = {}
        self._reading: "Reading | None" = None

    @property
    def outs(self) -> list[int]:
        """The unseen cards that would make or lengthen a meld."""
        if self._outs is None:
            self._outs = melding_cards(self.hand, self.unseen)
        return self._outs

    @property
    def reading(self) -> "Reading":
        """Expert's reading of the opponent. Its weights load on first use."""
        if self._reading is None:
            from ginrummy.bots.expert.judge import MODEL
            from ginrummy.bots.expert.reading import Reading

            self._reading = Reading(self.view, MODEL)
        return self._reading

    def is_loose(self, card: int) -> bool:
        """Whether the table shows the card outside the melds."""
        return card in self.melding.leftover

    def breaks(self, card: int) -> bool:
        """Whether the other cards of its meld would be left over without it."""
        return self.left[card] > self.melding.deadwood

    def mates(self, card: int) -> list[int]:
        """The leftover cards that could share a meld of three with this one."""
        return partners(card, self.melding.leftover)

    def waits(self, card: int) -> list[int]:
        """The unseen cards that would bring this leftover card into a meld."""
        if self._waits is None:
            self._waits = {held: [] for held in self.hand}
            for out in self.outs:
                for joined in without(self.melding.leftover, arrange([*self.hand, out]).leftover):
                    self._waits[joined].append(out)
        return self._waits[card]

    def gins(self, discard: int) -> list[int]:
        """The unseen cards that would give gin after this discard."""
        if discard not in self._gins:
            self._gins[discard] = gin_cards(without(self.hand, [discard]), self.unseen)
        return self._gins[discard]

    def hidden_pairs(self, card: int) -> list[list[int]]:
        """The pairs that meld with the card and that the opponent could be holding."""
        return [pair for pair in melds_with(card) if self._live[pair[0]] and self._live[pair[1]]]

    def likely(self, cards: list[int]) -> float:
        """How many of these unseen cards to expect in the stock, were it as large as they are."""
        total, draws = 0.0, self.reading.draws
        for card in cards:
            total = total + draws[card]
        return total * len(self.unseen)


def _marks(cards: list[int]) -> list[bool]:
    marks = [False] * 52
    for card in cards:
        marks[card] = True
    return marks
