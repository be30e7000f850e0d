"""The old home of `markup/board.py` and `words/board.py`."""

from ginrummy.deal import Deal
from ginrummy.moves import SOUTH
from ginrummy.words.players import BY_SEAT
from ginrummy_widget.markup.board import small as small
from ginrummy_widget.words import board as words


def terms(deal: Deal) -> str:
    return words.terms(deal, BY_SEAT, SOUTH)
