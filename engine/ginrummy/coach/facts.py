"""What the coach has to say, before it has any words."""

from ginrummy.cards import Card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Fact:
    """Something true of the position. `slots` are the cards and numbers that it names."""

    def __init__(self, kind: str, **slots: "Any") -> None:
        self.kind = kind
        self.slots = slots
        self.decisive = True

    def incidental(self) -> "Fact":
        """Marks the fact as true but not decisive, for when nothing simple separates two moves."""
        self.decisive = False
        return self

    def __repr__(self) -> str:
        return f"<Fact {self.kind} {self.slots}>"


class SpokenMove:
    """A move as it is spoken of: a knock may be gin, and a discard may be playing on.

    `card` is the one that it concerns: for a draw or a pass, the one left lying.
    """

    def __init__(self, kind: str, card: Card | None) -> None:
        self.kind = kind
        self.card = card


class Statement:
    """One sentence, before it has words. `fact` is its reason; `subject` is named first."""

    def __init__(
        self, kind: str, fact: Fact | None = None, subject: Card | None = None, **slots: "Any"
    ) -> None:
        self.kind = kind
        self.fact = fact
        self.subject = subject
        self.slots = slots


class Speech:
    """What to say at one moment: `said` outright, and `why` to whoever asks."""

    def __init__(self, said: list[Statement], why: list[Statement], idea: str | None) -> None:
        self.said = said
        self.why = why
        self.idea = idea


def as_statements(facts: list[Fact]) -> list[Statement]:
    """Each fact as a sentence of its own."""
    return [Statement("plain", fact) for fact in facts]
