"""Whatever the coach states is true: each kind of fact meets an independent check."""

import random
import re
from collections import defaultdict
from functools import cache
from itertools import permutations

import pytest

from ginrummy.bots.club import club
from ginrummy.cards import CARD
from ginrummy.coach import advise, grade, outs
from ginrummy.coach.discards import threat
from ginrummy.coach.facts import Fact
from ginrummy.coach.reasons import drawbacks, merits
from ginrummy.coach.survey import Survey
from ginrummy.narration import Story
from ginrummy.review import Review
from ginrummy.words.reasons import CLAUSES
from support.cards import random_deal
from support.coached import case, decisions, set_up
from support.facts import Hindsight, Truth, holds

EACH_KIND = 12  # the slow checks get this many facts of a kind
NORTH = "2C 4C 6D 8D TD QD 3H 9H JH JS"
GIN_IN_HAND = "AS 2S 3S 4S 7C 7D 7H KC KD KH"
OPENED = "South pass, North pass, South draw "


def positions():
    """Ordinary play, then meld-rich hands and the cases, for the facts that play seldom meets."""
    for deal, move in decisions(range(32)):
        yield deal.rewound(len(deal.moves)), move
    rare = [random_deal(seed, moves=12) for seed in range(30)]
    rare += [case(name).deal for name in ("knock-called-gin", "sure-win-passed-up")]
    big = set_up(GIN_IN_HAND, NORTH, "AC", OPENED + "KS, South big-gin", "Rules: big-gin")
    lone = GIN_IN_HAND.replace("4S", "QS")
    lone = set_up(lone, NORTH, "5D", "South take, South discard QS", "Rules: straight")
    for deal in [*rare, big.deal, lone.deal]:
        for at in range(len(deal.moves))[-24:]:
            yield deal.rewound(at), deal.moves[at]


@cache
def stated():
    """Every fact stated in those positions, by kind, with the view and the hidden hand."""
    found, chance = defaultdict(list), random.Random(0)
    for deal, move in positions():
        view, theirs = deal.view(), deal.hands[1 - deal.turn]
        survey, legal = Survey(view), view.legal_moves()
        facts = grade(view, move).facts if move.melds else []
        # Any pair of moves, so that what is covered does not hang on the nets' values.
        some = [club(view), legal[-1], *chance.sample(legal, min(2, len(legal)))]
        some += [one for one in legal if one.kind == "knock"][:1]
        some += [one for one in legal if one.card is not None and threat(survey, one.card)][:2]
        for one, other in permutations({str(one): one for one in some}.values(), 2):
            if one.kind != "big-gin":
                facts += drawbacks(survey, one, other)
            facts += merits(survey, one, other)
        facts += merits(survey, legal[0], None)
        for fact in {repr(fact): fact for fact in facts}.values():
            found[fact.kind].append((view, fact, theirs))
    return found


def test_every_kind_of_fact_is_stated_somewhere_and_is_true():
    unchecked = sorted(set(CLAUSES) - set(stated()))
    assert not unchecked, f"never stated, so never checked: {unchecked}"
    for cases in stated().values():
        for view, fact, theirs in cases[:: max(1, len(cases) // EACH_KIND)]:
            assert holds(view, fact, theirs), (fact, view.hand)


def test_estimates_are_borne_out_by_the_hidden_cards():
    seen = Hindsight()
    for cases in stated().values():
        for view, fact, theirs in cases[:: max(1, len(cases) // 80)]:
            seen.add(view, fact, theirs)
    safe, risky = (sum(column) for column in zip(*seen.risks))
    assert risky > 1.5 * safe > 0
    low = [undercut for chance, undercut in seen.undercuts if chance < 0.15]
    high = [undercut for chance, undercut in seen.undercuts if chance > 0.4]
    assert sum(low) < 0.2 * len(low) and sum(high) > 0.35 * len(high)
    assert sum(seen.blocks) > 0.4 * len(seen.blocks)


def test_the_checks_can_fail():
    deal = set_up("3S 4S 7C 7D 7H 9C KS KH AD 2H", NORTH, "AC", OPENED + "QC").deal
    view, theirs, king = deal.view(), deal.hands[1], CARD["KS"]
    assert holds(view, Fact("thin", card=king, outs=[CARD["KC"], CARD["KD"]]), theirs)
    assert not holds(view, Fact("thin", card=king, outs=[CARD["KC"]]), theirs)
    assert not holds(view, Fact("stray", card=king), theirs)


def test_outs_are_the_unseen_cards_that_fit():
    for deal, _ in decisions(range(2)):
        assert outs(deal.view()) == Truth(deal.view(), [], [], []).outs()


def test_an_out_that_fits_two_groups_counts_for_both():
    survey = advise(case("card-fits-two-groups").deal.view()).survey
    assert survey.waits(CARD["3H"]) == [CARD["4H"]]
    assert survey.waits(CARD["4S"]) == [CARD["4C"], CARD["4H"]]
    assert survey.waits(CARD["5H"]) == [CARD["5C"], CARD["4H"], CARD["5S"]]


def test_a_sure_win_passed_up_is_credited_to_the_knock():
    reasons = [made.reason for made in Review(case("sure-win-passed-up")).finish().decisions]
    wins = [reason for reason in reasons if "the game, whatever" in reason]
    assert wins and all(re.search(r"nocking with the \w+. wins the game", one) for one in wins)


def test_a_knock_with_leftover_points_is_not_called_gin():
    text = Story(case("knock-called-gin")).steps[65].text
    assert "9 leftover points" in text and not re.search(r"(going|goes|for) gin", text)


def test_nobody_waits_for_a_gin_that_they_hold():
    moves = OPENED + "QS, South discard QS, North draw 5C, North discard 5C, South draw 9D"
    record = set_up(GIN_IN_HAND, NORTH, "AC", moves)
    for step in Story(record).steps:
        assert not re.search(r"waiting for|would give South gin|one card from gin", step.text)


@pytest.mark.parametrize("bonus", [0, 1, 8, 80])
def test_any_bonus_reads_well(bonus):
    rules = f"Rules: big-gin gin={bonus} undercut={bonus} big-gin-bonus={bonus}"
    theirs = "5H 6H 7S 8S 9S TD JD QD 4H 3H"
    endings = [
        (GIN_IN_HAND, "QS, South knock QS"),
        (GIN_IN_HAND, "KS, South big-gin"),
        (GIN_IN_HAND, "KS, South discard KS"),
        (GIN_IN_HAND.replace("4S", "2D"), "QS, South knock QS"),
        (GIN_IN_HAND.replace("4S", "2D"), "QS, South discard QS"),
    ]
    for south, moves in endings:
        record = set_up(south, theirs, "AC", OPENED + moves, rules)
        texts = [step.text for step in Story(record).steps]
        texts += [option.reason for option in advise(record.deal.rewound(3).view()).options]
        for text in texts:
            assert not re.search(r"\d-point|\b(only|of) 0\b|\b0 points|\b1 points|\[", text), text
