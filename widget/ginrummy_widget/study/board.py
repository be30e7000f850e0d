"""The parts of the felt that the study screens share. `css/study.css` lays them out."""

from ginrummy.deal import Deal
from ginrummy.melds import Melding
from ginrummy.moves import DRAW, SEATS, SOUTH, TAKE
from ginrummy.rules import STANDARD
from ginrummy_widget.markup.cards import back, card, card_button, group, meld_kind
from ginrummy_widget.markup.rules import summary
from ginrummy_widget.markup.text import escape


def piles(stock: int, upcard: int | None, marks: list[int], moves: list[str] | None = None) -> str:
    """A pile is a button if its move, DRAW or TAKE, is among `moves`."""
    drawn = f'<span class="gin-slot" data-spot="stock">{back()}</span>'
    if moves and DRAW in moves:
        drawn = (
            '<button type="button" class="gin-slot" data-action="draw" data-value="pile" '
            f'data-key="draw:pile" aria-label="Draw from the draw pile">{back()}</button>'
        )
    if upcard is None:
        top = '<span class="gin-slot gin-vacant" role="img" aria-label="no card"></span>'
    elif moves and TAKE in moves:
        top = card_button(upcard, TAKE, "gin-marked" if upcard in marks else "", "take it")
    else:
        top = card(upcard, "gin-marked" if upcard in marks else "")
    return (
        '<div class="gin-heaps"><div class="gin-heap">'
        f"<p>Draw pile<b>{stock} cards</b></p>{drawn}</div>"
        f'<div class="gin-heap" data-zone="discard">{top}'
        "<p>Face-up card</p></div></div>"
    )


def terms(deal: Deal, seat: int | None = None) -> str:
    """What sets this deal apart from a game's first under the standard rules, as plain text.

    With a `seat`, the reader sits there.
    """
    parts = []
    if deal.rules != STANDARD:
        parts.append(summary(deal.rules, deal.limit, deal.stakes).rstrip(".") + ".")
    if deal.score != [0, 0]:
        names, first = (SEATS, SOUTH) if seat is None else (["you", "your opponent"], seat)
        scores = f"{names[0]} {deal.score[first]}, {names[1]} {deal.score[1 - first]}"
        parts.append(f"Score before this deal: {scores}.")
    return " ".join(parts)


def small(text: str) -> str:
    return f'<p class="gin-small">{escape(text)}</p>' if text else ""


def choosing(groups: list[str]) -> str:
    """A hand to pick from. Its cards never overlap, so that a finger can hit each."""
    return (
        '<div class="gin-hand gin-choosing" data-zone="hand" data-roving role="group" '
        f'aria-label="Your hand">{"".join(groups)}</div>'
    )


def hand_to_choose_from(
    melding: Melding, action: str, looks: dict[int, str], new: int | None = None
) -> str:
    """`looks` gives a card gin-marked (an answer) or gin-lifted (the person's choice)."""

    def shown(one: int, state: str) -> str:
        look = looks.get(one, "")
        state += ", new" if one == new else ""
        state += ", your choice" if "gin-lifted" in look else ""
        state += ", best" if "gin-marked" in look else ""
        return card_button(one, action, look + (" gin-new" if one == new else ""), state)

    groups = [
        group([shown(one, "in a " + meld_kind(meld)) for one in meld], meld_kind(meld), True)
        for meld in melding.melds
    ]
    if melding.leftover:
        cards = [shown(one, "left over") for one in melding.leftover]
        groups.append(group(cards, f"{melding.deadwood} left"))
    return choosing(groups)
