import random

import pytest

from ginrummy.cards import codes, without
from ginrummy.errors import IllegalError, MalformedError
from ginrummy.melds import arrange
from ginrummy.rules import PRESETS, Rules, read_rules
from ginrummy.scoring import Showdown, melding_to_show, settle
from ginrummy.typed import read_card, read_cards
from support.cards import cases, rich_cards, slow_defence, slow_is_meld

GIN = "2C 3C 4C 5C 8D 8H 8S JH QH KH"
SEVEN = "2C 3C 4C 8D 8H 8S JH QH KH 7D"
DEFENDER = "5S 6S 7S QC QD QS AH 2D 8C TH"  # 21, or 3 after laying off


@pytest.mark.parametrize("case", cases("showdowns"), ids=lambda case: case["name"])
def test_the_shared_showdowns(case):
    showdown = settle(read_cards(case["knocker"]), read_cards(case["defender"]))
    assert showdown.knocker.deadwood == case["knocker_deadwood"]
    assert {
        "outcome": showdown.outcome,
        "points": showdown.points,
        "defender_deadwood": showdown.defender.deadwood,
    } in case["one_of"]


def test_lay_offs_agree_with_brute_force_and_can_be_played_in_order():
    chance, chains = random.Random(3), 0
    for _ in range(1200):
        cards = rich_cards(chance, 20)
        knocker = arrange(cards[:10])
        if knocker.deadwood == 0:
            continue
        showdown = Showdown(knocker, cards[10:])
        assert showdown.defender.deadwood == slow_defence(knocker.melds, cards[10:])
        melds = [meld[:] for meld in knocker.melds]
        for layoff in showdown.layoffs:
            chains += not slow_is_meld([*knocker.melds[layoff.meld], layoff.card])
            melds[layoff.meld].append(layoff.card)
            assert slow_is_meld(melds[layoff.meld])
    assert chains > 10


def test_the_knocker_shows_the_melds_that_fewest_hidden_cards_could_join():
    hand = read_cards("4C 5C 6C 4D 5D 6D 4H 5H 6H AS")
    assert codes(melding_to_show(hand, []).melds[0]) == "4C 4D 4H"
    run_ends = read_cards("3C 7C 3D 7D")
    assert codes(melding_to_show(hand, run_ends).melds[0]) == "4C 5C 6C"


@pytest.mark.parametrize(
    ("rules", "knocker", "upcard", "outcome", "points"),
    [
        ("standard", GIN, "9S", "gin", 46),
        ("classic", GIN, "9S", "gin", 41),
        ("classic", SEVEN, "9S", "undercut", 14),
        ("big-gin", GIN + " 6C", "9S", "big-gin", 52),
        ("oklahoma", SEVEN, "9S", "undercut", 29),
        ("oklahoma spades-double=yes", SEVEN, "9S", "undercut", 58),
        ("oklahoma spades-double=yes", SEVEN, "7C", "undercut", 29),
        ("straight gin=40", GIN, "9S", "gin", 61),
    ],
)
def test_house_rules_score(rules, knocker, upcard, outcome, points):
    showdown = settle(
        read_cards(knocker), read_cards(DEFENDER), read_rules(rules), read_card(upcard)
    )
    assert (showdown.outcome, showdown.points) == (outcome, points)


@pytest.mark.parametrize(
    ("rules", "upcard", "cause"),
    [
        ("oklahoma", "6C", "6 or less"),
        ("oklahoma", "AS", "only gin"),
        ("straight", "KS", "only gin"),
    ],
)
def test_house_rules_limit_the_knock(rules, upcard, cause):
    with pytest.raises(IllegalError, match=cause):
        settle(read_cards(SEVEN), read_cards(DEFENDER), Rules(rules), read_card(upcard))


def test_a_card_cannot_be_in_both_hands():
    with pytest.raises(MalformedError, match="2 of clubs is in both"):
        settle(read_cards(GIN), without(read_cards(DEFENDER + " 2C"), read_cards("TH")))


@pytest.mark.parametrize("text", [*PRESETS, "classic spades-double=yes target=250 box=0"])
def test_rules_round_trip(text):
    assert str(read_rules(text)) == text
    assert read_rules(text.upper().replace("=", " = ")) == read_rules(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("texas", "texas"),
        ("standard jokers=2", "jokers"),
        ("standard target=0", "from 1 to 1000"),
        ("standard gin=²", "whole number"),
        ("standard oklahoma=maybe", "yes or no"),
        ("standard gin=1 gin=2", "twice"),
        ("classic target", "name=value"),
    ],
)
def test_bad_rules_are_named(text, cause):
    with pytest.raises(MalformedError, match=cause):
        read_rules(text)
