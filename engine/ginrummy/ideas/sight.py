"""What a person can see and count in a position. The ideas share it, so it is worked out once."""

from ginrummy.bots.basics import partners
from ginrummy.cards import VALUE
from ginrummy.melds import best_meldings, melds_with
from ginrummy.moves import DISCARD, KNOCK, Move
from ginrummy.solver import best_discard
from ginrummy.view import View

LOW_CARD = 3


class Sight:
    def __init__(self, view: View) -> None:
        self.view = view
        self.hand = view.hand
        self.discarding = view.phase == DISCARD
        self.meldings = best_meldings(view.hand)
        self.leftover = self.meldings[0].leftover
        self.live = [True] * 52  # whether the card could still come
        for card in view.hand + view.pile + view.known:
            self.live[card] = False
        # The discard that leaves the least deadwood, and that deadwood.
        self.lowest, self.least = best_discard(view.hand, view.taken)
        self.can_knock = self.discarding and self.least <= view.limit

    def outs(self, card: int, leftover: list[int]) -> list[int]:
        """The live cards that would make a meld of this card and another of `leftover`."""
        found = []
        for one, other in melds_with(card):
            out = other if one in leftover else one if other in leftover else card
            if self.live[out] and out not in found:
                found.append(out)
        return found

    def strays(self, leftover: list[int]) -> list[int]:
        """Those of `leftover` above a three that are in no live pair, lowest first."""
        return [c for c in leftover if VALUE[c] > LOW_CARD and not self.outs(c, leftover)]

    def free(self, cards: list[int]) -> list[int]:
        """Those that may be discarded this turn."""
        return [card for card in cards if card != self.view.taken]

    def near_takes(self, card: int) -> list[int]:
        """The opponent's takes that the card is close to."""
        return partners(card, self.view.known)

    def discards(self, cards: list[int]) -> list[Move]:
        return [Move(self.view.seat, DISCARD, card) for card in _once_each(cards)]

    def knocks(self, cards: list[int]) -> list[Move]:
        return [Move(self.view.seat, KNOCK, card) for card in _once_each(cards)]


def _once_each(cards: list[int]) -> list[int]:
    return [cards[at] for at in range(len(cards)) if cards.index(cards[at]) == at]
