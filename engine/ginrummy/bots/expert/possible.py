"""Counting cards: the whole hands that the opponent could hold, each with its chance."""

from ginrummy.bots.expert.knock import combinations
from ginrummy.bots.expert.net import clamp_log_odds, exp
from ginrummy.bots.expert.reading import Reading
from ginrummy.bots.expert.sampling import NET, HandSampler, Likelihood
from ginrummy.bots.expert.shape import Shape
from ginrummy.bots.expert.sharpening import sharpen
from ginrummy.bots.expert.shortlist import Shortlist
from ginrummy.cards import HAND_SIZE, Card
from ginrummy.moves import DISCARDING
from ginrummy.outs import PAIRS
from ginrummy.rng import Rng
from ginrummy.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Weighed = list[tuple["Holding", float]]

LATE_STOCK = 8
MOST_HANDS = 120  # that are weighed
MAIN_HANDS = 40  # the likeliest of those, which the look-ahead uses
WARM_UP, SAMPLES, SWAPS = 24, 36, 4  # of a sample: steps dropped, steps kept, and swaps in a step
HANDS_A_SLICE = 4


class Holding:
    """One hand that the opponent could hold."""

    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards
        self.shape = Shape(cards)
        self._after: dict[Card, list[int]] | None = None

    @property
    def after(self) -> dict[Card, list[int]]:
        """`Shape.after` for each card that would meld with two of the hand's."""
        if self._after is None:
            cards, self._after = self.cards, {}
            for card in cards:
                for first, second in PAIRS[card]:
                    out = second if first in cards else first
                    if (first in cards) != (second in cards) and out not in self._after:
                        self._after[out] = self.shape.after(out)
        return self._after

    def goes_gin_with(self, card: Card) -> bool:
        return card in self.after and self.after[card][0] == 0


class PossibleHands:
    """What a seat can work out about the opponent's hand.

    `hands` is empty until `listing` has been run through. Where they are few, or the stock is
    short, they are `counted`: it has them all if `complete`, and otherwise the likeliest. Elsewhere
    it has a sample. Before a discard, counted hands also correct the `reading`. Before a draw they
    do not, since that makes the net too keen on the upcard.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        unseen, hidden = len(view.unseen()), HAND_SIZE - len(view.known)
        self.complete = _ways(unseen, hidden) <= MOST_HANDS
        self.counted = self.complete or unseen - hidden <= LATE_STOCK
        self.hands: Weighed = []
        self.main: Weighed = []
        self._reading: Reading | None = None
        self._steps = self._count()

    @property
    def reading(self) -> Reading:
        for _ in self._steps:
            pass
        assert self._reading is not None
        return self._reading

    def steps(self) -> "Iterator[None]":
        """Works out `reading` in slices."""
        for _ in self._steps:  # noqa: UP028 (`yield from` would close them if this were dropped)
            yield None

    def listing(self) -> "Iterator[None]":
        """Fills `hands`, if it is empty. The same view gets the same hands."""
        yield from self.steps()
        if not self.hands:
            yield from self._weigh(self.reading) if self.counted else self._sample()

    def _sample(self) -> "Iterator[None]":
        while NET.read_layer():
            yield None
        sampler, found = HandSampler(self.reading, Rng(0, 0)), []
        for step in range(WARM_UP + SAMPLES):
            sampler.walk(SWAPS)
            if step >= WARM_UP:
                found.append((Holding(sampler.hand()), 1.0 / SAMPLES))
            yield None
        self.hands = self.main = found

    def _count(self) -> "Iterator[None]":
        reading = Reading(self.view, False)
        yield None
        yield from reading.refining()
        if self.counted and self.view.phase == DISCARDING:
            yield from self._weigh(reading)
            for holding, _ in self.main:
                if holding.after:
                    yield None
            sharpen(reading, self.main)
        self._reading = reading

    def _weigh(self, reading: Reading) -> "Iterator[None]":
        while NET.read_layer():
            yield None
        if self.complete:
            hidden = combinations(reading.unseen, reading.hidden)
            listed = [sorted(self.view.known + cards) for cards in hidden]
        else:
            shortlist = Shortlist(reading, MOST_HANDS)
            yield from shortlist.steps()
            listed = shortlist.hands
        likelihood, fits = Likelihood(reading), []
        for cards in listed:
            holding = Holding(cards)
            fits.append((holding, likelihood.of(cards, holding.shape)))
            if len(fits) % HANDS_A_SLICE == 0:
                yield None
        best = max([fit for _, fit in fits])
        odds = [(holding, exp(clamp_log_odds(fit - best))) for holding, fit in fits]
        self.hands = sorted(as_chances(odds), key=lambda pair: -pair[1])
        self.main = as_chances(self.hands[:MAIN_HANDS])


def as_chances(hands: "Weighed") -> "Weighed":
    """The same hands, with weights that add up to 1."""
    total = 0.0
    for _, weight in hands:
        total = total + weight
    return [(holding, weight / total) for holding, weight in hands]


def _ways(cards: int, chosen: int) -> int:
    ways = 1
    for at in range(chosen):
        ways = ways * (cards - at) // (at + 1)
    return ways
