"""What to make of the opponent's big moves, and which cards to hope for."""

from ginrummy.cards import Card, without
from ginrummy.coach.facts import Statement
from ginrummy.coach.survey import melding_cards
from ginrummy.melds import arrange, extensions, melds_with
from ginrummy.moves import BIG_GIN, KNOCK, TAKE, Move
from ginrummy.view import View


def outs(view: View) -> list[Card]:
    """The unseen cards that would make or lengthen a meld."""
    return melding_cards(view.hand, view.unseen())


def risky_cards(view: View, taken: Card) -> list[Card]:
    """The cards, held or unseen, that could join a meld of the opponent's round the one taken."""
    theirs = view.unseen() + view.known
    risky = []
    for pair in melds_with(taken):
        if pair[0] in theirs and pair[1] in theirs:  # it may be a meld already: these lengthen it
            meld = sorted([*pair, taken])
            risky += pair + [end[0] for end in extensions(meld)]
    return sorted(without(list(set(risky)), view.pile + view.known))


def news_of(view: View, move: Move) -> Statement | None:
    """What the opponent's take or knock means, from the player's view after it."""
    if move.seat == view.seat:
        return None
    if move.kind == KNOCK or move.kind == BIG_GIN:
        return Statement("gin-only" if move.kind == KNOCK and not view.limit else move.kind)
    if move.kind != TAKE or move.card is None:
        return None
    risky = risky_cards(view, move.card)
    loose = [card for card in arrange(view.hand).leftover if card in risky]
    if loose:
        return Statement("take", card=move.card, risky=loose)
    near = without(risky, view.hand)
    kind = "take-unheld" if near else "take-harmless"
    return Statement(kind, card=move.card, near=[move.card, *near])


def news(view: View, move: Move) -> str:  # an old name
    from ginrummy.tutor import Tutor

    remark = Tutor().news(view, move)
    return remark.text if remark else ""
