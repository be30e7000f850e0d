import pytest

from ginrummy.bots import LEVELS, player
from ginrummy.bots.basics import PATIENCE
from ginrummy.cards import DECK
from ginrummy.deal import Deal
from ginrummy.moves import BIG_GIN, DISCARD, KNOCK, TAKE
from ginrummy.rules import PRESETS, Rules, read_rules
from ginrummy.solver import deadwood
from support.positions import decisions, position

HOUSE_RULES = ["oklahoma spades-double=yes big-gin=yes target=1", "knock=3 gin=0 undercut=100"]
MELDS = "3C 4C 5C 9C 9D 9H"


def played(level, *args, **more):
    return str(player(level)(position(*args, **more).view()))


@pytest.mark.parametrize("rules", [*PRESETS, *HOUSE_RULES])
@pytest.mark.parametrize("level", LEVELS)
def test_moves_are_legal_and_gin_is_never_passed_up(level, rules):
    bot = player(level)
    for deal in decisions(bot, rules, 3, read_rules(rules), slips=0.05):
        view = deal.view()
        move, legal = bot(view), view.legal_moves()
        assert move in legal
        assert view == deal.view()

        def gins(one, hand=view.hand):
            return one.kind == KNOCK and deadwood([c for c in hand if c != one.card]) == 0

        if any(map(gins, legal)):
            assert gins(move) or move.kind == BIG_GIN


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_gin_and_big_gin(level):
    assert played(level, f"{MELDS} JS QS KS 2H", "6C") == "take 6C"
    assert played(level, f"{MELDS} JS QS KS 2H 6C", stock=2) == "knock 2H"
    assert played(level, f"{MELDS} JS QS KS 9S 6C", rules=Rules("big-gin")) == "big-gin"
    assert played(level, f"{MELDS} JS QS KS 9S 6C").startswith("knock")


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_joins_in_taking_for_ever(level):
    deal = position(f"{MELDS} JS QS 2H 7D", "KS")
    assert player(level)(deal.view()).kind == TAKE
    deal.idle_turns = PATIENCE
    assert player(level)(deal.view()).kind == "draw"


@pytest.mark.parametrize("level", LEVELS)
def test_a_staller_cannot_void_the_deal(level):
    deal = Deal(DECK[::2] + DECK[1::2])
    while deal.result is None:
        view = deal.view()
        stall = [move for move in view.legal_moves() if move.kind in (TAKE, DISCARD)]
        deal.play(stall[0] if deal.turn == 0 and stall else player(level)(view))
        assert deal.idle_turns <= PATIENCE + 1


def test_beginner_takes_only_for_a_new_or_longer_meld():
    hand = f"{MELDS} 9S TS 2H 7D"
    assert played("beginner", hand, "6C") == "take 6C"
    assert played("beginner", hand, "JS") == "draw"  # it would have to borrow the nine
    assert played("club", hand, "JS") == "take JS"
    assert played("beginner", f"{MELDS} QS TS 2H 7D", "JS") == "take JS"
    assert played("club", hand, "7H") == "draw"


def test_beginner_discards_its_highest_card_without_a_partner():
    assert played("beginner", f"{MELDS} KS KD 2H 7S AD") == "discard 7S"
    assert played("beginner", f"{MELDS} KS QS 2H 2S 4S") == "discard KS"


@pytest.mark.parametrize(
    "level, loose, stock, kind",
    [
        ("beginner", "6H", 21, KNOCK),
        ("beginner", "7H", 21, DISCARD),
        ("beginner", "TH", 20, KNOCK),
        ("club", "TH", 26, KNOCK),
        ("club", "AH", 25, DISCARD),
        ("club", "AH", 2, DISCARD),
    ],
)
def test_knock_rules(level, loose, stock, kind):
    assert played(level, f"{MELDS} JS QS KS KD {loose}", stock=stock).split()[0] == kind


def test_club_keeps_low_cards_and_live_pairs():
    assert played("club", f"{MELDS} KS KD 2H 7S AD") == "discard 7S"
    assert played("club", f"{MELDS} KS KD 2H 3S AD", stock=20) in ("discard KS", "discard KD")
    assert played("club", f"{MELDS} KS QS 2H 7S AD", pile="JS") == "discard KS"


def test_club_avoids_feeding_a_take_when_that_costs_a_point_at_most():
    assert played("club", f"{MELDS} 8H 4D 2H 7S AD", stock=20) == "discard 8H"
    assert played("club", f"{MELDS} 8H 4D 2H 7S AD", stock=20, known="8D") == "discard 7S"
    assert played("club", f"{MELDS} 8H 4D 2H 6S AD", stock=20, known="8D") == "discard 8H"
