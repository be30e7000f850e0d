"""The hotkeys of the study screens, which use the table's letters, and the list under `?`."""

from ginrummy.deal import Deal
from ginrummy.melds import arrange
from ginrummy_widget.markup.cards import melding_aloud
from ginrummy_widget.markup.text import escape
from ginrummy_widget.screens.table.words import piles_aloud

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.dom.page import Page

_PILES = "Read out the face-up card and the draw pile"
STEPPING = {
    "← →": "Back and Next",
    "Home End": "The first step and the last",
    "P": "Play or pause",
    "R": "Review",
    "C": "Read out the near hand",
    "O": "Read out the other hand",
    "F": _PILES,
}
SOLVING = {
    "← →": "Move along your hand",
    "Enter": "Choose the card you are on",
    "D T P": "Draw, take or pass",
    "K": "Knock, then choose the card",
    "N": "Next puzzle",
    "C": "Read out your cards",
    "F": _PILES,
}


class KeyList:
    """A panel that `?` opens and closes."""

    def __init__(self, page: "Page", keys: dict[str, str]) -> None:
        self.page, self.keys = page, {**keys, "?": "Open or close this list"}
        self.open = False

    def press(self, key: str) -> bool:
        if key != "?" and not (key == "Escape" and self.open):
            return False
        self.open = not self.open
        self.page.focus("keys" if self.open else "", True)
        return True

    def markup(self) -> str:
        if not self.open:
            return ""
        rows = [
            f"<dt><kbd>{escape(key)}</kbd></dt><dd>{does}</dd>" for key, does in self.keys.items()
        ]
        return (
            '<div class="gin-panel" role="group" aria-label="Keys" data-key="keys" tabindex="-1">'
            f'<dl class="gin-keys">{"".join(rows)}</dl></div>'
        )


def reading(key: str, deal: Deal, hands: dict[str, int]) -> str:
    """What a key reads out, if anything. `hands` gives the keys for the seats that may be seen."""
    if key in hands:
        seat = hands[key]
        showdown = deal.showdown
        shown = showdown.knocker if showdown and seat == deal.turn else None
        return melding_aloud(shown or arrange(deal.hands[seat]))
    return piles_aloud(deal) if key == "f" else ""
