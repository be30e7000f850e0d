"""A player as sentences need one: a name, and the grammatical person that goes with it."""

SECOND, THIRD = 2, 3


class Player:
    """`name` is as it stands within a sentence: "you", "the computer", "Ann".

    The person alone decides the grammar, so somebody may really be called "You".
    """

    def __init__(self, name: str, person: int = THIRD) -> None:
        self.name = name
        self.person = person
        self.title = name[:1].upper() + name[1:]  # to start a sentence, or as a label
        self.possessive = "your" if person == SECOND else name + "'s"

    def verb(self, after_you: str, after_name: str) -> str:
        """The form that agrees with this player: `verb("draw", "draws")`."""
        return after_you if self.person == SECOND else after_name

    def __repr__(self) -> str:
        return f"<Player {self.name}>"


YOU = Player("you", SECOND)
OPPONENT = Player("your opponent")
COMPUTER = Player("the computer")
BY_SEAT = [Player("South"), Player("North")]


def seated(seat: int, player: Player = YOU, other: Player = COMPUTER) -> list[Player]:
    """Both players by seat, with `player` in `seat`."""
    return [other, player] if seat else [player, other]
