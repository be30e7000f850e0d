import random

import pyspiel
import pytest

from ginrummy.cards import CODE, DECK, points, shuffled, without
from ginrummy.melds import arrange, best_meldings, melded
from ginrummy.solver import best_discard, deadwood, deadwood_after
from ginrummy.typed import read_card, read_cards
from support.cards import cases, rich_cards, slow_deadwood, slow_is_meld


@pytest.mark.parametrize("case", cases("hands"), ids=lambda case: case["name"])
def test_the_shared_hands(case):
    hand = read_cards(case["hand"])
    if len(hand) == 11:
        card, left = best_discard(hand, case["taken"] and read_card(case["taken"]))
        assert CODE[card] in case["discard_one_of"]
        assert left == case["deadwood"]
        hand.remove(card)
    assert deadwood(hand) == arrange(hand).deadwood == case["deadwood"]


def test_the_solver_agrees_with_brute_force_on_meld_rich_hands():
    chance = random.Random(1)
    for _ in range(1500):
        hand = rich_cards(chance, chance.choice([10, 11, 11, 12]))
        least = slow_deadwood(hand)
        assert deadwood(hand) == least
        assert deadwood_after(hand) == [slow_deadwood(without(hand, [card])) for card in hand]
        for melding in best_meldings(hand):
            assert all(slow_is_meld(meld) for meld in melding.melds)
            assert sorted(melded(melding.melds) + melding.leftover) == sorted(hand)
            assert points(melding.leftover) == least


def test_ten_card_deadwood_agrees_with_openspiel():
    chance, theirs = random.Random(2), pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    for number in range(10_000):
        hand = rich_cards(chance, 10) if number % 2 else chance.sample(DECK, 10)
        assert deadwood(hand) == theirs.min_deadwood(hand)  # only the order of suits differs


def test_the_rest_is_arranged_around_a_lock():
    hand = read_cards("7S 7H 7D 8D 9D AC 2C 3C JS KH")
    melding = arrange(hand, [read_cards("7S 7H 7D")])
    assert melding.melds == [sorted(read_cards("7S 7H 7D")), read_cards("AC 2C 3C")]
    assert (melding.deadwood, arrange(hand).deadwood) == (37, 34)


def test_each_run_of_random_numbers_gives_a_different_shuffle():
    runs = [iter([a, b, c]) for a in range(4) for b in range(3) for c in range(2)]
    orders = {tuple(shuffled([0, 1, 2, 3], lambda _, run=run: next(run))) for run in runs}
    assert len(orders) == 24
