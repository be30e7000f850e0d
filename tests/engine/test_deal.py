import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy.bots.beginner import beginner
from ginrummy.cards import DECK, codes, without
from ginrummy.deal import Deal, Result
from ginrummy.errors import IllegalError
from ginrummy.game import Game
from ginrummy.moves import DRAW, KINDS, KNOCK, NORTH, SOUTH, Move
from ginrummy.rules import PRESETS, Rules
from ginrummy.typed import read_card, read_cards
from support.cards import deal_of, play, random_deal, throw_back_until

READY = "2C 3C 4C 8D 8H 8S JH QH KH 4D"
OTHER = "5S 6S 7S TC TD TS AH 2D 3H 6D"
seeds, presets = st.integers(0, 10**9), st.sampled_from([Rules(name) for name in PRESETS])


def ready(**more):
    return deal_of(READY, OTHER, "KC", "9C AS", **more)


def test_the_opening():
    deal = ready()
    assert (deal.turn, len(deal.stock)) == (SOUTH, 31)
    with pytest.raises(IllegalError, match="taken or passed"):
        play(deal, "draw")
    play(deal, "pass, pass")
    assert deal.view().legal_moves() == [Move(SOUTH, DRAW)]
    with pytest.raises(IllegalError, match="after two passes"):
        play(deal, "take")
    assert play(ready(), "pass, take, discard 6D").turn == SOUTH


def test_a_taken_card_stays_for_the_turn_but_a_drawn_one_need_not():
    deal = play(ready(), "take")
    for move in ("discard KC", "knock KC"):
        with pytest.raises(IllegalError, match="just taken"):
            play(deal, move)
    play(deal, "discard 4D, draw, discard 9C, draw, discard KC")
    assert deal.pile[-1] == read_card("KC")


def test_a_knock_needs_ten_or_less_and_is_never_forced():
    deal = play(ready(), "take")
    with pytest.raises(IllegalError, match="19 leftover points"):
        play(deal, "knock 4C")
    assert play(copy.deepcopy(deal), "discard 4D").result is None
    assert play(deal, "knock 4D").showdown.knocker.deadwood == 10


def test_the_knocker_may_choose_the_melds():
    def knock(melds):
        deal = play(
            deal_of("4C 5C 6C 4D 5D 6D 4H 5H 6H AS", "7C 7D 8C 8D 2S 9H TH JH QH KH", "KC", "KD"),
            "pass, pass, draw",
        )
        deal.play(
            Move(SOUTH, KNOCK, read_card("KD"), [read_cards(meld) for meld in melds.split("/")])
        )
        return deal.result.points

    assert knock("4-5-6C / 4-5-6D / 4-5-6H") == 1
    for melds, cause in [
        ("4-5-6C / 4C 4D 4H", "one meld only"),
        ("4C 5D 6H", "neither"),
        ("4-5-6-7C", "not in the knocker's hand"),
        ("4-5-6C / 4-5-6D", "16 leftover"),
    ]:
        with pytest.raises(IllegalError, match=cause):
            knock(melds)


def test_the_last_turn_voids_the_deal_unless_it_knocks():
    deal = play(throw_back_until(ready(), 3), "draw")
    last = codes(deal.hands[SOUTH][-1:])
    assert play(copy.deepcopy(deal), f"discard {last}").result.outcome == "void"
    assert play(deal, f"knock {last}").result.outcome == "knock"


def test_thirty_turns_without_a_draw_void_the_deal():
    deal = ready()
    for _ in range(30):
        assert deal.result is None
        play(deal, f"take, discard {codes(deal.hands[deal.turn][:1])}")
    assert deal.result.outcome == "void"


def test_big_gin_only_where_the_rules_have_it():
    def eleven(rules):
        return play(deal_of(READY.replace("4D", "5C"), OTHER, "TH", rules=Rules(rules)), "take")

    result = play(eleven("big-gin"), "big-gin").result
    assert (result.outcome, result.points) == ("big-gin", 31 + 12)
    with pytest.raises(IllegalError, match="no Big Gin"):
        play(eleven("standard"), "big-gin")


@given(seeds, presets)
def test_every_deal_ends_with_52_cards_throughout(seed, rules):
    done = random_deal(seed, rules)
    assert done.result is not None
    deal = done.rewound(0)
    for move in done.moves:
        deal.play(move)
        assert sorted(deal.hands[0] + deal.hands[1] + deal.pile + deal.stock) == DECK


