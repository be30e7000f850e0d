"""The luck in a deal: what each seat's cards were worth, beyond the ones it might have had.

It never looks at the result. Each term is a value less the mean of the values that were as likely,
so it averages zero for any player, however good or bad Expert's values are.
"""

from ginrummy.bots.expert import position_value, value_after_draw
from ginrummy.cards import DECK, shuffled
from ginrummy.deal import Deal
from ginrummy.errors import illegal
from ginrummy.moves import BOTH, DRAW, Seat
from ginrummy.rng import PRIME, Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

OTHER_DEALS = 24  # shuffles that stand for the average deal


class Luck:
    """Each seat's luck in a deal, in points: in the cards `dealt`, and in those `drawn`.

    Call `work` until it returns False, or call `finish`.
    """

    def __init__(self, deal: Deal) -> None:
        if deal.hidden is not None:
            raise illegal("play-luck-unknown")
        self.dealt = [0.0, 0.0]
        self.drawn = [0.0, 0.0]
        self._steps = self._weigh(deal)

    def work(self) -> bool:
        return next(self._steps, False)

    def finish(self) -> "Luck":
        while self.work():
            pass
        return self

    def total(self, seat: Seat) -> float:
        return self.dealt[seat] + self.drawn[seat]

    def _weigh(self, deal: Deal) -> "Iterator[bool]":
        replay = deal.rewound(0)
        # One fixed set of shuffles would put its own error into every deal, so the cards seed them.
        seed = 0
        for card in deal.deck[:21]:
            seed = (seed * 53 + card) % PRIME
        rng = Rng(seed, 0)
        for seat in BOTH:
            self.dealt[seat] = position_value(replay.view(seat), False)
        for _ in range(OTHER_DEALS):
            other = Deal(shuffled(DECK, rng.below), deal.dealer, deal.rules, deal.score)
            for seat in BOTH:
                self.dealt[seat] -= position_value(other.view(seat), False) / OTHER_DEALS
                yield True
        for move in deal.moves:
            if move.kind == DRAW:
                view = replay.view()
                stock = replay.stock
                for card in sorted(stock):
                    share = (1.0 if card == stock[0] else 0.0) - 1.0 / len(stock)
                    self.drawn[move.seat] += share * value_after_draw(view, card, False)
                    yield True
            replay.play(move)
