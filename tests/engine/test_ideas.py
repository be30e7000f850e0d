import pytest

from ginrummy import ideas
from ginrummy.bots.club import club
from ginrummy.ideas import IDEAS, RULES, broken, decide
from ginrummy.rules import read_rules
from ginrummy.words.ideas import NAMES
from ginrummy.words.ideas import RULES as SENTENCES
from support.positions import decisions


def test_every_idea_has_a_name_and_a_rule():
    assert [idea.key for idea in IDEAS] == list(NAMES) == list(SENTENCES)
    assert [idea.number for idea in IDEAS] == list(range(1, len(IDEAS) + 1))
    assert ideas.find(IDEAS[1].key) is IDEAS[1] and ideas.find("nothing") is None


@pytest.mark.parametrize("rules", ["standard", "oklahoma big-gin=yes", "straight"])
def test_the_three_rules_play_as_club(rules):
    for deal in decisions(club, rules, 40, read_rules(rules)):
        view = deal.view()
        assert ideas.player(RULES)(view) == club(view)


@pytest.mark.parametrize("reached", range(RULES, len(IDEAS) + 1))
def test_a_move_is_fair_or_breaks_an_idea_reached(reached):
    keys = [idea.key for idea in IDEAS[:reached]]
    for deal in decisions(ideas.player(reached), reached, 4):
        view = deal.view()
        plan, legal = decide(view, reached), view.legal_moves()
        assert all(move in legal for move in plan.fair)
        for move in legal:
            fault = broken(view, move, reached)
            assert (fault is None) == (move in plan.fair)
            if fault:
                assert fault.move == plan.move and (fault.idea in keys or "gin" in fault.kind)
