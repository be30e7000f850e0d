import random

import pytest

from ginrummy.coach import grade
from ginrummy.record import read_record
from ginrummy_widget.screens.table import guide
from ginrummy_widget.screens.table.practice import open_practice
from support.cards import UNDERCUT, undercut_until
from support.table import make, play_deal, table


@pytest.mark.parametrize("seat", [0, 1])
def test_the_same_cards_from_either_seat_leave_the_game_alone(seat):
    page = table(UNDERCUT)
    before = page.screen.markup()
    page.press("replay", str(seat))
    deal = page.screen.play.deal
    assert deal.hands[0] == read_record(UNDERCUT).deal.rewound(0).hands[seat]
    assert deal.dealer == 1 - seat
    play_deal(page)
    page.press("resume")
    assert page.screen.markup() == before
    assert (page.events, page.memory.visit) == ([], {})


@pytest.mark.parametrize(("card", "verdict"), [("8H", "Not yet."), (None, "that is the best move")])
def test_try_again_judges_the_first_choice(card, verdict):
    page = table(undercut_until(2))
    open_practice(page, read_record(UNDERCUT), 4, 0, True)
    if card:
        page.press("card", card)
    else:
        make(page, page.screen.coaching.advice(page.screen.play).best.move)
    assert verdict in page.text()


def test_the_guided_deal_teaches_each_idea_in_turn_and_is_won_in_three_turns():
    page = table()
    page.press("guide")
    lessons = []

    def obedient(view):
        lessons.append(page.screen.lesson())
        assert grade(view, page.screen.suggested()).grade == "fine"
        return page.screen.suggested()

    play_deal(page, obedient)
    ideas = [
        "groups (melds)",
        "leftover points (deadwood)",
        "Each turn",
        "Keep cards",
        "Draw",
        "knock",
    ]
    assert [idea in lesson for idea, lesson in zip(ideas, lessons, strict=True)] == [True] * 6
    assert "Knock: you score 10" in page.text() and "You score the gap" in page.text()
    page.press("resume", "")
    assert page.memory.visit == {}


def test_the_guided_deal_has_something_true_to_say_after_any_move():
    for seed in range(25):
        page, chance = table(attributes={"coach": "off"}), random.Random(seed)
        page.press("guide")

        def wayward(view, page=page, chance=chance):
            suggested = page.screen.suggested()
            assert any(suggested.same_choice(move) for move in view.legal_moves())
            assert suggested.kind in page.screen.lesson().lower().replace("press gin", "knock")
            return chance.choice([suggested, chance.choice(view.legal_moves())])

        play_deal(page, wayward)
        assert "whole game" in page.text()


def test_the_coach_never_faults_a_move_that_the_guide_asked_for(monkeypatch):
    swaps = {"2H": "TH", "TH": "2H", "6S": "QH", "QH": "6S"}  # the knock comes one card from gin
    monkeypatch.setattr(guide, "_DECK", " ".join(swaps.get(c, c) for c in guide._DECK.split()))
    page = table()
    page.press("guide")
    play_deal(page, lambda view: page.screen.suggested())
    deal = page.screen.play.deal
    assert grade(deal.rewound(len(deal.moves) - 1).view(), deal.moves[-1]).grade != "fine"
    assert page.screen.coaching.log == []
