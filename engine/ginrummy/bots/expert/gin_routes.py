"""Routes to gin: the gin hands that are up to three cards away, and how easy each is to reach."""

from ginrummy.bots.expert.reading import Reading
from ginrummy.cards import DECK, RANK, Card, without
from ginrummy.melds import SAME_RANK

FARTHEST = 3
TWO_AWAY = 0.6  # the first of a meld's two missing cards cannot well be taken from the pile


class Meld:
    """A meld, with its cards also as two bit sets, each small enough to be quick in the page."""

    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards
        self.low = sum([1 << card for card in cards if card < 26])
        self.high = sum([1 << (card - 26) for card in cards if card >= 26])


def _runs(size: int) -> list[Meld]:
    return [Meld(DECK[card : card + size]) for card in DECK if RANK[card] + size <= 13]


_THREES = [Meld(without(SAME_RANK[card], [card])) for card in DECK] + _runs(3)
_FOURS = [Meld(SAME_RANK[rank]) for rank in range(13)] + _runs(4)
_FIVES = _runs(5)


class Prospect:
    """A meld within reach. `used[far]` is the ease of the routes of that length through it."""

    def __init__(self, meld: Meld, missing: int, ease: float) -> None:
        self.cards = meld.cards
        self.low = meld.low
        self.high = meld.high
        self.missing = missing
        self.ease = ease
        self.used = [0.0] * (FARTHEST + 1)


class GinRoutes:
    """Counts the ways to gin from a hand, weighted by how easily their missing cards come.

    Gin is melds of four, three and three cards, or of five and five. Longer runs split into those.
    """

    def __init__(self, reading: Reading, held: list[Card]) -> None:
        self._missing = [FARTHEST] * 52
        self._ease = [1.0] * 52
        for card in reading.unseen:
            self._missing[card] = 1
            self._ease[card] = 8.0 * (reading.draws[card] + reading.spare[card])
        for card in held:
            self._missing[card] = 0
        self.total = [0.0] * (FARTHEST + 1)
        threes, fours, fives = [self._prospects(melds) for melds in (_THREES, _FOURS, _FIVES)]
        for four in fours:
            self._join_threes(four, threes)
        for at in range(len(fives)):
            self._finish([fives[at]], fives[at].missing, fives[at].ease, fives[at + 1 :])
        self.through = {card: [0.0] * (FARTHEST + 1) for card in held}
        for meld in threes + fours + fives:
            for card in meld.cards:
                if self._missing[card] == 0:
                    through = self.through[card]
                    used = meld.used
                    for far in range(FARTHEST + 1):
                        through[far] = through[far] + used[far]

    def avoiding(self, card: Card | None) -> list[float]:
        """By length, the total ease of the routes that do without this card."""
        if card is None:
            return self.total
        return [max(0.0, self.total[far] - self.through[card][far]) for far in range(FARTHEST + 1)]

    def _prospects(self, melds: list[Meld]) -> list[Prospect]:
        """Those that lack two cards at most, the nearest first."""
        by_missing: list[list[Prospect]] = [[], [], []]
        lacks, eases = self._missing, self._ease
        for meld in melds:
            missing = 0
            for card in meld.cards:
                missing = missing + lacks[card]
            if missing <= 2:
                ease = TWO_AWAY if missing == 2 else 1.0
                for card in meld.cards:
                    ease = ease * eases[card]
                by_missing[missing].append(Prospect(meld, missing, ease))
        return by_missing[0] + by_missing[1] + by_missing[2]

    def _join_threes(self, four: Prospect, threes: list[Prospect]) -> None:
        low, high = four.low, four.high
        apart = [one for one in threes if not (one.low & low or one.high & high)]
        for at in range(len(apart)):
            three = apart[at]
            if four.missing + 2 * three.missing > FARTHEST:
                break
            missing = four.missing + three.missing
            ease = four.ease * three.ease
            self._finish([four, three], missing, ease, apart[at + 1 :])

    def _finish(
        self, begun: list[Prospect], missing: int, ease: float, last: list[Prospect]
    ) -> None:
        """Counts each route that one of `last` completes."""
        low = begun[-1].low
        high = begun[-1].high
        found = [0.0] * (FARTHEST + 1)
        for meld in last:
            far = missing + meld.missing
            if far > FARTHEST:
                break
            if not (meld.low & low or meld.high & high):
                route = ease * meld.ease
                found[far] = found[far] + route
                meld.used[far] = meld.used[far] + route
        for sums in [self.total] + [meld.used for meld in begun]:
            for far in range(missing, FARTHEST + 1):
                sums[far] = sums[far] + found[far]
