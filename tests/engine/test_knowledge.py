import random

import pytest

from ginrummy.cards import DECK, codes, without
from ginrummy.errors import GinError
from ginrummy.knowledge.hidden import deal_hidden
from ginrummy.knowledge.one_sided import OneSidedDeal, seen_from
from ginrummy.knowledge.position import BarePosition
from ginrummy.moves import BOTH, DISCARD, DRAW, KNOCK, NORTH, OPENING, OVER, SOUTH, Move
from ginrummy.rules import read_rules
from ginrummy.typed import read_card, read_cards
from support.cards import play, random_deal

RULES = [
    "standard",
    "big-gin",
    "oklahoma spades-double=yes",
    "standard eleven-cards=yes",
    "standard knock=1 last-discard=yes",
]
HAND = "2C 3C 4C 8D 8H 8S JH QH 4D KS"


def deals(rules, count):
    return [random_deal(seed, read_rules(rules)) for seed in range(count)]


@pytest.mark.parametrize("rules", RULES)
def test_one_seat_s_moves_give_the_view_that_the_whole_deal_gives(rules):
    for deal in deals(rules, 12):
        for seat in BOTH:
            seen = seen_from(deal, seat)
            assert vars(seen.result) == vars(deal.result)
            whole, one = deal.rewound(0), seen.rewound(0)
            for move, as_seen in zip(deal.moves, seen.moves, strict=True):
                assert one.view(seat) == whole.view(seat)
                assert one.hands[1 - seat] == whole.exposed[1 - seat]
                whole.play(move)
                one.play(as_seen)


@pytest.mark.parametrize("rules", RULES)
def test_hidden_cards_are_dealt_to_fit_the_view(rules):
    chance = random.Random(1)
    for deal in deals(rules, 30):
        then = deal.rewound(chance.randrange(len(deal.moves)))
        view, theirs = then.view(), then.hands[1 - then.turn]
        one, other = (deal_hidden(view, chance.randrange) for _ in range(2))
        assert one.view() == other.view() == view and one.deck != other.deck
        chosen = deal_hidden(view, chance.randrange, theirs)
        assert chosen.view() == view and set(chosen.hands[1 - view.seat]) == set(theirs)
        waiting = then.view(1 - then.turn)
        assert deal_hidden(waiting, chance.randrange).view(waiting.seat) == waiting


def one_sided(moves):
    return play(OneSidedDeal(read_cards(HAND), read_card("9C")), moves)


TO_NORTH = "pass, take, discard QC, draw KD, discard KD, draw"


@pytest.mark.parametrize(
    ("before", "move", "kind"),
    [
        ("pass, take", "discard 9C", "just-taken"),
        ("pass, take", "discard 2C", "cannot-hold"),
        (TO_NORTH, "discard QC", "cannot-hold"),
        ("pass, take, discard QC", "draw 9C", "not-in-stock"),
        ("pass, take, discard QC", "draw", "draw-unnamed"),
        ("pass, pass, draw KD, discard KD", "draw 5D", "draw-named"),
        (TO_NORTH, "big-gin", "no-big-gin"),
    ],
)
def test_what_cannot_have_happened_is_refused_and_changes_nothing(before, move, kind):
    deal = one_sided(before)
    view = deal.view(SOUTH)
    with pytest.raises(GinError) as raised:
        play(deal, move)
    assert raised.value.kind == kind and deal.view(SOUTH) == view


def test_the_hidden_seat_has_no_view():
    with pytest.raises(GinError, match="North's cards are not known"):
        one_sided("pass").view()


def test_a_face_down_knock_has_no_result_until_the_hand_is_shown():
    deal = one_sided(TO_NORTH + ", knock")
    assert (deal.phase, deal.result) == (OVER, None)
    shown = deal.show(read_cards("9C 9D 9H 5S 6S 7S TC TD TS AH"))
    assert (shown.result.winner, shown.result.points) == (NORTH, 34 - 1)
    assert codes(shown.pile) == "QC KD" and deal.result is None


@pytest.mark.parametrize(
    ("hand", "kind"),
    [
        ("9S 9D 9H 5S 6S 7S TC TD TS AH", "shown-lacks"),
        ("9C 9D 9H 5S 6S 7S TC TD TS 2C", "cannot-hold"),
        ("9C 9D 9H 5S 6S 7S TC TD TS 5D", "dealt-twice"),
        ("9C 9D 9H 5S 6S 7S TC TD JS AH", "over-the-limit"),
        ("9C 9D 9H 5S 6S 7S TC TD TS", "shown-size"),
    ],
)
def test_a_shown_hand_must_fit(hand, kind):
    deal = one_sided(TO_NORTH)
    with pytest.raises(GinError) as raised:
        deal.play(Move(NORTH, KNOCK, read_card("5D"), shown=read_cards(hand)))
    assert raised.value.kind == kind and codes(deal.hands[NORTH]) == "9C"