@settings(max_examples=40)
@given(seeds, presets, st.integers(0, 40))
def test_just_the_listed_moves_are_legal_and_the_others_change_nothing(seed, rules, moves):
    deal = random_deal(seed, rules, moves)
    legal = deal.view().legal_moves()
    before = [deal.view(SOUTH), deal.view(NORTH), deal.stock[:], deal.moves[:]]
    for seat in (SOUTH, NORTH):
        for kind in KINDS:
            for card in DECK if kind in ("discard", "knock") else [None]:
                move = Move(seat, kind, card)
                if seat == deal.turn and any(move.same_choice(one) for one in legal):
                    deal.rewound(moves).play(move)
                    continue
                with pytest.raises(IllegalError):
                    deal.play(move)
    assert [deal.view(SOUTH), deal.view(NORTH), deal.stock, deal.moves] == before


@given(seeds, st.integers(0, 40), st.sampled_from([SOUTH, NORTH]))
def test_a_view_never_changes_with_the_hidden_cards(seed, moves, seat):
    deal = random_deal(seed, moves=moves)
    if deal.showdown:
        deal = deal.rewound(len(deal.moves) - 1)
    view = deal.view(seat)
    hidden = without(view.unseen(), [deal.first_upcard])
    swap = dict(zip(hidden, random.Random(seed).sample(hidden, len(hidden))))
    other = Deal([swap.get(card, card) for card in deal.deck], deal.dealer)
    for move in deal.moves:
        other.play(Move(move.seat, move.kind, swap.get(move.card, move.card)))
    assert other.view(seat) == view


def test_the_deal_alternates_except_after_a_void():
    game = Game()
    dealers = [game.dealer]
    for result in [Result("knock", NORTH, 5), Result("void"), Result("gin", NORTH, 30)]:
        game.add(result)
        dealers.append(game.dealer)
    assert dealers == [NORTH, SOUTH, SOUTH, NORTH]


def test_final_totals():
    shutout = Game()
    shutout.add(Result("gin", SOUTH, 100))
    assert (shutout.total(SOUTH).total, shutout.total(NORTH).total) == (325, 0)
    with pytest.raises(IllegalError, match="over"):
        shutout.deal(DECK)
    close = Game()
    for _ in range(9):
        close.add(Result("knock", NORTH, 10))
    close.add(Result("gin", SOUTH, 100))
    assert (close.total(SOUTH).total, close.total(NORTH).total) == (225, 315)
    assert close.winner == SOUTH


@pytest.mark.parametrize(
    ("hand", "upcard", "move"),
    [
        ("9D 9C 2S 3S 4S 6H 8H QC AD KD", "9H", "take 9H"),
        ("9D 9C 2S 3S 4S 6H 8H QC AD KD", "AS", "take AS"),
        ("9D 9C 2S 3S 4S 6H 8H QC AD KD", "AC", "pass"),
        ("3D 4D 5D 6D 6S KC QH JS 9H 2C", "6C", "pass"),  # it would have to borrow the 6D
    ],
)
def test_beginner_wants_the_upcard_by_folk_rules(hand, upcard, move):
    north = codes(without(DECK, read_cards(f"{hand} {upcard}"))[-10:])
    assert str(beginner(deal_of(hand, north, upcard).view())) == move


@pytest.mark.parametrize(
    ("hand", "stock", "move"),
    [
        ("2C 3C 4C KD KS JH 9H 7S 5D AD 3H", 30, "discard 7S"),
        ("2C 3C 4C KD KS JH 9H 7S 7D AD AH", 30, "discard KS"),
        ("2C 3C 4C 8D 8H 8S JH QH KH 6D 9C", 21, "knock 9C"),
        ("2C 3C 4C 8D 8H 8S JH QH KH 7D 9C", 21, "discard 9C"),
        ("2C 3C 4C 8D 8H 8S JH QH KH 7D 9C", 20, "knock 9C"),
    ],
)
def test_beginner_discards_and_knocks_by_folk_rules(hand, stock, move):
    view = play(ready(), "pass, pass, draw").view()
    view.hand, view.stock = sorted(read_cards(hand)), stock
    assert str(beginner(view)) == move
