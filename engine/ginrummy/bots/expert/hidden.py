"""Whole hands that the opponent could hold, each about as often as they would hold it."""

from ginrummy.bots.expert.dice import Dice
from ginrummy.bots.expert.net import exp
from ginrummy.bots.expert.reading import Reading
from ginrummy.cards import shuffled
from ginrummy.solver import deadwood


class HiddenHands:
    """A Metropolis walk that swaps one card of the hand with one of the stock."""

    def __init__(self, reading: Reading, dice: Dice) -> None:
        self.reading, self.dice = reading, dice
        self.cards = shuffled(reading.unseen, dice.below)
        self.fit = self._fit()

    def hand(self) -> list[int]:
        return self.reading.view.known + self.cards[: self.reading.hidden]

    def stock(self) -> list[int]:
        return shuffled(self.cards[self.reading.hidden :], self.dice.below)

    def walk(self, swaps: int) -> None:
        cards, hidden, dice = self.cards, self.reading.hidden, self.dice
        for _ in range(swaps if hidden else 0):
            held, free = dice.below(hidden), hidden + dice.below(len(cards) - hidden)
            cards[held], cards[free] = cards[free], cards[held]
            fit = self._fit()
            if dice.share() < exp(max(-20.0, min(1.0, fit - self.fit))):
                self.fit = fit
            else:
                cards[held], cards[free] = cards[free], cards[held]

    def _fit(self) -> float:
        reading, hand = self.reading, self.hand()
        left = deadwood(hand)
        if left == 0 and reading.thrown:
            return -50.0
        missed = [c for c in reading.thrown[-3:] + reading.passed[-3:] if c not in hand]
        missed = [card for card in missed if deadwood([*hand, card]) <= left]
        return -0.2 * reading.progress * left - 2.5 * len(missed)
