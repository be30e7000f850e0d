"""The deadwood loops. The same text is timed in CPython and in the bundle's Brython."""

from ginrummy.cards import Card
from ginrummy.solver import deadwood, deadwood_of, masks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def from_masks(hands: list[list[Card]], rounds: int, clock: "Callable[[], float]") -> list[float]:
    """The time taken and the total deadwood, with the hands already in the solver's encoding."""
    encoded = [masks(hand) for hand in hands]
    total, start = 0, clock()
    for _ in range(rounds):
        for clubs, diamonds, hearts, spades in encoded:
            total += deadwood_of(clubs, diamonds, hearts, spades)
    return [clock() - start, total]


def from_cards(hands: list[list[Card]], rounds: int, clock: "Callable[[], float]") -> list[float]:
    total, start = 0, clock()
    for _ in range(rounds):
        for hand in hands:
            total += deadwood(hand)
    return [clock() - start, total]
