"""The 52 cards as keys to tap."""

from ginrummy.cards import CODE, RANK, RANK_FACES, SUIT_LETTERS
from ginrummy_widget.markup.text import SPOKEN


def keypad(held: list[int], elsewhere: list[int], name: str, stop: int) -> str:
    """The keys are one stop for Tab, at the card `stop`; the arrow keys reach the others."""
    suits = []
    for suit in (3, 2, 0, 1):
        keys = []
        for card in range(13 * suit, 13 * suit + 13):
            away = card in elsewhere and card not in held
            keys.append(
                f'<button type="button" class="gin-pad-key{" gin-away" if away else ""}" '
                f'data-action="toggle" data-value="{CODE[card]}" data-key="toggle:{CODE[card]}" '
                f'aria-pressed="{"true" if card in held else "false"}" '
                f'aria-label="{SPOKEN[card]}{", in the other hand" if away else ""}" '
                f'tabindex="{0 if card == stop else -1}">{RANK_FACES[RANK[card]]}</button>'
            )
        suits.append(f'<div class="gin-pad-suit gin-{SUIT_LETTERS[suit]}">{"".join(keys)}</div>')
    return (
        f'<div class="gin-pad" data-roving role="group" aria-label="Cards for {name}">'
        f"{''.join(suits)}</div>"
    )
