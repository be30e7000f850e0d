"""What a person can see and count in a position. The ideas share it, so it is worked out once."""

from ginrummy.bots.basics import LOW_CARD, PRICE_OF_SAFETY, can_meld, partners
from ginrummy.cards import VALUE, Card, by_rank, without
from ginrummy.melds import best_meldings
from ginrummy.moves import DISCARD, DISCARDING, KNOCK, Move
from ginrummy.outs import PAIRS, completing_cards
from ginrummy.solver import best_discard, deadwood, deadwood_after
from ginrummy.view import View

MOST_APART = 6  # one out brings at most four cards into a meld, and there are two discards


class Position:
    """What a person can see and count in a view, computed once for all the ideas.

    The hand has eleven cards when `discarding`, and otherwise ten, with an upcard to take.
    A `quick_knocker` is an opponent who is known to knock as soon as they can.
    """

    def __init__(self, view: View, quick_knocker: bool = False) -> None:
        self.view = view
        self.quick_knocker = quick_knocker
        self.hand = view.hand
        self.discarding = view.phase == DISCARDING
        self.meldings = best_meldings(view.hand)
        self.leftover = self.meldings[0].leftover
        self.live = [True] * 52  # whether the card could still come
        for card in view.hand + view.pile + view.known:
            self.live[card] = False
        # The discard that leaves the least deadwood, and that deadwood.
        self.lowest = view.hand[0]
        self.least = 0
        if self.discarding:
            self.lowest, self.least = best_discard(view.hand, view.taken)
        self.can_knock = self.discarding and self.least <= view.limit
        self._lost: dict[Card, list[Card]] | None = None
        self._gins: dict[Card, list[Card]] | None = None

    def outs(self, card: Card, leftover: list[Card]) -> list[Card]:
        """The live cards that would make a meld of this card and another of `leftover`."""
        return [out for out in completing_cards(card, leftover) if self.live[out]]

    def all_outs(self, leftover: list[Card]) -> list[Card]:
        return unique([out for card in leftover for out in self.outs(card, leftover)])

    def outs_lost_by_card(self, leftover: list[Card]) -> dict[Card, list[Card]]:
        """For each of these cards, the outs that the others lack without it."""
        needs: dict[Card, list[Card]] = {}  # for each out, the cards in all of its pairs
        for card in leftover:
            for one, other in PAIRS[card]:
                mate, out = (one, other) if one in leftover else (other, one)
                if mate in leftover and self.live[out]:
                    before = needs.get(out, [card, mate])
                    needs[out] = [held for held in before if held == card or held == mate]
        lost: dict[Card, list[Card]] = {card: [] for card in leftover}
        for out in sorted(needs):
            for card in needs[out]:
                lost[card].append(out)
        return lost

    def outs_lost(self, card: Card) -> list[Card]:
        """The outs that go with this discard."""
        if self._lost is None:
            self._lost = self.outs_lost_by_card(self.leftover)
        return self._lost.get(card, [])

    def gins(self, discard: Card) -> list[Card]:
        """The live cards that would give gin after this discard.

        Before the draw, the hand is taken to include the upcard.
        """
        if self._gins is None:
            held = self.hand if self.discarding else [*self.hand, self.view.pile[-1]]
            self._gins = {card: [] for card in held}
            apart = [(card, self.outs(card, held)) for card in held if not can_meld(card, held)]
            if len(apart) > MOST_APART:
                return []
            for out in sorted(self.all_outs(held)):
                stuck = [card for card, outs in apart if out not in outs]
                for card in _gin_without(held, out, stuck):
                    self._gins[card].append(out)
        return self._gins[discard]

    def hidden_pairs(self, card: Card) -> list[list[Card]]:
        """The pairs that meld with the card and that the opponent could be holding."""
        live, known = self.live, self.view.known
        return [
            pair
            for pair in PAIRS[card]
            if (live[pair[0]] or pair[0] in known) and (live[pair[1]] or pair[1] in known)
        ]

    def strays(self, leftover: list[Card]) -> list[Card]:
        """Those of `leftover` above a three that are in no live pair, lowest first."""
        return [card for card in above_three(leftover) if not self.outs(card, leftover)]

    def discardable(self, cards: list[Card]) -> list[Card]:
        """Those that may be discarded this turn."""
        return [card for card in cards if card != self.view.taken]

    def near_takes(self, card: Card) -> list[Card]:
        """The opponent's takes that the card is close to."""
        return partners(card, self.view.known)

    def highest(self, spare: list[Card]) -> list[Card]:
        """Of cards that are otherwise alike: the one to discard, then any as good.

        It is the highest, or one nearly as high if the highest is close to a take.
        """
        spare = by_rank(spare)
        most = VALUE[spare[-1]]
        top = [card for card in spare if VALUE[card] >= most - PRICE_OF_SAFETY]
        safe = [card for card in top if not self.near_takes(card)]
        level = [card for card in top if VALUE[card] == most]
        risky = [card for card in level if card not in safe]
        return unique([(safe or top)[-1], *(top if risky else level)])

    def lowest_discards(self) -> list[Card]:
        """The discards that leave the least deadwood."""
        hand = self.hand
        left = deadwood_after(self.hand)
        level = [hand[at] for at in range(len(hand)) if left[at] == self.least]
        return [self.lowest, *self.discardable(level)]

    def discards(self, cards: list[Card]) -> list[Move]:
        return [Move(self.view.seat, DISCARD, card) for card in unique(cards)]

    def knocks(self) -> list[Move]:
        return [Move(self.view.seat, KNOCK, card) for card in unique(self.lowest_discards())]


def above_three(cards: list[Card]) -> list[Card]:
    return [card for card in cards if VALUE[card] > LOW_CARD]


def unique(cards: list[Card]) -> list[Card]:
    return [cards[at] for at in range(len(cards)) if cards.index(cards[at]) == at]


def _gin_without(held: list[Card], out: Card, stuck: list[Card]) -> list[Card]:
    """Those of eleven cards that could go now, and leave `out` a way to gin.

    The `stuck` cards fit no meld even then, so they must be among the two discards.
    """
    if len(stuck) > 2:
        return []
    rest = [*without(held, stuck), out]
    if len(stuck) == 2:
        return stuck if deadwood(rest) == 0 else []
    if deadwood(rest) > 20:  # two discards remove no more
        return []
    left = deadwood_after(rest)
    if stuck:
        others = [rest[at] for at in range(len(rest) - 1) if left[at] == 0]
        return stuck + others if others else []
    close = [at for at in range(len(held)) if left[at] <= 10]
    return [held[at] for at in close if best_discard(rest[:at] + rest[at + 1 :], out)[1] == 0]
