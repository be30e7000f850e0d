"""What to make of the opponent's big moves, and which cards to hope for."""

from ginrummy.cards import without
from ginrummy.coach.position import melding_cards
from ginrummy.melds import arrange, extensions, melds_with
from ginrummy.moves import BIG_GIN, KNOCK, TAKE, Move
from ginrummy.view import View
from ginrummy.words.news import NEWS, kinds_of_card
from ginrummy.words.voice import YOU, Voice


def outs(view: View) -> list[int]:
    """The unseen cards that would make or lengthen a meld."""
    return melding_cards(view.hand, view.unseen())


def risky_cards(view: View, taken: int) -> list[int]:
    """The cards, held or unseen, that could join a meld of the opponent's round the one taken."""
    theirs = view.unseen() + view.known
    risky = []
    for pair in melds_with(taken):
        if pair[0] in theirs and pair[1] in theirs:  # it may be a meld already: these lengthen it
            meld = sorted([*pair, taken])
            risky += pair + [end[0] for end in extensions(meld)]
    return sorted(without(list(set(risky)), view.pile + view.known))


def news(view: View, move: Move, voice: Voice = YOU) -> str:
    """A tip on the opponent's take or knock, from the player's view after it. Otherwise ""."""
    voice = voice.at(len(view.moves) + len(view.pile))
    if move.seat == view.seat:
        return ""
    if move.kind == KNOCK or move.kind == BIG_GIN:
        return voice.say(NEWS["gin-only" if move.kind == KNOCK and not view.limit else move.kind])
    if move.kind != TAKE or move.card is None:
        return ""
    risky = risky_cards(view, move.card)
    loose = [card for card in arrange(view.hand).leftover if card in risky]
    if loose:
        return voice.say(NEWS["take"], {"card": move.card, "risky": loose})
    near = without(risky, view.hand)
    slots = {"card": move.card, "near": kinds_of_card(near, move.card)}
    return voice.say(NEWS["take-unheld" if near else "take-harmless"], slots)
