"""Moves in words."""

from ginrummy.language import say
from ginrummy.moves import Move


def move_name(move: Move) -> str:
    """A move as a label: `Discard the 9♣`."""
    return say("move-name", {"move": move})
