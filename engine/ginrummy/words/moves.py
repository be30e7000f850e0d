"""Moves in words."""

from ginrummy.cards import Card, label
from ginrummy.moves import DRAW, PASS, Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach.facts import SpokenMove

# Each kind of deed as an order, as a verb after "would", and as a noun.
_DEEDS = {
    "pass": ["Pass", "pass", "passing"],
    "draw": ["Leave {} and draw", "leave {} and draw", "leaving {}"],
    "must-draw": ["Draw from the draw pile", "draw", "drawing"],
    "take": ["Take {}", "take {}", "taking {}"],
    "discard": ["Discard {}", "discard {}", "discarding {}"],
    "play-on": ["Discard {} and play on", "discard {} and play on", "discarding {} and playing on"],
    "wait": ["Play on", "play on", "playing on"],
    "no-knock": [
        "Discard {} without knocking",
        "discard {} without knocking",
        "discarding {} without knocking",
    ],
    "knock": ["Knock with {}", "knock with {}", "knocking with {}"],
    "gin": ["Knock with {} for gin", "go gin with {}", "going gin with {}"],
    "big-gin": ["Declare Big Gin", "declare Big Gin", "declaring Big Gin"],
}
ORDER, VERB, NOUN = 0, 1, 2


def deed_words(deed: "SpokenMove", form: int) -> str:
    return _filled(_DEEDS[deed.kind][form], deed.card)


def move_name(move: Move) -> str:
    """A move as a label: `Discard the 9♣`."""
    if move.kind in (DRAW, PASS):
        return "Pass" if move.kind == PASS else _DEEDS["must-draw"][ORDER]
    return _filled(_DEEDS[move.kind][ORDER], move.card)


def _filled(words: str, card: "Card | None") -> str:
    return words if card is None else words.replace("{}", "the " + label(card))
