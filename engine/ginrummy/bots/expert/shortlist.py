"""Picks the opponent's hands that are worth weighing, where there are too many to weigh all.

A hand is some melds and some loose cards. Its rough weight is the product of the reading's odds
that each card is held in that way, and the search lists every hand above a falling threshold.
"""

from ginrummy.bots.expert.knock import melds_among
from ginrummy.bots.expert.reading import Reading
from ginrummy.cards import HAND_SIZE, Card, without

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

THRESHOLD_STEP = 3.0
SURPLUS = 4  # times as many hands as were asked for end a pass, in case many weigh alike
GROUPINGS_A_SLICE = 40


class _Grouping:
    """Melds and known cards that begin a hand, and the cards `free` to fill it."""

    def __init__(self, cards: list[Card], weight: float, free: list[Card]) -> None:
        self.cards = cards
        self.weight = weight
        self.free = free
        self.best = 0.0  # the weight of its likeliest hand


class Shortlist:
    """`hands` has the `count` likeliest, likeliest first, once `steps` has been run through."""

    def __init__(self, reading: Reading, count: int) -> None:
        self.count = count
        self.hands: list[list[Card]] = []
        self._known = reading.view.known
        self._melded, self._loose = [0.0] * 52, [0.0] * 52
        for card in reading.unseen + self._known:
            holds, melded = reading.holds[card], 0.01 + 0.98 * reading.melded[card]
            odds = 1.0 if card in self._known else (holds + 0.01) / (1.01 - holds)
            self._melded[card], self._loose[card] = odds * melded, odds * (1.0 - melded)
        self._by_loose = sorted(reading.unseen, key=lambda card: -self._loose[card])
        self._groupings: list[_Grouping] = []
        self._threshold = 0.0
        self._found: dict[str, tuple[list[Card], float]] = {}

    def steps(self) -> "Iterator[None]":
        melds = melds_among(self._by_loose + self._known)
        for grouping in self._group([], 1.0, melds):
            self._groupings.append(grouping)
            if len(self._groupings) % GROUPINGS_A_SLICE == 0:
                yield None
        self._threshold = max([grouping.best for grouping in self._groupings])
        while len(self._found) < self.count:
            self._threshold = self._threshold / THRESHOLD_STEP
            self._found = {}
            for grouping in self._groupings:
                if grouping.best >= self._threshold and len(self._found) < SURPLUS * self.count:
                    self._fill(grouping.cards, grouping.weight, grouping.free)
            yield None
        found = sorted(self._found.values(), key=lambda pair: -pair[1])
        self.hands = [hand for hand, _ in found[: self.count]]

    def _group(
        self, melded: list[Card], weight: float, melds: list[list[Card]]
    ) -> "Iterator[_Grouping]":
        """Every way to add some of `melds` to these cards."""
        idle = sorted(without(self._known, melded))
        if len(melded) + len(idle) > HAND_SIZE:
            return
        whole = weight
        for card in idle:
            whole = whole * self._loose[card]
        grouping = _Grouping(melded + idle, whole, without(self._by_loose, melded))
        grouping.best = self._filled(whole, grouping.free, HAND_SIZE - len(grouping.cards))
        yield grouping
        for at in range(len(melds)):
            meld = melds[at]
            more = weight
            rest = [other for other in melds[at + 1 :] if len(melded + meld + other) <= HAND_SIZE]
            for card in meld:
                more = more * self._melded[card]
                rest = [other for other in rest if card not in other]
            yield from self._group(melded + meld, more, rest)

    def _filled(self, weight: float, free: list[Card], more: int) -> float:
        """The weight with the first `more` of the free cards added."""
        if len(free) < more:
            return 0.0
        for card in free[:more]:
            weight = weight * self._loose[card]
        return weight

    def _fill(self, cards: list[Card], weight: float, free: list[Card]) -> None:
        if len(cards) == HAND_SIZE:
            hand = sorted(cards)
            key = str(hand)
            if key not in self._found or weight > self._found[key][1]:
                self._found[key] = (hand, weight)
            return
        while len(self._found) < SURPLUS * self.count:
            if self._filled(weight, free, HAND_SIZE - len(cards)) < self._threshold:
                return
            card, free = free[0], free[1:]
            self._fill([*cards, card], weight * self._loose[card], free)
