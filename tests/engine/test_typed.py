import random

import pytest

from ginrummy.cards import CODE, DECK, codes, label, name, spoken
from ginrummy.errors import MalformedError
from ginrummy.solver import deadwood
from ginrummy.typed import read_cards, read_hand, scan_cards
from support.cards import cases

TYPED = cases("typed-cards")
NAMED = ["8 of diamonds is given twice", "11S", "2X", "no jokers", "9 cards were given"]


@pytest.mark.parametrize("text", TYPED["forms"])
def test_the_shared_forms(text):
    assert codes(read_hand(text, [10])) == TYPED["all_mean"]
    assert deadwood(read_cards(text)) == TYPED["deadwood"]


@pytest.mark.parametrize(("case", "cause"), list(zip(TYPED["refused"], NAMED, strict=True)))
def test_the_shared_refusals(case, cause):
    with pytest.raises(MalformedError, match=cause):
        read_hand(case["text"], [10, 11])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("[8–9—10♦] (5‑6‑7h) and {A♠}.", "8D 9D TD 5H 6H 7H AS"),
        ("['8D', '9D']", "8D 9D"),
        ("8, 9 and 10 of diamonds & the ace of spades", "8D 9D TD AS"),
        ("8 - 9 - 10 ♦ / K ♣", "8D 9D TD KC"),
        ("8 9 10♦", "8D 9D TD"),
        ("8D-9D-10D | K-Qc", "8D 9D TD KC QC"),
        ("D8-9-10 5-6-7h", "8D 9D TD 5H 6H 7H"),
        ("D8D9D10SA", "8D 9D TD AS"),
        ("♦8 9d D10 five of hearts", "8D 9D TD 5H"),
        ("♠ A K Q ♥ 2", "AS KS QS 2H"),
        ("7♠♥♦ 8c", "7S 7H 7D 8C"),
        ("jack-of-hearts; 8d9d5-6-7h", "JH 8D 9D 5H 6H 7H"),
        ("a king of spades and an ace of clubs", "KS AC"),
        ("A of spades, a of hearts", "AS AH"),
        ("Ace spades, 10 Hearts, Kclubs", "AS TH KC"),
        ("１０Ｄ，８ｄ", "TD 8D"),
    ],
)
def test_more_forms(text, cards):
    assert codes(read_cards(text)) == cards


def test_any_mix_of_forms():
    forms = [CODE.__getitem__, label, name, spoken, lambda card: CODE[card][::-1].lower()]
    forms += [lambda card: label(card)[-1] + label(card)[:-1], lambda card: label(card) + "\ufe0f"]
    gaps = [" ", ", ", ";", " and ", "-", " – ", "/", ") (", "\t", ". ", "+"]
    chance = random.Random(4)
    for _ in range(3000):
        hand = chance.sample(DECK, 10)
        text = "".join(chance.choice(forms)(card) + chance.choice(gaps) for card in hand)
        assert read_cards(text) == hand, text


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("AS K QC", '"K" has no suit'),
        ("AS 8 D9", '"8" has no suit'),
        ("AS QC 10", '"10" has no suit'),
        ("AS hearts QC", '"hearts" has no rank'),
        ("AS 1S QC", "1S"),
        ("AS 23S QC", "23S"),
        ("AS cat QC", "cat"),
        ("AS eleven of spades", "eleven"),
        ("AS ?? QC", "??"),
        ("AS 🃏", "no jokers"),
    ],
)
def test_nothing_is_guessed_and_the_rest_is_kept(text, named):
    cards, problems = scan_cards(text)
    assert named in problems[0]
    assert CODE[cards[0]] == "AS"
