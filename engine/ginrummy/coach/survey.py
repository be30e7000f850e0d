"""The features of a view that the coach cites: each card's outs, and the risk in discarding it."""

from ginrummy.bots.basics import partners
from ginrummy.bots.expert import possible_hands
from ginrummy.bots.expert.knock import Knock
from ginrummy.cards import DECK, RANK, VALUE, Card, without
from ginrummy.deal import LAST_STOCK, MAX_IDLE_TURNS
from ginrummy.melds import arrange, melds_with
from ginrummy.moves import DISCARD, DISCARDING
from ginrummy.outs import gin_outs_among, outs_among
from ginrummy.solver import best_discard, deadwood, deadwood_after
from ginrummy.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.bots.expert.possible import PossibleHands
    from ginrummy.bots.expert.reading import Reading
    from ginrummy.coach.teaching import Case


def ways_in(hand: list[Card], card: Card, outs: list[Card]) -> list[Card]:
    """Those of `outs` that would bring a leftover card into a meld, and so lower the deadwood.

    An out that fits two melds counts for both, though only one of them can have it.
    """
    least = deadwood(hand)
    found = []
    for out in outs:
        held = [*hand, out]
        shared = [meld for meld in _melds_through(card, held) if out in meld]
        # An out can also free a card of another meld, which then joins this one.
        freed = deadwood(held) < min(least, deadwood(without(held, [card])) + VALUE[card])
        if freed or [meld for meld in shared if deadwood(without(held, meld)) < least]:
            found.append(out)
    return found


def _melds_through(card: Card, held: list[Card]) -> list[list[Card]]:
    """Every meld among the cards held that has this card in it."""
    same = [other for other in held if RANK[other] == RANK[card]]
    melds = [same] if len(same) >= 3 else []
    if len(same) == 4:
        melds += [without(same, [other]) for other in same if other != card]
    low = high = int(card)
    while RANK[low] > 0 and low - 1 in held:
        low = low - 1
    while RANK[high] < 12 and high + 1 in held:
        high = high + 1
    for first in range(low, card + 1):
        melds += [DECK[first : last + 1] for last in range(max(card, first + 2), high + 1)]
    return melds


def meld_of(card: Card, melds: list[list[Card]]) -> list[Card]:
    for meld in melds:
        if card in meld:
            return meld
    return []


class Survey:
    """A view's features, each computed on first use and then cached.

    `level` is the opponent's, where it is one of the computer's and is known.
    """

    def __init__(self, view: View, level: str | None = None) -> None:
        self.view = view
        self.level = level
        self.quick_knocker = level == "beginner"
        self.hand = view.hand
        self.unseen = view.unseen()
        self.melding = arrange(view.hand)
        self.left = dict(zip(view.hand, deadwood_after(view.hand)))  # after each discard
        discarding, emptied = view.phase == DISCARDING, view.stock <= LAST_STOCK
        self.last_turn = discarding and (emptied or view.idle_turns >= MAX_IDLE_TURNS)
        # One card more is left to draw at most, and it is the opponent's.
        self.no_draws = self.last_turn or (discarding and view.stock == LAST_STOCK + 1)
        self.ends_void = self.last_turn and not (emptied and view.rules.last_discard)
        self.lowest, least = best_discard(view.hand, view.taken)  # the discard that the table names
        self.knock_card = self.lowest if discarding and least <= view.limit else None
        self.their_turns = len([m for m in view.moves if m.seat != view.seat and m.kind == DISCARD])
        self.taught: dict[int, Case] = {}  # kept for `teaching`, by the ideas reached
        self._live = _marks(self.unseen + view.known)
        self._outs: list[Card] | None = None
        self._waits: dict[Card, list[Card]] = {}
        self._gins: dict[Card, list[Card]] = {}
        self._possible: "PossibleHands | None" = None
        self._knocks: dict[Card, Knock] = {}

    @property
    def outs(self) -> list[Card]:
        """The unseen cards that would make or lengthen a meld."""
        if self._outs is None:
            self._outs = outs_among(self.hand, self.unseen)
        return self._outs

    @property
    def possible(self) -> "PossibleHands":
        """The hands that the opponent could hold. Expert's weights load on first use."""
        if self._possible is None:
            self._possible = possible_hands(self.view)
        return self._possible

    @property
    def reading(self) -> "Reading":
        return self.possible.reading

    def knock(self, card: Card) -> Knock:
        """Knocking with the card; before the draw, after taking the upcard."""
        if card not in self._knocks:
            taking = [] if self.view.phase == DISCARDING else self.view.pile[-1:]
            self._knocks[card] = Knock(self.view, without(self.hand + taking, [card]))
        return self._knocks[card]

    def is_loose(self, card: Card) -> bool:
        """Whether the table shows the card outside the melds."""
        return card in self.melding.leftover

    def breaks(self, card: Card) -> bool:
        """Whether the other cards of its meld would be left over without it."""
        return self.left[card] > self.melding.deadwood

    def mates(self, card: Card) -> list[Card]:
        """The leftover cards that could share a meld of three with this one."""
        return partners(card, self.melding.leftover)

    def waits(self, card: Card) -> list[Card]:
        """The unseen cards that would bring this leftover card into a meld."""
        if card not in self._waits:
            self._waits[card] = ways_in(self.hand, card, self.outs) if self.is_loose(card) else []
        return self._waits[card]

    def gins(self, discard: Card) -> list[Card]:
        """The unseen cards that would give gin after this discard."""
        if discard not in self._gins:
            self._gins[discard] = gin_outs_among(without(self.hand, [discard]), self.unseen)
        return self._gins[discard]

    def outs_after(self, discard: Card) -> list[Card]:
        return outs_among(without(self.hand, [discard]), self.unseen)

    def hidden_pairs(self, card: Card) -> list[list[Card]]:
        """The pairs that meld with the card and that the opponent could be holding."""
        return [pair for pair in melds_with(card) if self._live[pair[0]] and self._live[pair[1]]]

    def likely(self, cards: list[Card]) -> float:
        """The number of these unseen cards, each weighted by its chance of being drawn.

        A card that is as likely as the average unseen card counts 1.
        """
        total = 0.0
        draws = self.reading.draws
        for card in cards:
            total = total + draws[card]
        return total * len(self.unseen)


def _marks(cards: list[Card]) -> list[bool]:
    marks = [False] * 52
    for card in cards:
        marks[card] = True
    return marks
