"""One deal: who may do what, and how it ends. Every move anywhere goes through `Deal.play`."""

from ginrummy.cards import DECK, Card, codes, name, without
from ginrummy.errors import IllegalError
from ginrummy.melds import Melding, arrange, is_meld, melded
from ginrummy.moves import (
    BIG_GIN,
    DISCARD,
    DISCARDING,
    DRAW,
    DRAWING,
    KNOCK,
    NORTH,
    OPENING,
    OTHER,
    OVER,
    PASS,
    SEATS,
    TAKE,
    Move,
    Seat,
)
from ginrummy.rules import STANDARD, Rules
from ginrummy.scoring import UNDERCUT, VOID, Outcome, Showdown, check_knock, melding_to_show
from ginrummy.view import View

LAST_STOCK = 2  # a turn that ends with this many cards in the stock voids the deal
MAX_IDLE_TURNS = 30


class Result:
    """How a deal ended. A void deal has no winner and no points."""

    def __init__(self, outcome: Outcome, winner: Seat | None = None, points: int = 0) -> None:
        self.outcome = outcome
        self.winner = winner
        self.points = points


class Deal:
    """`deck` is all 52 cards: South's ten, North's ten, the upcard, then the stock, top first."""

    def __init__(
        self,
        deck: list[Card],
        dealer: Seat = NORTH,
        rules: Rules = STANDARD,
        score: list[int] | None = None,
    ) -> None:
        if sorted(deck) != DECK:
            raise IllegalError("a deal needs each of the 52 cards once")
        self.deck = deck[:]
        self.dealer = dealer
        self.rules = rules
        self.score = score[:] if score else [0, 0]
        self.hands = [deck[:10], deck[10:20]]
        self.first_upcard = deck[20]
        self.pile = [deck[20]]
        self.stock = deck[21:]
        self.limit = rules.limit(deck[20])
        self.stakes = rules.stakes(deck[20])
        self.turn = OTHER[dealer]  # once the deal is over: the seat that moved last
        self.phase = OPENING
        self.must_draw = False
        self.taken: Card | None = None
        self.idle_turns = 0
        self.moves: list[Move] = []
        self.seen_moves: list[list[Move]] = [[], []]
        self.exposed: list[list[Card]] = [[], []]
        self.showdown: Showdown | None = None
        self.result: Result | None = None

    def view(self, seat: Seat | None = None) -> View:
        """What `seat` may know; by default, the seat to move."""
        return View(self, self.turn if seat is None else seat)

    def rewound(self, moves: int) -> "Deal":
        """A separate deal, as this one stood after that many moves."""
        deal = Deal(self.deck, self.dealer, self.rules, self.score)
        for move in self.moves[:moves]:
            deal.play(move)
        return deal

    def play(self, move: Move) -> Move:
        """Makes the move and returns it with its card. An illegal one changes nothing."""
        self._check_turn(move)
        seat, kind = move.seat, move.kind
        if kind == PASS:
            move = self._pass(seat)
        elif kind == DRAW:
            move = self._draw(seat, move.card)
        elif kind == TAKE:
            move = self._take(seat, move.card)
        elif kind == DISCARD:
            move = self._discard(seat, move.card)
        elif kind == KNOCK:
            move = self._knock(seat, move.card, move.melds)
        else:
            move = self._big_gin(seat)
        self.moves.append(move)
        self.seen_moves[seat].append(move)
        self.seen_moves[OTHER[seat]].append(Move(seat, DRAW) if kind == DRAW else move)
        return move

    def _check_turn(self, move: Move) -> None:
        kind, phase = move.kind, self.phase
        if phase == OVER:
            raise IllegalError("the deal is already over")
        if move.seat != self.turn:
            raise IllegalError(f"it is {SEATS[self.turn]}'s turn")
        if phase == OPENING:
            if kind != TAKE and kind != PASS:
                raise IllegalError("the first upcard must be taken or passed first")
        elif phase == DRAWING:
            if self.must_draw and kind != DRAW:
                raise IllegalError("after two passes the turn starts with a draw from the stock")
            if kind == PASS:
                raise IllegalError("only the first upcard can be passed")
            if kind != DRAW and kind != TAKE:
                raise IllegalError(f"{SEATS[self.turn]} must draw or take a card first")
        elif kind != DISCARD and kind != KNOCK and kind != BIG_GIN:
            raise IllegalError(f"{SEATS[self.turn]} has 11 cards, and must discard or knock")

    def _pass(self, seat: Seat) -> Move:
        if seat == self.dealer:
            self.phase, self.must_draw = DRAWING, True
        self.turn = OTHER[seat]
        return Move(seat, PASS)

    def _draw(self, seat: Seat, named: Card | None) -> Move:
        card = self.stock[0]
        if named is not None and named != card:
            raise IllegalError(f"the top of the stock is the {name(card)}, not the {name(named)}")
        self.hands[seat].append(self.stock.pop(0))
        self.phase, self.must_draw, self.idle_turns = DISCARDING, False, 0
        return Move(seat, DRAW, card)

    def _take(self, seat: Seat, named: Card | None) -> Move:
        card = self.pile[-1]
        if named is not None and named != card:
            raise IllegalError(f"the upcard is the {name(card)}, not the {name(named)}")
        self.hands[seat].append(self.pile.pop())
        self.exposed[seat].append(card)
        self.phase, self.taken = DISCARDING, card
        self.idle_turns += 1
        return Move(seat, TAKE, card)

    def _discard(self, seat: Seat, named: Card | None) -> Move:
        card = self._discardable(seat, named)
        self._throw(seat, card)
        if len(self.stock) <= LAST_STOCK or self.idle_turns >= MAX_IDLE_TURNS:
            self.phase, self.result = OVER, Result(VOID)
        else:
            self.phase, self.turn = DRAWING, OTHER[seat]
        return Move(seat, DISCARD, card)

    def _knock(self, seat: Seat, named: Card | None, melds: list[list[Card]] | None) -> Move:
        card = self._discardable(seat, named)
        kept = without(self.hands[seat], [card])
        melding = _as_shown(kept, melds) if melds else melding_to_show(kept, [*self.pile, card])
        check_knock(melding.deadwood, self.limit)
        self._throw(seat, card)
        self._show(seat, melding)
        return Move(seat, KNOCK, card, melding.melds if melds else None)

    def _big_gin(self, seat: Seat) -> Move:
        if not self.rules.big_gin:
            raise IllegalError("these rules have no Big Gin")
        melding = arrange(self.hands[seat])
        if melding.deadwood > 0:
            raise IllegalError("Big Gin needs all 11 cards in melds")
        self._show(seat, melding)
        return Move(seat, BIG_GIN)

    def _discardable(self, seat: Seat, card: Card | None) -> Card:
        if card is None or not 0 <= card < 52:
            raise IllegalError("the move must name the card to discard")
        if card not in self.hands[seat]:
            raise IllegalError(f"{SEATS[seat]} does not hold the {name(card)}")
        if card == self.taken:
            raise IllegalError(f"the {name(card)} was just taken, so it cannot be discarded yet")
        return card

    def _throw(self, seat: Seat, card: Card) -> None:
        self.hands[seat].remove(card)
        if card in self.exposed[seat]:
            self.exposed[seat].remove(card)
        self.pile.append(card)
        self.taken = None

    def _show(self, seat: Seat, melding: Melding) -> None:
        showdown = Showdown(melding, self.hands[OTHER[seat]], self.rules, self.stakes)
        winner = OTHER[seat] if showdown.outcome == UNDERCUT else seat
        self.phase, self.showdown = OVER, showdown
        self.result = Result(showdown.outcome, winner, showdown.points)


def _as_shown(hand: list[Card], melds: list[list[Card]]) -> Melding:
    """The knocker's own choice of melds. Every other card is deadwood."""
    cards = melded(melds)
    for card in cards:
        if card not in hand:
            raise IllegalError(f"the {name(card)} is in a meld, but not in the knocker's hand")
        if cards.count(card) > 1:
            raise IllegalError(f"the {name(card)} can be in one meld only")
    for meld in melds:
        if not is_meld(meld):
            raise IllegalError(f"{codes(meld)} is neither a set nor a run")
    return Melding([sorted(meld) for meld in melds], without(hand, cards))
