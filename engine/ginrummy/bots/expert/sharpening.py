"""Corrects the reading of each card by the whole hands that are possible.

The net that reads the opponent judges a card by its neighbours. Whole hands also show which cards
must go together, and which leave no room for each other.
"""

from ginrummy.bots.expert.reading import Reading
from ginrummy.cards import VALUE
from ginrummy.solver import deadwood

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.bots.expert.possible import Weighed

TRUST = 0.9  # the hands' share. The reading keeps the rest, for the hands that were left out.
WHOLE_FACTS = 8


class _Tally:
    """For each of the reading's facts, the total chance of the hands that it is true of."""

    def __init__(self, reading: Reading, hands: "Weighed") -> None:
        self.whole = [0.0] * WHOLE_FACTS
        self.holds, self.melded, self.pairs = [0.0] * 52, [0.0] * 52, [0.0] * 52
        self.wanted, self.gins = [0.0] * 52, [0.0] * 52
        self.nears, self.starts = [0.0] * 52, [0.0] * 52
        for holding, chance in hands:
            shape = holding.shape
            left, fewest = shape.deadwood, shape.fewest
            facts = [left <= most for most in (3, 6, 10, 20, 35)]
            facts += [fewest <= most for most in (1, 2, 4)]
            for at in range(WHOLE_FACTS):
                self.whole[at] += chance if facts[at] else 0.0
            for card in holding.cards:
                self.holds[card] += chance
                self.melded[card] += 0.0 if card in shape.loose else chance
            for card, after in holding.after.items():
                self.pairs[card] += chance
                if card in reading.cards and deadwood([*holding.cards, card]) < left + VALUE[card]:
                    self.wanted[card] += chance
                    self.gins[card] += chance if after[0] == 0 else 0.0
                    self.nears[card] += chance if after[1] <= 2 else 0.0
                    self.starts[card] += chance if after[1] < fewest else 0.0


def sharpen(reading: Reading, hands: "Weighed") -> None:
    tally, doubt = _Tally(reading, hands), 1.0 - TRUST
    first = len(reading.situation) - WHOLE_FACTS
    for at in range(WHOLE_FACTS):
        was = reading.situation[first + at]
        reading.situation[first + at] = doubt * was + TRUST * 2.0 * tally.whole[at]
    if_got = [(reading.wanted, tally.wanted), (reading.gins, tally.gins)]
    if_got += [(reading.nears, tally.nears), (reading.starts, tally.starts)]
    for card in reading.cards:
        was_held = doubt * reading.holds[card]
        holds = was_held + TRUST * tally.holds[card]
        if holds > 0.0:
            melded = was_held * reading.melded[card] + TRUST * tally.melded[card]
            reading.melded[card] = melded / holds
        if card in reading.view.known:
            continue
        free = 1.0 - holds
        for chances, counted in if_got if holds > 0.0 else [*if_got, (reading.pairs, tally.pairs)]:
            chances[card] = ((doubt - was_held) * chances[card] + TRUST * counted[card]) / free
        if holds > 0.0:
            reading.holds[card] = holds
            reading.draws[card] = free / (len(reading.unseen) - reading.hidden)
    reading.derive()
