"""Seats, phases and moves."""

from ginrummy.cards import CODE, codes

SOUTH, NORTH = 0, 1
SEATS = ["South", "North"]

# A deal's phases are OPENING, DRAW, DISCARD and OVER. DRAW and DISCARD name moves too.
OPENING, OVER = "opening", "over"
PASS, TAKE, DRAW, DISCARD, KNOCK, BIG_GIN = "pass", "take", "draw", "discard", "knock", "big-gin"
KINDS = [PASS, TAKE, DRAW, DISCARD, KNOCK, BIG_GIN]


class Move:
    """One move of one seat. `str(move)` is its text in a record, without the seat.

    A draw has no card until it is played, nor in the other seat's view. A knock has `melds`
    only where the knocker chose them. Moves are shared between views: never change one.
    """

    def __init__(
        self, seat: int, kind: str, card: int | None = None, melds: list[list[int]] | None = None
    ) -> None:
        self.seat = seat
        self.kind = kind
        self.card = card
        self.melds = melds

    def __str__(self) -> str:
        text = self.kind if self.card is None else self.kind + " " + CODE[self.card]
        if self.melds:
            text += " melds " + " / ".join([codes(meld) for meld in self.melds])
        return text

    def __repr__(self) -> str:
        return f"<Move {SEATS[self.seat]} {self}>"

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Move)
            and self.seat == other.seat
            and self.kind == other.kind
            and self.card == other.card
            and self.melds == other.melds
        )

    def __hash__(self) -> int:
        return hash(repr(self))

    def same_choice(self, other: "Move") -> bool:
        """Whether both are one decision, whatever card a draw found or melds a knock showed."""
        return self.kind == other.kind and (self.kind in (DRAW, TAKE) or self.card == other.card)
