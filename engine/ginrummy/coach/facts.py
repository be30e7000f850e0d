"""What the coach has to say, before it has any words."""

from ginrummy.cards import Card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

AND, WHILE, SO, APART, ASIDE = "and", "while", "so", "apart", "aside"  # how two facts are linked


class Fact:
    """Something true of the position. `slots` are the cards and numbers that it names, and `link`
    is how it follows from the fact before."""

    def __init__(self, kind: str, **slots: "Any") -> None:
        self.kind = kind
        self.slots = slots
        self.link = AND

    def after(self, link: str) -> "Fact":
        self.link = link
        return self

    def is_about(self, card: Card) -> bool:
        return self.slots.get("card") == card or self.slots.get("other") == card

    def __repr__(self) -> str:
        return f"<Fact {self.kind} {self.slots}>"


class Deed:
    """A move as it is spoken of: a knock may be gin, and a discard may be playing on.

    `card` is the one that it concerns: for a draw or a pass, the one left lying.
    """

    def __init__(self, kind: str, card: Card | None) -> None:
        self.kind = kind
        self.card = card


class Statement:
    """One thing to say. `facts` are its grounds, and `subject` is the card that it names first."""

    def __init__(
        self,
        kind: str,
        facts: list[Fact] | None = None,
        subject: Card | None = None,
        **slots: "Any",
    ) -> None:
        self.kind = kind
        self.facts = facts or []
        self.subject = subject
        self.slots = slots
