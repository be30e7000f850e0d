"""Hands and piles, as captions and as they are read aloud."""

from ginrummy.cards import Card
from ginrummy.language import say
from ginrummy.melds import Melding, is_set


def meld_name(meld: list[Card]) -> str:
    return say("hand-set" if is_set(meld) else "hand-run")


def in_meld(meld: list[Card]) -> str:
    """What a screen reader says after the name of each of its cards."""
    return say("hand-in-set" if is_set(meld) else "hand-in-run")


def leftover_points(deadwood: int) -> str:
    return say("hand-deadwood", {"deadwood": deadwood})


def hand_aloud(melding: Melding) -> str:
    sentences = [
        say("hand-aloud-meld", {"set": is_set(meld), "cards": meld}) for meld in melding.melds
    ]
    if melding.leftover:
        sentences.append(say("hand-aloud-leftover", {"cards": melding.leftover}))
    sentences.append(say("hand-aloud-deadwood", {"deadwood": melding.deadwood}))
    return " ".join(sentences)


def piles_aloud(pile: list[Card], stock: int) -> str:
    """`pile` is the discards, top last, and `stock` the number of cards left to draw."""
    upcard = say("hand-aloud-upcard", {"card": pile[-1]}) if pile else say("hand-aloud-no-upcard")
    return upcard + " " + say("hand-aloud-stock", {"count": stock})
