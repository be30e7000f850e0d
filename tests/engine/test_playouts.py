import pytest

from ginrummy.cards import CARD
from ginrummy.errors import IllegalError
from ginrummy.moves import DISCARD, KNOCK, SOUTH, Move
from ginrummy.playouts import Playouts
from support.positions import position

GIN = "3C 4C 5C 9C 9D 9H JS QS KS TS 2H"


def move(kind, card):
    return Move(SOUTH, kind, CARD[card])


def figures(playouts):
    return [vars(estimate) for estimate in playouts.estimates()]


def test_gin_is_told_apart_from_breaking_the_hand():
    view = position(GIN, stock=4).view()
    playouts = Playouts(view, [move(DISCARD, "4C"), move(KNOCK, "2H")], 24).run()
    first, second = playouts.estimates()
    assert (first.move.kind, first.behind, playouts.played) == (KNOCK, 0, 24)
    assert first.mean > 25 and second.behind > second.margin > 0 and playouts.decided()


def test_moves_that_end_alike_cannot_be_told_apart():
    view = position(GIN, stock=2).view()
    playouts = Playouts(view, [move(DISCARD, "4C"), move(DISCARD, "2H")], 24).run()
    assert [one.mean for one in playouts.estimates()] == [0, 0] and not playouts.decided()


def test_parts_add_up_to_the_whole_and_the_seed_matters():
    view, moves = position(GIN, stock=3).view(), [move(DISCARD, "4C"), move(KNOCK, "2H")]
    merged = Playouts(view, moves, 18)
    for part in (1, 0):
        merged.merge(Playouts(view, moves, 18, part=part, parts=2).run().results)
    assert figures(merged) == figures(Playouts(view, moves, 18).run())
    assert figures(merged) != figures(Playouts(view, moves, 18, seed=1).run())


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalError, match="discard AC"):
        Playouts(position(GIN).view(), [move(DISCARD, "AC")], 8)
