"""The shape of a hand now and after one more card: its deadwood, and how far it is from gin.

Like the solver, this tries each choice of sets and leaves the runs to tables.
"""

from ginrummy.cards import RANK, SUIT, VALUE, Card
from ginrummy.solver import BIT, RUN_DEADWOOD, masks, outside_runs


def _highest_value() -> list[int]:
    table = [0]
    for rank in range(13):
        table = table + [VALUE[rank]] * BIT[rank]
    return table


_LOOSE = outside_runs(BIT)
_COUNT = outside_runs([1] * 13)
_HIGHEST = _highest_value()


class Shape:
    """How close a hand is to gin.

    `loose` are the unmelded cards of a best melding, and `fewest` the fewest of any melding.
    `trimmed` is the least deadwood once one card is dropped.
    """

    def __init__(self, cards: list[Card]) -> None:
        self.suits = masks(cards)
        counts = self.counts = [0] * 13
        self.sets = []
        for card in cards:
            rank = RANK[card]
            counts[rank] = counts[rank] + 1
            if counts[rank] == 3:
                self.sets.append(rank)
        self.choices = _without_sets(self.suits, self.sets)
        best = self.suits
        least = 1000
        for rest in self.choices:
            left = RUN_DEADWOOD[rest[0]] + RUN_DEADWOOD[rest[1]]
            left = left + RUN_DEADWOOD[rest[2]] + RUN_DEADWOOD[rest[3]]
            if left < least:
                best, least = rest, left
        self.deadwood = least
        self.loose = [card for card in cards if BIT[card] & _LOOSE[best[SUIT[card]]]]
        least_of = _least(self.choices, 0, 0)
        self.trimmed = least_of[0]
        self.fewest = least_of[1]

    def after(self, card: Card) -> list[int]:
        """With this card added: the least deadwood after a discard, and `fewest` before it."""
        rank = RANK[card]
        suit = SUIT[card]
        count = self.counts[rank]
        if count < 2:
            return _least(self.choices, suit, BIT[card])
        suits = self.suits[:]
        suits[suit] = suits[suit] + BIT[card]
        return _least(_without_sets(suits, self.sets + [rank] if count == 2 else self.sets), 0, 0)


def _without_sets(suits: list[int], ranks: list[int]) -> list[list[int]]:
    """What is left for runs, after each choice of sets."""
    choices = [suits]
    for rank in ranks:
        bit = BIT[rank]
        c = suits[0] & bit
        d = suits[1] & bit
        h = suits[2] & bit
        s = suits[3] & bit
        for at in range(len(choices)):
            old = choices[at]
            rest = [old[0] - c, old[1] - d, old[2] - h, old[3] - s]
            choices.append(rest)
            if c + d + h + s == 4 * bit:  # four of a kind can lend one to a run
                for suit in range(4):
                    lent = rest[:]
                    lent[suit] = old[suit]
                    choices.append(lent)
    return choices


def _least(choices: list[list[int]], added_suit: int, added_bit: int) -> list[int]:
    trimmed = fewest = 1000
    for rest in choices:
        rest[added_suit] = rest[added_suit] + added_bit
        left = count = highest = 0
        for mask in rest:
            left = left + RUN_DEADWOOD[mask]
            count = count + _COUNT[mask]
            top = _HIGHEST[_LOOSE[mask]]
            if top > highest:
                highest = top
        rest[added_suit] = rest[added_suit] - added_bit
        if left - highest < trimmed:
            trimmed = left - highest
        if count < fewest:
            fewest = count
    return [trimmed, fewest]
