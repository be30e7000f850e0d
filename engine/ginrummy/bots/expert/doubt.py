"""How far behind a move must be before it is fair to call it worse."""

from ginrummy.moves import Move
from ginrummy.view import View

LEAST_FAULT = 2.0


def least_fault(view: View, best: Move, move: Move) -> float:
    return LEAST_FAULT * view.stakes
