"""Seats, phases and moves."""

from ginrummy.cards import CODE, Card, codes

TYPE_CHECKING = False
if TYPE_CHECKING:  # only mypy tells these apart
    from typing import NewType

    Seat = NewType("Seat", int)
    Phase = NewType("Phase", str)
    MoveKind = NewType("MoveKind", str)
else:
    Seat, Phase, MoveKind = int, str, str

SOUTH, NORTH = Seat(0), Seat(1)
BOTH = [SOUTH, NORTH]
OTHER = [NORTH, SOUTH]  # by seat
SEATS = ["South", "North"]  # in records, saves, events and JSON; a sentence uses `-seat`

OPENING = Phase("opening")  # take the first upcard, or pass
DRAWING = Phase("draw")  # take the upcard, or draw
DISCARDING = Phase("discard")  # discard, or knock
LAST_CHANCE = Phase("last-chance")  # take the last discard to knock, or pass
OVER = Phase("over")

PASS, TAKE, DRAW = MoveKind("pass"), MoveKind("take"), MoveKind("draw")
DISCARD, KNOCK, BIG_GIN = MoveKind("discard"), MoveKind("knock"), MoveKind("big-gin")
KINDS = [PASS, TAKE, DRAW, DISCARD, KNOCK, BIG_GIN]


class Move:
    """One move of one seat. `str(move)` is its text in a record, without the seat.

    A draw has no card until it is played, nor in the other seat's view. A knock has `melds`
    only where the knocker chose them. In a one-sided deal a knock may have `shown`, the other
    hand as it was laid down. Moves are shared between views: never change one.
    """

    def __init__(
        self,
        seat: Seat,
        kind: MoveKind,
        card: Card | None = None,
        melds: list[list[Card]] | None = None,
        shown: list[Card] | None = None,
    ) -> None:
        self.seat = seat
        self.kind = kind
        self.card = card
        self.melds = melds
        self.shown = shown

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
            and self.shown == other.shown
        )

    def __hash__(self) -> int:
        return hash(repr(self))

    def same_choice(self, other: "Move") -> bool:
        """Whether both are one decision, whatever card a draw found or melds a knock showed."""
        return self.kind == other.kind and (self.kind in (DRAW, TAKE) or self.card == other.card)


def card_of(move: Move) -> Card:
    """The card of a take, a discard or a knock."""
    assert move.card is not None
    return move.card
