"""The work after the deal: Expert's turn with the same cards, and what each player's moves lost."""

from ginrummy.bots import player
from ginrummy.bots.expert import think
from ginrummy.moves import OVER, SOUTH
from ginrummy.record import Record
from ginrummy.review import Review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ginrummy_widget.screens.daily.state import Contest


def judged(contest: "Contest") -> "Iterator[bool]":
    """Fills in the contest, a slice at each step."""
    assert contest.mine is not None
    rival = contest.rival
    for deal in [contest.mine] if contest.date else [contest.mine, rival]:
        review = Review(Record(deal), [SOUTH])
        while review.work():
            yield True
        contest.lost.append(review.lost(SOUTH))
    while rival.phase != OVER:
        if rival.turn == SOUTH:
            thinking = think(rival.view())
            while not thinking.step():
                yield True
            rival.play(thinking.move)
        else:
            rival.play(player(contest.level)(rival.view()))
        yield True
    contest.judged = True
