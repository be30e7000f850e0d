import copy
import random
import re
import subprocess
import sys

import pytest

from ginrummy.bots.club import club
from ginrummy.bots.expert import values
from ginrummy.cards import CARD, label
from ginrummy.coach import MARGIN, advise, grade, news
from ginrummy.coach.grading import grade_of
from ginrummy.errors import IllegalError
from ginrummy.habits import HABITS
from ginrummy.moves import Move
from ginrummy.solver import best_discard
from ginrummy.words.phrasing import Speaker, whole
from ginrummy.words.players import COMPUTER, YOU
from support.coached import decisions, set_up

NORTH = "2C 4C 6D 8D TD QD 3H 9H JH JS"


def everything_said(advice):
    return [advice.hint, *advice.more, *[option.reason for option in advice.options]]


def drawn(south, card, headers="", upcard="AC"):
    """South's view after two passes and a draw."""
    moves = f"South pass, North pass, South draw {card}"
    return set_up(south, NORTH, upcard, moves, headers).deal.view()


def test_sentences_are_whole_plain_and_varied():
    hints = []
    for deal, move in decisions(range(16)):
        view = deal.view()
        advice = advise(view)
        decision = grade(view, move, advice)
        for text in [*everything_said(advice), decision.reason, decision.tip or "Fine."]:
            assert text[0].isupper() or text[0].isdigit(), text
            assert text.endswith(".") and not re.search(
                r"[{}]|None|  |\d\.\d|\b1 (leftover )?points", text
            ), text
            assert not re.search(r"deadwood|meld|stock|upcard", text), text
        assert ". " not in advice.hint
        if advice.pick.move.card is not None:
            assert label(advice.pick.move.card) in advice.hint
        hints.append(re.sub(r"\w+[♣♦♥♠]|\d+", "", advice.hint))
    assert max(map(hints.count, hints)) < len(hints) / 8


def test_advice_is_the_same_when_the_hidden_cards_are_swapped():
    rng = random.Random(1)
    for deal, _ in decisions(range(4)):
        other, seat = copy.deepcopy(deal), deal.turn
        known = other.exposed[1 - seat]
        hidden = [card for card in other.hands[1 - seat] if card not in known] + other.stock
        rng.shuffle(hidden)
        other.hands[1 - seat], other.stock = (
            known + hidden[: 10 - len(known)],
            hidden[10 - len(known) :],
        )
        one, two = advise(deal.view()), advise(other.view())
        assert everything_said(one) == everything_said(two)
        assert [option.value for option in one.options] == [option.value for option in two.options]


def test_the_hint_keeps_to_the_rule_of_thumb_or_says_why_not():
    exceptions = kept = 0
    for deal, _ in decisions(range(16)):
        view = deal.view()
        advice = advise(view)
        assert sorted(str(o.move) for o in advice.options) == sorted(map(str, view.legal_moves()))
        assert [option.cost for option in advice.options] == sorted(o.cost for o in advice.options)
        assert grade(view, advice.pick.move, advice).tip == ""
        usual, said = advice.option(club(view)), " ".join([advice.hint, *advice.more])
        assert advice.pick is (usual if usual.cost < MARGIN else advice.best)
        assert ("exception" in said) == (usual.cost >= MARGIN)
        exceptions += usual.cost >= MARGIN
        if advice.pick.move.kind == "discard" and view.stock > 2:
            lowest = best_discard(view.hand, view.taken)[0]
            assert label(lowest) in said
            if lowest != advice.pick.move.card:
                kept += 1
                ahead = advice.lowest().cost < advice.pick.cost
                assert not (ahead and "worth more" in said), said
    assert exceptions and kept


def test_the_score_is_named_only_where_it_changes_the_advice():
    named = 0
    for deal, _ in decisions(range(60)):
        if deal.score != [0, 0] and deal.phase == "discard":
            view = deal.view()
            advice = advise(view)
            if "The score matters" in " ".join(advice.more):
                named += 1
                plain = values(view, False)
                assert plain[0][1] - dict(plain)[advice.pick.move] >= MARGIN
    assert named


@pytest.mark.parametrize(
    "cost, name",
    [
        (1.99, "fine"),
        (2, "inaccuracy"),
        (4.99, "inaccuracy"),
        (5, "mistake"),
        (9.99, "mistake"),
        (10, "blunder"),
    ],
)
def test_grades(cost, name):
    assert grade_of(cost) == name


def test_a_slip_has_a_habit_and_a_tip_with_its_cost():
    seen = set()
    for deal, _ in decisions(range(16)):
        view = deal.view()
        advice = advise(view)
        for option in advice.options:
            decision = grade(view, option.move, advice)
            assert (decision.habit is None) == (decision.tip == "") == (option.cost < MARGIN)
            assert decision.habit is None or f"about {whole(option.cost)} points" in decision.tip
            seen.add(decision.habit)
    assert seen == {None, *HABITS}


