"""Cards. A card is a number from 0 to 51: 13 * suit + rank, aces low.

Only mypy tells a `Card` from any other number. Sums give plain numbers, and `DECK[number]` is the
card again.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NewType

    Card = NewType("Card", int)
else:
    Card = int

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_SIGNS = "♣♦♥♠"
RANK_FACES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SPADES = 3
HAND_SIZE = 10

DECK = [Card(number) for number in range(52)]
RANK = list(range(13)) * 4
SUIT = [0] * 13 + [1] * 13 + [2] * 13 + [3] * 13
VALUE = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10] * 4
CODE = [rank + suit for suit in list(SUIT_LETTERS) for rank in list(RANK_LETTERS)]
CARD = {CODE[card]: card for card in DECK}
_RANK_ORDER = [4 * RANK[card] + SUIT[card] for card in DECK]


def codes(cards: list[Card]) -> str:
    """Cards as records print them: `7S TH`."""
    return " ".join([CODE[card] for card in cards])


def label(card: Card) -> str:
    """A card as running text shows it: `10♥`."""
    return RANK_FACES[RANK[card]] + SUIT_SIGNS[SUIT[card]]


def points(cards: list[Card]) -> int:
    total = 0
    for card in cards:
        total = total + VALUE[card]
    return total


def by_rank(cards: list[Card]) -> list[Card]:
    """Lowest rank first. Plain `sorted` gives the order by suit."""
    return sorted(cards, key=lambda card: _RANK_ORDER[card])


def without(cards: list[Card], gone: list[Card]) -> list[Card]:
    keep = [True] * 52
    for card in gone:
        keep[card] = False
    return [card for card in cards if keep[card]]


def shuffled(cards: list[Card], below: "Callable[[int], int]") -> list[Card]:
    """A uniform shuffle, given that `below(n)` is uniform on 0 to n - 1."""
    cards = cards[:]
    for last in range(len(cards) - 1, 0, -1):
        other = below(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return cards
