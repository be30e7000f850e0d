"""Deals that a view could belong to, given a guess at the cards that it hides."""

from ginrummy.cards import DECK, HAND_SIZE, Card, without
from ginrummy.deal import Deal
from ginrummy.moves import DRAW, Move
from ginrummy.view import View


def determinize(view: View, theirs: list[Card], stock: list[Card]) -> Deal:
    """A deal to play on from the view. It has no past to rewind to.

    What the stock has no room for are discards that the view has forgotten, and stay out of play.
    """
    seat, deal = view.seat, Deal(DECK, view.dealer, view.rules, view.score)
    deal.hands[seat], deal.hands[1 - seat] = view.hand[:], theirs[:]
    deal.exposed[seat], deal.exposed[1 - seat] = view.exposed[:], view.known[:]
    deal.first_upcard, deal.limit, deal.stakes = view.first_upcard, view.limit, view.stakes
    deal.pile, deal.stock = view.pile[:], stock[: view.stock]
    deal.turn, deal.phase, deal.taken = view.turn, view.phase, view.taken
    deal.must_draw, deal.idle_turns = view.must_draw, view.idle_turns
    deal.must_knock = view.must_knock
    deal.seen_moves[seat] = view.moves[:]
    deal.seen_moves[1 - seat] = [Move(m.seat, DRAW) if m.kind == DRAW else m for m in view.moves]
    return deal


def after_draw(view: View, card: Card) -> View:
    """The view of the seat to move, had it drawn this card."""
    others, hidden = without(view.unseen(), [card]), HAND_SIZE - len(view.known)
    deal = determinize(view, view.known + others[:hidden], [card, *others[hidden:]])
    deal.play(Move(view.seat, DRAW))
    return deal.view()
