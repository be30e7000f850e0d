"""The names of the cards, for labels. A sentence names its own cards, in the catalogue."""

from ginrummy.cards import DECK, Card
from ginrummy.language import per_language, say


@per_language
def _names() -> dict[Card, str]:
    return {}


@per_language
def _spoken() -> dict[Card, str]:
    return {}


def name(card: Card) -> str:
    """A card as messages and controls name it: `8 of diamonds`, `queen of clubs`."""
    known = _names()
    if card not in known:
        known[card] = say("card-name", {"card": card})
    return known[card]


def spoken(card: Card) -> str:
    """A card as a screen reader says it: `seven of spades`."""
    known = _spoken()
    if card not in known:
        known[card] = say("card-spoken", {"card": card})
    return known[card]


def suit_name(suit: int) -> str:
    return say("card-suit", {"card": DECK[13 * suit]})