def test_planted_mistakes_get_their_habits():
    view = drawn("3S 4S 5S 7C 7D 7H 9C KS AD 2H", "6C")
    broken = grade(view, Move(0, "discard", CARD["4S"]))
    assert broken.habit == "breaking-up" and "the run 3♠ 4♠ 5♠" in broken.tip
    assert grade(view, Move(0, "discard", CARD["AD"])).habit == "high-strays"
    view = drawn("3S 4S 5S 7C 7D 7H AS AD 2H 6H", "KS")
    assert grade(view, Move(0, "discard", CARD["KS"])).habit == "waiting-for-gin"
    hand = "3S 4S KC KD 7C 7D 7H AD 2H 9C"
    assert grade(set_up(hand, NORTH, "KH").deal.view(), Move(0, "pass")).habit == "missed-takes"
    moves = (
        "South pass, North pass, South draw KS, South discard KS, North draw KD, North discard KD"
    )
    view = set_up("3S 4S 5C 5D 7C 7D 7H AD 2H 2D", NORTH, "KH", moves).deal.view()
    assert grade(view, Move(0, "take")).habit == "loose-takes"


def test_a_knock_with_worse_melds_of_ones_own_costs_points():
    view = drawn("3S 4S 5S 6S 7C 7D 7H KC KD KH", "QS")
    melds = [[CARD[code] for code in meld.split()] for meld in ["3S 4S 5S", "7C 7D 7H", "KC KD KH"]]
    assert grade(view, Move(0, "knock", CARD["QS"])).cost == 0
    decision = grade(view, Move(0, "knock", CARD["QS"], melds))
    assert decision.cost >= 31 and "left 6 leftover points" in decision.tip


@pytest.mark.parametrize(
    "rules, upcard, words",
    [
        ("standard", "AC", "25"),
        ("classic", "AC", "20"),
        ("standard spades-double=yes", "9S", "50"),
        ("straight gin=40", "AC", "40"),
    ],
)
def test_the_hint_speaks_of_the_bonus_in_force(rules, upcard, words):
    hint = advise(drawn("3S 4S 2S AS 7C 7D 7H KC KD KH", "QS", f"Rules: {rules}", upcard)).hint
    assert hint.startswith("Knock with the Q♠ for gin") and words in hint


def test_big_gin_is_advised_and_missing_it_is_a_slip():
    view = drawn("3S 4S 2S AS 7C 7D 7H KC KD KH", "KS", "Rules: big-gin")
    assert advise(view).hint.startswith("Declare Big Gin") and "31" in advise(view).hint
    assert "Big Gin" in grade(view, Move(0, "knock", CARD["KS"])).tip


def test_a_forced_draw_is_no_decision_and_a_finished_deal_has_no_advice():
    view = set_up(
        "3S 4S 2S AS 7C 7D 7H KC KD 9C", NORTH, "KH", "South pass, North pass"
    ).deal.view()
    decision = grade(view, Move(0, "draw"))
    assert decision.forced and decision.tip == "" and "two passes" in advise(view).hint
    deal = set_up("3S 4S 2S AS 7C 7D 7H KC KD 9C", NORTH, "KH", "South take, South knock 9C").deal
    with pytest.raises(IllegalError, match="over"):
        advise(deal.view())


def test_news_names_the_cards_that_a_take_makes_risky():
    deal = set_up("3S 4S 2S AS 7C 7D 7H KC 9C 8H", NORTH, "TH", "South pass, North take").deal
    text = news(deal.view(0), deal.moves[-1])
    assert "took the 10♥" in text and "8♥" in text and "9♣" not in text
    assert news(deal.view(0), deal.moves[0]) == news(deal.view(1), deal.moves[-1]) == ""


def test_a_voice_gets_its_grammar_right():
    line = ["{You:have|has|had} {n:left}; {their} hand {~is|was} hidden from {you}."]
    assert (
        Speaker().say(line, {"n": 1})
        == "You have 1 leftover point; your opponent's hand is hidden from you."
    )
    assert Speaker(COMPUTER, YOU, past=True).say(line, {"n": 2}) == (
        "The computer had 2 leftover points; your hand was hidden from the computer."
    )
    assert [whole(x) for x in (2.5, 3.5, -2.5, -0.2, 0.49)] == [3, 4, -3, 0, 0]


def test_importing_the_coach_loads_nothing_that_can_wait():
    code = "import sys, ginrummy.coach; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not re.search(r"ginrummy\S*(narration|review|puzzles|story|weights)", loaded.stdout)
