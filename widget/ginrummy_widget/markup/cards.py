"""Cards, melds and open hands. `css/cards.css` draws them."""

from ginrummy.cards import CODE, DECK, RANK, RANK_FACES, SUIT, SUIT_LETTERS, Card
from ginrummy.melds import Melding
from ginrummy.scoring import LayOff
from ginrummy.words.cards import name, spoken
from ginrummy_widget.words import cards as words
from ginrummy_widget.words.cards import meld_kind

_LAYOFF_GAP = 450  # milliseconds
_RANK_LOOK = [""] * 9 + [" gin-ten", " gin-jack", " gin-queen", " gin-king"]
_LOOK = ["gin-card gin-" + SUIT_LETTERS[SUIT[card]] + _RANK_LOOK[RANK[card]] for card in DECK]
_INDEX = ["<b>" + RANK_FACES[RANK[card]] + "</b>" for card in DECK]


def picture(card: Card, more: str = "") -> str:
    """A card's face alone, for inside something that names it."""
    return f'<span class="{_LOOK[card]}"{more}>{_INDEX[card]}</span>'


def face(card: Card, source: str = "", wait: int = 0) -> str:
    """A picture that glides to wherever it is drawn next: see `dom/motion.py`."""
    origin = f' data-from="{source}"' if source else ""
    delay = f' data-wait="{wait}"' if wait else ""
    return picture(card, f' data-fly="{CODE[card]}"{origin}{delay}')


def back(more: str = "") -> str:
    return f'<span class="gin-card gin-back" {more}></span>'


def card(number: Card, look: str = "", state: str = "", source: str = "", wait: int = 0) -> str:
    """A card to look at. `look`: gin-marked, gin-new, gin-laid or gin-dim. `state` is read out."""
    named = spoken(number) + ", " + state if state else spoken(number)
    return (
        f'<span class="gin-slot {look}" data-card="{CODE[number]}" role="img" '
        f'aria-label="{named}">{face(number, source, wait)}</span>'
    )


def card_button(
    number: Card, action: str, look: str = "", state: str = "", source: str = "", more: str = ""
) -> str:
    """A card to press; it calls `Screen.act(action, its code)`. More looks: gin-lifted."""
    code = CODE[number]
    named = name(number) + ", " + state if state else name(number)
    return (
        f'<button type="button" class="gin-slot {look}" data-card="{code}" data-action="{action}" '
        f'data-value="{code}" data-key="{action}:{code}" aria-label="{named}" {more}>'
        f"{face(number, source)}</button>"
    )


def group(cards: list[str], caption: str = "", meld: bool = False) -> str:
    """Cards side by side over a caption; a meld is outlined in gold."""
    return (
        f'<span class="gin-group{" gin-meld" if meld else ""}"><span class="gin-cards">'
        f'{"".join(cards)}</span><span class="gin-caption">{caption}</span></span>'
    )


def row(cards: list[Card], marks: list[Card] | None = None, caption: str = "") -> str:
    """Cards in the order given, with no melds picked out."""
    marked = marks or []
    shown = [card(one, "gin-marked", words.MARKED) if one in marked else card(one) for one in cards]
    return f'<div class="gin-hand">{group(shown, caption)}</div>'


def hand(
    melding: Melding,
    marks: list[Card] | None = None,
    layoffs: list[LayOff] | None = None,
    new: Card | None = None,
    zone: str = "",
    source: str = "",
) -> str:
    """An open hand: its melds, with any cards laid off on them, then its leftovers.

    With a `source`, the cards laid off travel one by one, from there if they were not showing.
    """
    laid = [layoff.card for layoff in layoffs or []]

    def shown(one: Card, state: str) -> str:
        look = "gin-laid" if one in laid else "gin-new" if one == new else ""
        state = words.LAID_OFF if one in laid else f"{state}, {words.NEW}" if one == new else state
        if marks and one in marks:
            look += " gin-marked"
        if source and one in laid:
            return card(one, look, state, source, _LAYOFF_GAP * (laid.index(one) + 1))
        return card(one, look, state, "stock" if one == new else "")

    groups = []
    for place, meld in enumerate(melding.melds):
        joined = [layoff.card for layoff in layoffs or [] if layoff.meld == place]
        kind = meld_kind(meld)
        cards = meld + joined if kind == "set" else sorted(meld + joined)
        caption = words.meld_caption(kind, len(joined))
        groups.append(group([shown(one, words.in_meld(kind)) for one in cards], caption, True))
    if melding.leftover:
        cards_left = [shown(one, words.LEFT_OVER) for one in melding.leftover]
        groups.append(group(cards_left, words.leftover_caption(melding.deadwood)))
    named = f' data-zone="{zone}"' if zone else ""
    return f'<div class="gin-hand"{named}>{"".join(groups)}</div>'
