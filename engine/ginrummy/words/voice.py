"""Old names, until their callers have moved to `phrasing`."""

from ginrummy.words import players
from ginrummy.words.phrasing import Speaker, capital, listed, whole
from ginrummy.words.players import Player

__all__ = ["YOU", "Voice", "capital", "listed", "whole"]


def player_of(name: "Player | str") -> Player:
    if isinstance(name, Player):
        return name
    if name.lower() == "you":
        return players.YOU
    return Player(name[0].lower() + name[1:] if name.split()[0] in ("Your", "The") else name)


class Voice(Speaker):
    def __init__(self, me: str = "you", them: str = "your opponent") -> None:
        super().__init__(player_of(me), player_of(them))


YOU = Voice()
