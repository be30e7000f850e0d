"""The grades, and the costs at which they start."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NewType

    Grade = NewType("Grade", str)
else:
    Grade = str

FINE, INACCURACY = Grade("fine"), Grade("inaccuracy")
MISTAKE, BLUNDER = Grade("mistake"), Grade("blunder")
MARGIN = 2.0  # the values cannot be trusted to less than this


def grade_of(cost: float) -> Grade:
    if cost < MARGIN:
        return FINE
    return INACCURACY if cost < 5 else MISTAKE if cost < 10 else BLUNDER
