import random
from statistics import fmean, stdev

import pytest

from ginrummy.cards import DECK, shuffled
from ginrummy.deal import Deal
from ginrummy.errors import GinError
from ginrummy.luck import Luck
from ginrummy.moves import BOTH, DRAW, NORTH, SOUTH, Move
from ginrummy.record import read_record
from support.cards import CASES, deal_of, play, slow_deadwood
from support.history import finished, value_by_deadwood

NEARLY_GIN, JUNK = "2C 3C 4C 8D 8H 8C JH QH KH 5D", "KS QD JC 9S 7D 6H 4S TC 2H AD"


def with_on_top(deal, card):
    """The same deal so far, but with this card next in the stock."""
    at = 52 - len(deal.stock)
    other = Deal(deal.deck[:at] + [card] + [one for one in deal.stock if one != card])
    for move in deal.moves:
        other.play(move)
    other.play(Move(other.turn, DRAW))
    return other


def test_a_draws_luck_is_its_value_less_the_mean_of_the_stock_and_so_sums_to_zero(monkeypatch):
    value_by_deadwood(monkeypatch)
    deal = play(Deal(shuffled(DECK, random.Random(3).randrange)), "pass, pass")
    ways = [with_on_top(deal, card) for card in deal.stock]
    values = [-slow_deadwood(way.hands[SOUTH]) for way in ways]
    lucks = [Luck(way).finish().drawn for way in ways]
    assert [luck[SOUTH] for luck in lucks] == pytest.approx([one - fmean(values) for one in values])
    assert sum(luck[SOUTH] for luck in lucks) == pytest.approx(0, abs=1e-6)
    assert stdev(values) > 1 and {luck[NORTH] for luck in lucks} == {0}


def test_luck_averages_zero_over_many_deals_for_the_weaker_and_the_stronger_player(monkeypatch):
    value_by_deadwood(monkeypatch)
    below = random.Random(14).randrange
    deals = [finished(Deal(shuffled(DECK, below), BOTH[at % 2])) for at in range(100)]
    lucks = [Luck(deal).finish() for deal in deals]
    for seat in BOTH:
        for part in ([one.dealt[seat] for one in lucks], [one.drawn[seat] for one in lucks]):
            assert stdev(part) > 3
            assert abs(fmean(part)) < 3 * stdev(part) / len(part) ** 0.5


def test_good_cards_are_lucky_whatever_is_done_with_them():
    deal = play(deal_of(NEARLY_GIN, JUNK, "KC", "5C"), "pass, pass, draw")
    luck = Luck(deal).finish()
    assert luck.dealt[SOUTH] > 10 > 0 > luck.dealt[NORTH] and luck.drawn[SOUTH] > 5
    thrown = Luck(play(deal.rewound(3), "discard 8D")).finish()
    gin = Luck(play(deal.rewound(3), "knock 5D")).finish()
    assert thrown.total(SOUTH) == gin.total(SOUTH) == luck.total(SOUTH)


def test_a_one_sided_deal_has_no_luck():
    deal = read_record((CASES / "records" / "one-sided.gin").read_text("utf-8")).deal
    with pytest.raises(GinError, match="both hands"):
        Luck(deal)
