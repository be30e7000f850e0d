"""All 52 cards in four rows, each marked with where one seat knows it to be."""

from ginrummy.cards import DECK, RANK, RANK_FACES, SUIT_LETTERS, SUIT_SIGNS, Card
from ginrummy.view import View
from ginrummy.words.cards import spoken, suit_name
from ginrummy_widget.markup.text import escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SHADES = [0.15, 0.3, 0.45, 0.6]  # the chances at which a card gets darker


def card_map(
    view: View,
    outs: list[Card],
    odds: list[float],
    places: dict[str, str],
    chance: "Callable[[float], str]",
) -> str:
    """`odds`, if given, shade each unseen card by the chance that the opponent holds it.

    `places` words the legend's "yours", "gone", "theirs", "out" and "unseen", and `chance` an odd.
    """
    states = ["unseen"] * 52
    known = [(view.hand, "yours"), (view.pile, "gone"), (view.known, "theirs"), (outs, "out")]
    for cards, where in known:
        for card in cards:
            states[card] = where

    def cell(card: Card) -> str:
        where = states[card]
        look = "gin-is-" + where
        named = f"{spoken(card)}, {places[where]}"
        if odds and where in ("unseen", "out"):
            look += f" gin-odds-{len([edge for edge in _SHADES if odds[card] >= edge])}"
            named += ", " + chance(odds[card])
        face = RANK_FACES[RANK[card]]
        return f'<span class="{look}" role="img" aria-label="{escape(named)}">{face}</span>'

    rows = [
        f'<span class="gin-chip gin-{SUIT_LETTERS[suit]}" role="img" '
        f'aria-label="{escape(suit_name(suit))}"><i>{SUIT_SIGNS[suit]}</i></span>'
        + "".join([cell(card) for card in DECK[13 * suit : 13 * suit + 13]])
        for suit in (3, 2, 0, 1)
    ]
    key = [
        f'<li><span class="gin-is-{where}" aria-hidden="true">7</span> {escape(text)}</li>'
        for where, text in places.items()
    ]
    return (
        f'<div class="gin-tracker">{"".join(rows)}</div><ul class="gin-legend">{"".join(key)}</ul>'
    )
