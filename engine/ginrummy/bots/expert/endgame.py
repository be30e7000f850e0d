"""Searches the last turns of a deal to its end, against each of the opponent's likely hands.

With one draw left, every card and every answer is tried. With a few more, the deal is a race to gin
between the two hands as they stand.
"""

from ginrummy.bots.expert.candidates import Candidate
from ginrummy.bots.expert.knock import Knock, Shown
from ginrummy.bots.expert.objective import Objective
from ginrummy.bots.expert.possible import Holding, PossibleHands
from ginrummy.cards import HAND_SIZE, Card, without
from ginrummy.deal import LAST_STOCK
from ginrummy.outs import gin_outs_among
from ginrummy.scoring import UNDERCUT, Reckoning, melding_to_show
from ginrummy.solver import best_discard, deadwood

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# The chance that a player who draws the other's gin card throws it, to keep their hand whole.
THROWN = 0.35
# Not seeing our cards, the opponent risks a last knock short of gin more often the more it would
# win by, and always at this margin.
BOLD_MARGIN = 20.0

_races: dict[str, list[float]] = {}


class Endgame:
    """Values, before the stakes, for the seat that `possible` belongs to."""

    def __init__(self, possible: PossibleHands, objective: Objective) -> None:
        self.view = possible.view
        self.rules = possible.view.rules
        self.unseen = possible.view.unseen()
        self.hands = possible.main
        self.objective = objective
        self._knocks: dict[str, Shown | None] = {}
        self._gins: dict[str, list[Card]] = {}

    def last_discard(self, kept: list[Card], gone: Card, drawn: Card | None = None) -> float:
        """Ending the deal with a discard that the opponent may take to knock.

        Given a card `drawn`, it adds up only the hands that lack it.
        """
        total = 0.0
        for holding, chance in self.hands:
            if drawn not in holding.cards:
                total = total + chance * self._their_knock(holding, gone, True, kept)
        return total

    def their_last_draw(self, kept: list[Card], gone: Card) -> float:
        """Discarding with one draw left, which the opponent makes unless the discard gives gin."""
        total = 0.0
        mine = gin_outs_among(kept, self.unseen) if self.rules.last_discard else []
        for holding, chance in self.hands:
            if holding.goes_gin_with(gone):
                total = total + chance * self._their_knock(holding, gone, True, kept)
                continue
            stock, value = without(self.unseen, holding.cards), 0.0
            for card in stock:
                ending = self._their_knock(holding, card, False, kept)
                if ending == 0.0 and card in mine:
                    ending = THROWN * self._gin(holding.shape.deadwood, 1)
                value = value + ending / len(stock)
            total = total + chance * value
        return total

    def our_last_draw(self, move: Candidate) -> "Iterator[None]":
        """Sets the value of drawing the last card, and then choosing well without seeing theirs."""
        total = 0.0
        for drawn in self.unseen:
            held = sorted([*self.view.hand, drawn])
            best = 0.0
            if self.rules.last_discard:
                best = max([self.last_discard(without(held, [c]), c, drawn) for c in held])
            card, left = best_discard(held)
            if left <= self.view.limit:
                big = self.rules.big_gin and deadwood(held) == 0
                knock, value = Knock(self.view, held if big else without(held, [card])), 0.0
                for holding, chance in self.hands:
                    if drawn not in holding.cards:
                        result = knock.result(knock.defence(holding.cards))
                        value = value + chance * self.objective.utility(result)
                best = max(best, value)
            total = total + best
            yield None
        move.value = total / (len(self.unseen) + len(self.view.known) - HAND_SIZE)

    def race(self, kept: list[Card], gone: Card) -> float:
        """Discarding, if each side then only waits for gin. The opponent may take this one card."""
        left = deadwood(kept)
        mine = gin_outs_among(kept, self.unseen) if left else self.unseen
        loss, draws, total = self._gin(left, -1), self.view.stock - LAST_STOCK, 0.0
        for holding, chance in self.hands:
            if holding.goes_gin_with(gone):
                total = total + chance * loss
                continue
            cards, count = holding.cards, holding.shape.deadwood
            stock = without(self.unseen, cards)
            our_turn = gone in holding.after and holding.after[gone][1] <= holding.shape.fewest
            if our_turn:  # they take it, in place of a draw
                thrown, count = best_discard(sorted([*cards, gone]), gone)
                cards = without([*cards, gone], [thrown])
            theirs = self._their_gins(cards, stock)
            both = len([card for card in theirs if card in mine])
            ours = len([card for card in stock if card in mine]) - both
            blanks = len(stock) - ours - len(theirs)
            won, lost = self._race(our_turn, ours, len(theirs) - both, both, blanks, draws)
            total = total + chance * (won * self._gin(count, 1) + lost * loss)
        return total

    def _race(
        self, our_turn: bool, ours: int, theirs: int, both: int, blanks: int, draws: int
    ) -> list[float]:
        """The chances that we go gin first, and that they do, given whose gin cards are left."""
        if our_turn:
            return _first_to_gin(ours, theirs, both, blanks, draws, self.rules.last_discard)
        return _first_to_gin(theirs, ours, both, blanks, draws, self.rules.last_discard)[::-1]

    def _their_gins(self, cards: list[Card], stock: list[Card]) -> list[Card]:
        key = f"{cards} {stock}"
        if key not in self._gins:
            self._gins[key] = gin_outs_among(cards, stock)
        return self._gins[key]

    def _gin(self, count: int, sign: int) -> float:
        return self.objective.utility(sign * Reckoning(0, count, self.rules).points)

    def _their_knock(self, holding: Holding, card: Card, taken: bool, kept: list[Card]) -> float:
        """What their last turn is worth to us, once they have added this card to their hand."""
        held = sorted([*holding.cards, card])
        big = self.rules.big_gin and deadwood(held) == 0
        key = f"{held} {card if taken else ''}"
        if key not in self._knocks:
            thrown, left = best_discard(held, card if taken else None)
            self._knocks[key] = None
            if big or left <= self.view.limit:
                shown = held if big else without(held, [thrown])
                self._knocks[key] = Shown(melding_to_show(shown, self.view.pile))
        knock = self._knocks[key]
        if knock is None:
            return 0.0
        ending = Reckoning(knock.left, knock.defence(kept), self.rules, 1, big)
        if ending.outcome == UNDERCUT:
            return 0.0
        willing = min(1.0, ending.difference / BOLD_MARGIN) if knock.left else 1.0
        return willing * self.objective.utility(-ending.points)


def _first_to_gin(
    own: int, other: int, both: int, blanks: int, draws: int, last_discard: bool
) -> list[float]:
    """The chances that the player to draw goes gin first, and that the other does.

    The stock has cards that give gin to the player, to the other, to both, and to neither.
    """
    if draws == 0 or own + other + both == 0:
        return [0.0, 0.0]
    key = f"{own} {other} {both} {blanks} {draws} {last_discard}"
    if key not in _races:
        size = float(own + other + both + blanks)
        thrown = THROWN if draws > 1 or last_discard else 0.0
        won, lost = (own + both) / size, other * thrown / size
        if other > 0:
            later = _first_to_gin(other - 1, own, both, blanks, draws - 1, last_discard)
            chance = other * (1.0 - thrown) / size
            won, lost = won + chance * later[1], lost + chance * later[0]
        if blanks > 0:
            later = _first_to_gin(other, own, both, blanks - 1, draws - 1, last_discard)
            chance = blanks / size
            won, lost = won + chance * later[1], lost + chance * later[0]
        _races[key] = [won, lost]
    return _races[key]
