"""Who is spoken of and in which tense, and how points are rounded for a sentence."""

from ginrummy.language import say
from ginrummy.words.players import OPPONENT, YOU, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def whole(points: float) -> int:
    """Rounds halves away from zero, as players expect. `round` takes them to an even number."""
    return int(points + 0.5) if points >= 0 else -int(0.5 - points)


def whole_cost(cost: float) -> int:
    """Never rounded up to where the next grade starts, or an inaccuracy would cost 5 points."""
    points = whole(cost)
    return points - 1 if points > cost and points in (5, 10) else points


class Speaker:
    """Who is spoken of, against whom. `turn` picks among a message's wordings."""

    def __init__(
        self, me: Player = YOU, them: Player = OPPONENT, past: bool = False, turn: int = 0
    ) -> None:
        self.me = me
        self.them = them
        self.past = past
        self.turn = turn

    def at(self, turn: int, past: bool = False) -> "Speaker":
        return Speaker(self.me, self.them, past, turn)

    def swapped(self) -> "Speaker":
        """Speaking of the other player."""
        return Speaker(self.them, self.me, self.past, self.turn)


def speak(name: str, speaker: Speaker, slots: "dict[str, Any] | None" = None) -> str:
    """Like `say`, with the speaker's slots added: `player`, `opponent` and `past`."""
    own = {"player": speaker.me, "opponent": speaker.them, "past": speaker.past}
    return say(name, {"wording": speaker.turn, **own, **(slots or {})})
