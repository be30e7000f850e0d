"""Cards, hands and piles: their captions, and how they are read aloud."""

from ginrummy.cards import Card, label
from ginrummy.melds import Melding, is_set
from ginrummy.words.cards import spoken
from ginrummy_widget.words import counted

LEFT_OVER, LAID_OFF, NEW, MARKED = "left over", "laid off", "new", "marked"
STOCK, UPCARD, NO_UPCARD = "Draw pile", "Face-up card", "No face-up card"


def meld_kind(meld: list[Card]) -> str:
    return "set" if is_set(meld) else "run"


def in_meld(kind: str) -> str:
    return "in a " + kind


def meld_caption(kind: str, laid_off: int) -> str:
    return f"{kind} + {laid_off} added" if laid_off else kind


def leftover_caption(deadwood: int) -> str:
    return f"{deadwood} left"


def leftover_points(deadwood: int) -> str:
    return counted(deadwood, "leftover point")


def hand_aloud(melding: Melding) -> str:
    parts = [f"A {meld_kind(meld)}: {cards_aloud(meld)}." for meld in melding.melds]
    if melding.leftover:
        parts.append(f"Left over: {cards_aloud(melding.leftover)}.")
    return " ".join([*parts, leftover_points(melding.deadwood) + "."])


def piles_aloud(pile: list[Card], stock: int) -> str:
    """`pile` is the discards, top last, and `stock` the number of cards left to draw."""
    upcard = f"The face-up card is the {label(pile[-1])}." if pile else "No card is face up."
    return f"{upcard} {counted(stock, 'card')} in the draw pile."


def cards_aloud(cards: list[Card]) -> str:
    return ", ".join([spoken(card) for card in cards])
