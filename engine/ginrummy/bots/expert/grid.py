"""A convolutional net over the deck, as a grid of four suits by thirteen ranks, in integers.

All cards share weights. In each layer a card takes input from the cards that it could meld with, so
evidence spreads: a pass of the 7 counts against the 8 and 9 together. A *plane* packs one unit's
activation for all 52 cards into one integer, as `net.Lanes` does, so that one multiplication serves
them all.
"""

from ginrummy.bots.expert.net import (
    DIGITS,
    LANE,
    ONE,
    ZERO_SUM,
    ZERO_WEIGHT,
    Lanes,
    LazyNet,
    quantize,
    weight_rows,
)
from ginrummy.cards import Card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

HEARD = 8  # of a card's units, by the cards up to two away in its suit
_SUIT_BITS = 13 * 32
_WEIGHT = 2 * ZERO_WEIGHT - 1
_AT = [1 << 32 * card for card in range(52)]
_RANKS, _SUITS = sum(_AT[:13]), sum(_AT[::13])
_CARDS = Lanes(52)
_LEVELS = _CARDS.level_mask
_ONE_SUIT = LANE * _RANKS
_FROM = [LANE * sum(_AT[rank:13]) * _SUITS for rank in range(3)]  # the cards of a rank or above


def flags(cards: list[Card]) -> int:
    """The plane that is 1 at each of these cards, and 0 elsewhere."""
    return ONE * sum([_AT[card] for card in set(cards)])


def plane(places: "list[Card] | range", numbers: list[float]) -> int:
    """`numbers` at these cards, or at these ranks, and 0 elsewhere."""
    total = 0
    for place in places:
        if numbers[place] != 0.0:
            total = total + quantize(numbers[place]) * _AT[place]
    return total


def totals(planes: list[int], cards: list[Card]) -> list[float]:
    """A quarter of each plane's sum over these cards."""
    chosen = LANE * sum([_AT[card] for card in cards])
    return [((levels & chosen) % LANE >> 2) / 1024.0 for levels in planes]


class Activations:
    """A layer's inputs: those of the whole deck, then a rank's, then a card's.

    Once a net has carried them through, `deck` and `levels` are its last hidden layer, over the
    deck and as planes, and `outputs` has each output for every card.
    """

    def __init__(self, context: list[float], ranks: list[int], cards: list[int]) -> None:
        self.deck = [quantize(number) for number in context]
        self.ranks = ranks
        self.cards = cards
        self.levels = cards
        self.outputs: list[list[float]] = []

    def sums(self, unit: list[int]) -> int:
        total = ONE * unit[-1] + ZERO_SUM
        at = 0
        for inputs, spread in ((self.deck, 1), (self.ranks, _RANKS), (self.cards, _SUITS)):
            total = total * spread
            for level in inputs:
                total = total + unit[at] * level
                at = at + 1
        return total


class GridNet(LazyNet):
    def __init__(self, texts: list[str]) -> None:
        self.layers: list[list[list[int]]] = []
        LazyNet.__init__(self, texts, lambda text: self.layers.append(_units(text)))

    def forward(self, activations: Activations) -> "Iterator[None]":
        """The forward pass, in place. It yields before each layer, so that a page can draw."""
        self.read_all()
        for layer in self.layers[:-1]:
            yield None
            levels = activations.levels = [
                _CARDS.rectified(activations.sums(unit)) for unit in layer
            ]
            activations.ranks = [_by_rank(level) for level in levels]
            # The remainder is the sum of the lanes.
            activations.deck = [rank % LANE >> 3 for rank in activations.ranks]
            activations.cards = levels + _neighbours(levels[:HEARD])
        yield None
        activations.outputs = [_CARDS.outputs(activations.sums(unit)) for unit in self.layers[-1]]


def _units(text: str) -> list[list[int]]:
    """Each unit's weights, with its bias last, from the text of a `net.Layer`."""
    rows = weight_rows(text)
    units: list[list[int]] = [[] for _ in range(len(rows[0]) // DIGITS)]
    for digits in rows:
        row = int(digits, 16)  # a page is slow to read each number alone
        for unit in units:
            unit.append((row & _WEIGHT) - ZERO_WEIGHT)
            row = row >> 4 * DIGITS
    return units[::-1]


def _by_rank(levels: int) -> int:
    """The mean of the four suits."""
    halves = levels + (levels >> 2 * _SUIT_BITS)
    return (halves + (halves >> _SUIT_BITS)) >> 2 & _LEVELS & _ONE_SUIT


def _neighbours(levels: list[int]) -> list[int]:
    """Each card's inputs from its suit: the card below, the one above, and the two beyond those."""
    below = [level << 32 & _FROM[1] for level in levels]
    above = [(level & _FROM[1]) >> 32 for level in levels]
    beyond = [(level << 64 & _FROM[2]) + ((level & _FROM[2]) >> 64) for level in levels]
    return below + above + [both >> 1 & _LEVELS for both in beyond]
