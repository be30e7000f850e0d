import random

import pytest

from ginrummy.cards import CODE
from ginrummy.coach import grade
from ginrummy.record import read_record
from ginrummy_widget.navigation import open_screen
from ginrummy_widget.screens.table import guided
from support.cards import UNDERCUT
from support.table import play_deal, table


@pytest.mark.parametrize("seat", [0, 1])
def test_the_same_cards_from_either_seat_leave_the_game_alone(seat):
    page = table(UNDERCUT)
    before = page.screen.markup()
    page.press("more")
    page.press(["replay", "swap"][seat])
    start = read_record(UNDERCUT).deal.rewound(0)
    assert (page.screen.play.deal.deck, page.screen.play.deal.dealer) == (start.deck, start.dealer)
    shown = {tag["data-card"] for tag in page.tags(**{"data-action": "card"})}
    assert shown == {CODE[card] for card in start.hands[seat]}
    assert ["The computer dealt.", "You dealt."][seat] in page.text()
    play_deal(page)
    page.press("resume")
    assert page.screen.markup() == before
    assert (page.events, page.store.visit) == ([], {})


def test_the_guided_deal_teaches_each_idea_in_turn_and_is_won_in_three_turns():
    page = table()
    assert "Never played?" in page.text()
    page.press("guide")
    lessons = []

    def obedient(view):
        lessons.append(page.screen.table.lesson)
        assert grade(view, page.screen.table.lesson_move).grade == "fine"
        return page.screen.table.lesson_move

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
    assert page.tags(href="https://gin.example/learn/")
    page.press("resume", "")
    assert page.store.visit == {"guided": 1} and "Never played?" not in page.text()


def test_the_guided_deal_has_something_true_to_say_after_any_move():
    for seed in range(25):
        page, chance = table(attributes={"coach": "off"}), random.Random(seed)
        page.press("guide")

        def wayward(view, page=page, chance=chance):
            suggested = page.screen.table.lesson_move
            assert any(suggested.same_choice(move) for move in view.legal_moves())
            assert suggested.kind in page.screen.table.lesson.lower().replace("press gin", "knock")
            return chance.choice([suggested, chance.choice(view.legal_moves())])

        play_deal(page, wayward)
        assert "whole game" in page.text()


def test_the_coach_never_faults_a_move_that_the_guide_asked_for(monkeypatch):
    swaps = {"2H": "TH", "TH": "2H", "6S": "QH", "QH": "6S"}  # the knock comes one card from gin
    monkeypatch.setattr(guided, "_DECK", " ".join(swaps.get(c, c) for c in guided._DECK.split()))
    page = table()
    page.press("guide")
    play_deal(page, lambda view: page.screen.table.lesson_move)
    deal = page.screen.play.deal
    assert grade(deal.rewound(len(deal.moves) - 1).view(), deal.moves[-1]).grade != "fine"
    assert page.screen.play.mine.log == []


def test_a_contest_has_no_coach_and_reports_each_move():
    page, heard = table(), []
    deal = read_record(UNDERCUT).deal.rewound(0)
    open_screen(
        page.screen,
        "table.contest",
        deal,
        [],
        "club",
        "Today",
        "See how",
        lambda hands: heard.append(len(deal.moves)),
    )
    assert "Today" in page.text() and "game to" not in page.text()
    assert not page.tags(**{"data-action": "resume"})
    assert "hidden" in page.tags(**{"data-action": "hint"})[0]
    play_deal(page)
    page.screen.key("n")
    assert sorted(set(heard) - {0}) == list(range(1, len(deal.moves) + 1))
    assert deal.result and page.store.visit == {}
    page.press("resume")
    assert len(page.screens) == 1
