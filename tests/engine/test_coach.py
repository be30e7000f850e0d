"""Values, grades and habits: the coach before it has any words."""

import copy
import random
import re
import subprocess
import sys

import pytest

from ginrummy.cards import CARD
from ginrummy.coach import Advice, Decision, advise, grade, learner
from ginrummy.coach.grades import grade_of
from ginrummy.errors import IllegalError
from ginrummy.habits import HABITS
from ginrummy.ideas import broken, decide
from ginrummy.moves import Move
from ginrummy.tutor import Tutor
from ginrummy.words.phrasing import whole_cost
from ginrummy.words.review import verdict
from support.coached import NORTH, advised, case, decisions, drawn, set_up


def everything_said(advice):
    hint = Tutor().hint(advice)
    return [hint.text, *hint.why, *[why for _, why in Tutor().compare(advice)]]


def test_advice_is_the_same_when_the_hidden_cards_are_swapped():
    rng = random.Random(1)
    for (deal, _), (one, _) in zip(decisions([0]), advised(0)):
        other, seat = copy.deepcopy(deal), deal.turn
        known = other.exposed[1 - seat]
        hidden = [card for card in other.hands[1 - seat] if card not in known] + other.stock
        rng.shuffle(hidden)
        other.hands[1 - seat] = known + hidden[: 10 - len(known)]
        other.stock = hidden[10 - len(known) :]
        two = advise(other.view())
        assert everything_said(one) == everything_said(two)
        assert [option.value for option in one.options] == [option.value for option in two.options]


def test_advice_in_slices_is_the_same_advice():
    whole = advised(0)[5][0]
    sliced = Advice(whole.view)
    while sliced.work():
        pass
    assert [(o.move, o.value) for o in sliced.options] == [(o.move, o.value) for o in whole.options]
    assert sorted(str(o.move) for o in whole.options) == sorted(map(str, whole.view.legal_moves()))


@pytest.mark.parametrize(
    "cost, name", [(4.99, "inaccuracy"), (5, "mistake"), (9.99, "mistake"), (10, "blunder")]
)
def test_grades(cost, name):
    assert grade_of(cost) == name


def test_a_cost_in_whole_points_has_the_grade_of_the_exact_one():
    for cost in [tenths / 10 for tenths in range(20, 150)]:
        assert grade_of(whole_cost(cost)) == grade_of(cost) and abs(whole_cost(cost) - cost) < 1


def every_move():
    for seed in range(8):
        for advice, _ in advised(seed):
            for option in advice.options:
                yield advice, option


def test_only_a_sure_cost_is_faulted_and_every_fault_has_a_habit():
    habits, close_calls = set(), 0
    for advice, option in every_move():
        made = Decision(advice, option.move)
        assert made.faulted == option.faulted == (made.grade != "fine") == (made.habit is not None)
        assert made.lost == (option.cost if made.faulted else 0)
        assert made.close_call == (option.cost >= 1 and not made.faulted)
        assert (verdict(made) == "Close call") == made.close_call
        assert not made.faulted or advice.option(made.better).cost < option.cost
        habits.add(made.habit)
        close_calls += made.close_call
    assert habits == {None, *HABITS} and close_calls


def test_a_learner_is_faulted_only_for_a_broken_idea_that_costs_points():
    faults = spared = 0
    for advice, option in every_move():
        full, made = Decision(advice, option.move), Decision(advice, option.move, learner())
        assert (made.cost, made.lost, made.habit) == (full.cost, full.lost, full.habit)
        assert (verdict(made) == "Best move") == (option is advice.best)
        if made.faulted and made.idea:
            assert full.faulted and broken(advice.view, option.move, 3).idea == made.idea
            assert made.better == decide(advice.view, 3).move
            assert advice.option(made.better).cost < option.cost
        elif made.faulted:
            assert made.facts[0].kind in (
                "gin-missed", "big-gin", "take-gin", "holds-gin", "win-missed", "take-wins"
            )  # fmt: skip
        faults += made.faulted
        spared += full.faulted and not made.faulted
    assert faults and spared


@pytest.mark.parametrize("voice", [learner(), learner(10), None])
def test_no_voice_lets_gin_or_a_sure_win_go_by(voice):
    tutor = Tutor(voice) if voice else Tutor()
    for name, at in [("gin-thrown-at-50", 3), ("sure-win-passed-up", 45)]:
        deal = case(name).deal
        advice = advise(deal.rewound(at).view())
        assert tutor.hint(advice).move.kind == "knock"
        assert tutor.judge(advice, deal.moves[at]).grade in ("mistake", "blunder")
    deal = case("sure-win-by-a-take").deal
    assert tutor.hint(advise(deal.rewound(len(deal.moves) - 1).view())).move.kind == "take"


def test_planted_mistakes_get_their_habits():
    view = drawn("3S 4S 5S 7C 7D 7H 9C KS AD 2H", "6C")
    assert grade(view, Move(0, "discard", CARD["4S"])).habit == "breaking-up"
    assert grade(view, Move(0, "discard", CARD["AD"])).habit == "high-strays"
    view = drawn("3S 4S 5S 7C 7D 7H AS AD 2H 6H", "KS")
    assert grade(view, Move(0, "discard", CARD["KS"])).habit == "waiting-for-gin"
    hand = "3S 4S KC KD 7C 7D 7H AD 2H 9C"
    assert grade(set_up(hand, NORTH, "KH").deal.view(), Move(0, "pass")).habit == "missed-takes"


def test_a_knock_with_worse_melds_of_ones_own_costs_points():
    view = drawn("3S 4S 5S 6S 7C 7D 7H KC KD KH", "QS")
    melds = [[CARD[code] for code in meld.split()] for meld in ["3S 4S 5S", "7C 7D 7H", "KC KD KH"]]
    assert grade(view, Move(0, "knock", CARD["QS"])).cost == 0
    for tutor in (Tutor(), Tutor(learner())):
        decision = tutor.judge(advise(view), Move(0, "knock", CARD["QS"], melds))
        assert decision.cost >= 31 and "left 6 leftover points" in tutor.tip(decision).text


def test_a_forced_draw_is_no_decision_and_a_finished_deal_has_no_advice():
    hand = "3S 4S 2S AS 7C 7D 7H KC KD 9C"
    view = set_up(hand, NORTH, "KH", "South pass, North pass").deal.view()
    decision = grade(view, Move(0, "draw"))
    assert decision.forced and not decision.faulted
    with pytest.raises(IllegalError, match="over"):
        advise(set_up(hand, NORTH, "KH", "South take, South knock 9C").deal.view())


def test_the_coach_imports_no_sentence_of_its_own_nor_anything_that_can_wait():
    code = "import sys, ginrummy.coach.tips; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    later = "narration|review|puzzles|story|weights|tutor|phrasing|statements|words.reasons"
    assert not re.search(rf"ginrummy\S*({later})", run.stdout)
