"""What a reason is made of, before it has any words."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Fact:
    """Something true of the position. `kind` is a key of `words.reasons.CLAUSES`, `slots` are the
    cards and numbers that it names, and `link` is the word that joins it to the fact before."""

    def __init__(self, kind: str, **slots: "Any") -> None:
        self.kind = kind
        self.slots = slots
        self.link = "and"

    def after(self, link: str) -> "Fact":
        self.link = link
        return self

    def is_about(self, card: int) -> bool:
        return self.slots.get("card") == card or self.slots.get("other") == card

    def __repr__(self) -> str:
        return f"<Fact {self.kind} {self.slots}>"