@pytest.mark.parametrize("rules", RULES)
def test_every_real_position_can_be_given_bare_and_played_on(rules):
    chance = random.Random(2)
    for deal in deals(rules, 60):
        then = deal.rewound(chance.randrange(len(deal.moves)))
        real = then.view()
        if real.must_draw:
            continue
        beneath = [card for card in real.pile[:-1] if chance.random() < 0.7]
        position = BarePosition(
            then.hands[real.seat],
            real.upcard,
            beneath,
            real.known,
            real.stock,
            rules=real.rules,
            taken=real.taken,
            first_upcard=real.first_upcard if real.rules.oklahoma else None,
        )
        view = position.view
        for fact in ["hand", "upcard", "stock", "taken", "limit", "stakes", "must_knock"]:
            assert getattr(view, fact) == getattr(real, fact), fact
        assert sorted(view.known) == sorted(real.known)
        assert set(beneath) <= set(view.pile) <= {*beneath, real.upcard, real.first_upcard}
        assert [str(move) for move in view.legal_moves()] == list(map(str, real.legal_moves()))
        played = deal_hidden(view, chance.randrange).view()
        assert (played.hand, played.stock, played.known) == (view.hand, view.stock, view.known)
        assert [card for card in played.pile if card in view.pile] == view.pile


def bare(upcard="9C", discards="", known="", hand=HAND, rules="", **more):
    top = read_card(upcard) if upcard else None
    piles = read_cards(discards), read_cards(known)
    return BarePosition(read_cards(hand), top, *piles, rules=read_rules(rules), **more)


def test_the_assumed_order_is_told():
    position = bare("9C", "KD QC 7H", "5S", stock=26)
    assert [notice.kind for notice in position.assumed] == [
        "assumed-order",
        "assumed-theirs",
        "assumed-takes",
        "assumed-forgotten",
    ]
    view = position.view
    theirs = [m.card for m in view.moves if m.seat == NORTH and m.kind == DISCARD and m.card]
    assert codes(theirs) == "KD QC 9C" and "K♦ Q♣ 9♣" in position.assumed[1].text
    assert len(view.unseen()) == 26 + 9 + 2


def test_the_first_turn_depends_on_who_dealt():
    assert (
        bare(stock=31).view.moves == [] and bare(stock=31).assumed[0].kind == "assumed-they-dealt"
    )
    view = bare(dealer=SOUTH).view
    assert (view.phase, list(map(str, view.moves))) == (OPENING, ["pass"])
    assert bare(stock=20).view.legal_moves()[0].kind == DRAW


def test_oklahoma_s_limit_comes_from_the_oldest_discard_unless_told():
    position = bare("9C", "3H KD", "5S", rules="oklahoma")
    assert position.view.limit == 3 and position.assumed[-1].kind == "assumed-first-upcard"
    assert bare("9C", "3H KD", "5S", rules="oklahoma", first_upcard=read_card("5S")).view.limit == 5
    moved = bare("9C", "KD 3H", rules="oklahoma", first_upcard=read_card("3H"))
    assert codes(moved.view.pile) == "3H KD 9C" and moved.assumed[0].kind == "assumed-oldest"


@pytest.mark.parametrize(
    ("given", "kind"),
    [
        ({"upcard": "2C"}, "two-places"),
        ({"discards": "KD", "known": "KD"}, "two-places"),
        ({"hand": "2C 3C"}, "hand-size"),
        ({"upcard": ""}, "upcard-needed"),
        ({"upcard": "", "hand": HAND + " AS"}, "discard-needed"),
        ({"discards": "KD QC", "stock": 30}, "stock-too-large"),
        ({"stock": 2}, "stock-too-small"),
        ({"discards": codes(without(DECK, read_cards(HAND + " 9C")))}, "stock-too-small"),
        ({"known": "AS 2S 3S 4S 5S 6S 7S AD 2D 3D AH"}, "too-many-known"),
        ({"score": [100, 0]}, "game-over"),
        ({"taken": DECK[1]}, "taken-not-held"),
        ({"rules": "oklahoma", "stock": 20}, "first-upcard-needed"),
        ({"rules": "oklahoma", "first_upcard": DECK[0]}, "first-upcard-lost"),
        ({"rules": "oklahoma", "first_upcard": DECK[1]}, "no-such-deal"),
    ],
)
def test_what_is_impossible_is_named(given, kind):
    with pytest.raises(GinError) as raised:
        bare(**given)
    assert raised.value.kind == kind
