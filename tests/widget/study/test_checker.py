import pytest

from ginrummy.errors import GinError
from support.cards import cases
from support.studies import cards_shown, study

KNOCKS = "7S 8S 9S QH QD QC AD 2D 2C 3H"
DEFENDS = "TS JS 4C 5C 6C KH KD KC 9D 6H"


def checker(cards="", against="", **more):
    page = study("gin-hand", **more)
    page.fill("cards", cards)
    page.fill("against", against)
    page.wait()
    return page


def field(page, name):
    return page.tags(name=name)[0]["value"]


def test_ten_cards_give_groups_points_and_whether_to_knock():
    page = checker(KNOCKS)
    assert "8 leftover points You can knock, since that takes 10 or less." in page.text()
    assert page.tags(**{"aria-label": "eight of spades, in a run"})
    assert page.said[-1].startswith("8 leftover points. You can knock")
    assert "you are 25 over" in checker(DEFENDS).text()


def test_eleven_cards_give_the_best_discard_other_than_the_card_taken():
    page = checker(KNOCKS + " KS")
    assert "Discard the K♠ That leaves 8 leftover points" in page.text()
    page.fill("taken", "KS")
    assert "Discard the 3♥ That leaves 15 leftover points" in page.text()


def test_a_showdown_shows_its_lay_offs_and_sum():
    page = checker("7-8-9♠, queen of hearts QD qc a♦ 2d 2c 3h", DEFENDS)
    assert "Knock: you score 7" in page.text() and "15 − 8 = 7" in page.text()
    assert page.tags(**{"aria-label": "jack of spades, laid off"})


@pytest.mark.parametrize("case", cases("showdowns"))
def test_the_known_showdowns(case):
    page = checker(case["knocker"], case["defender"])
    outcome, points = page.said[-1].split(":")[0].lower(), int(page.said[-1].split("= ")[1])
    assert (outcome, points) in [(one["outcome"], one["points"]) for one in case["one_of"]]


def test_hands_given_the_wrong_way_round_can_be_swapped():
    page = checker(DEFENDS, KNOCKS)
    assert "The other hand can knock" in page.text()
    page.press("swap")
    assert "Knock: you score 7" in page.text()


def test_a_mistyped_card_is_named_and_the_rest_is_kept():
    page = checker("7s 8s 9x qh")
    assert '"9x" is not a card.' in page.text() and page.said[-1] == '"9x" is not a card.'
    page.press("fill", "cards")
    page.press("toggle", "8S")
    page.press("toggle", "AD")
    assert field(page, "cards") == "7s 9x qh A♦"
    assert sorted(cards_shown(page)) == ["7S", "AD", "QH"]


def test_a_half_typed_card_is_no_mistake_until_the_typing_stops():
    page = study("gin-hand")
    page.fill("cards", "7s 8")
    assert "has no suit" not in page.text() and page.said == []
    page.wait()
    assert '"8" has no suit' in page.text()


def test_a_card_in_both_hands_is_named_and_nothing_is_settled():
    page = checker(KNOCKS, DEFENDS.replace("6H", "3H"))
    assert "The 3 of hearts is in both hands." in page.text() and "score" not in page.text()


def test_tapping_adds_removes_and_moves_cards_and_stops_at_a_full_hand():
    page = study("gin-hand")
    for code in [*KNOCKS.split(), "KS", "KH"]:
        page.press("toggle", code)
    assert "full" in page.said[-1] and "K♥" not in field(page, "cards")
    page.press("fill", "against")
    page.press("toggle", "KS")
    assert field(page, "against") == "K♠" and "K♠" not in field(page, "cards")
    page.press("toggle", "KS")
    assert field(page, "against") == ""


def test_one_card_can_be_tapped_out_of_a_typed_run():
    page = checker("7-8-9♠")
    page.press("fill", "cards")
    page.press("toggle", "8S")
    assert field(page, "cards") == "7♠ 9♠"


@pytest.mark.parametrize(
    ("rules", "cards", "says"),
    [
        ("straight", KNOCKS, "only gin ends this deal"),
        ("knock=5", KNOCKS, "that takes 5 or less, and you are 3 over"),
        ("oklahoma", KNOCKS, "if the first face-up card counted 8 or more"),
        ("oklahoma", "7S 8S 9S QH QD QC 2C 3C 4C AH", "if the first face-up card was not an ace"),
        ("big-gin", "7S 8S 9S TS QH QD QC AD 2D 3D 4D", "All 11 cards are in groups"),
        ("standard", "7S 8S 9S TS QH QD QC AD 2D 3D 4D", "that is gin"),
    ],
)
def test_it_speaks_of_the_rules_in_force(rules, cards, says):
    assert says in checker(cards, rules=rules).text()


def test_its_link_brings_back_cards_rules_and_upcard():
    page = checker(KNOCKS, DEFENDS, rules="oklahoma spades-double=yes")
    assert "Double it if the first face-up card was a spade." in page.text()
    page.fill("upcard", "9S")
    assert "Double it" not in page.text()
    assert "× 2 for spades = 14" in page.text()
    page.press("copy-link")
    assert page.copied[0].endswith("#" + page.fragment())
    assert "× 2 for spades = 14" in study("gin-hand", fragment=page.fragment() + ").").text()


def test_a_bad_link_is_explained_and_stays_text():
    page = study("gin-hand", fragment='cards=7S+"><img>&rules=<img>')
    assert "is not a card" in page.text() and "The link's rules were left out" in page.text()
    assert not page.tags(tag="img")


def test_with_cards_of_its_own_it_leaves_the_address_alone():
    page = study("gin-hand", fragment="cards=AS", cards=KNOCKS, against=DEFENDS)
    assert "Knock: you score 7" in page.text()
    page.press("clear")
    assert page.fragment() == "cards=AS"


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ({"cards": "7S 1X"}, "not a card"),
        ({"cards": KNOCKS + " KS KH"}, "12 cards"),
        ({"cards": KNOCKS, "against": "7S"}, "both hands"),
        ({"rules": "poker"}, "no rules called"),
    ],
)
def test_a_bad_attribute_is_refused(attributes, cause):
    with pytest.raises(GinError, match=cause):
        study("gin-hand", **attributes)
