"""The grades, and the costs at which they start."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NewType

    Grade = NewType("Grade", str)
else:
    Grade = str

FINE, INACCURACY = Grade("fine"), Grade("inaccuracy")
MISTAKE, BLUNDER = Grade("mistake"), Grade("blunder")
MARGIN = 2.0  # the least cost that is worth a fault, even where it is known exactly


def grade_of(cost: float) -> Grade:
    """The grade of a move that is faulted."""
    if cost < 5:
        return INACCURACY
    return MISTAKE if cost < 10 else BLUNDER
