"""Puzzles and exercises, as people use them."""

from selenium.webdriver import Keys

from ginrummy.cards import CODE
from ginrummy.coach import advise
from ginrummy.puzzles import PUZZLES
from support.tab import PHONE

PUZZLE = next(puzzle for puzzle in PUZZLES if puzzle.theme == "discard")


def card(option):
    return f"[data-zone=hand] [data-card='{CODE[option.move.card]}']"


def test_a_puzzle_is_failed_then_solved_by_keyboard(tab, site):
    options = advise(PUZZLE.record.deal.view()).options
    tab.open(f"{site}puzzles/#{PUZZLE.link}").find(card(options[-1])).send_keys(Keys.ENTER)
    assert tab.text(".gin-reply").startswith("Not the best")
    assert len(tab.all(".gin-reply > p")) == 3 and tab.focused() == tab.find(card(options[-1]))
    for _ in range(11):
        if tab.focused() != tab.find(card(options[0])):
            tab.press(Keys.ARROW_RIGHT)
    tab.press(Keys.ENTER)
    assert tab.text(".gin-reply").startswith("Right")
    tab.find(".gin-reply [data-action=next-puzzle]").send_keys(Keys.ENTER)
    assert tab.all(".gin-reply") == [] and tab.focused() == tab.find(".gin-ask")
    assert PUZZLE.link not in tab.driver.current_url


def test_on_a_phone_the_verdict_comes_into_view_below_the_hand(tab, site):
    worst = card(advise(PUZZLE.record.deal.view()).options[-1])
    tab.size(360, 640, touch=True).open(f"{site}puzzles/#{PUZZLE.link}").tap(worst)
    seen = (
        "const {top, bottom} = arguments[0].getBoundingClientRect();"
        "return top >= 0 && bottom <= innerHeight"
    )
    tab.wait(lambda: tab.js(seen, tab.find(".gin-reply")))
    assert tab.js(seen, tab.find(worst))


def test_a_link_on_the_page_changes_the_theme(tab, site):
    tab.open(site + "puzzles/").click("a[href$='#theme=knock']")
    tab.find("[data-action=knock]")
    assert tab.find("[name=theme]").get_property("value") == "knock"


def test_an_exercise_loads_brython_only_when_used_and_does_not_move(tab, site):
    tab.size(*PHONE).open(site + "rules/")
    assert not [name for name in tab.requests() if "brython" in name]
    exercise = tab.find("gin-puzzle[ask=groups]")
    before = exercise.size
    tab.click("gin-puzzle[ask=groups] [data-action=pick]")
    picked = tab.find("[data-action=pick][aria-pressed=true]")
    assert tab.focused() == picked and exercise.size == before


def test_axe_finds_nothing_and_cards_are_large_enough_to_tap(embed, tab):
    knock, take = (next(p for p in PUZZLES if p.theme == theme) for theme in ("knock", "take"))
    screens = (
        f'<gin-puzzle puzzle="{take.id}"></gin-puzzle><gin-puzzle puzzle="{knock.id}"></gin-puzzle>'
        '<gin-puzzle cards="7S 8S 9S 7H 7D AC 2D KH QH 3C"></gin-puzzle>'
        '<gin-puzzle theme="safe"></gin-puzzle>'
    )
    for dark in (False, True):
        tab.size(*PHONE).dark(dark)
        embed(screens)
        for action in ("take", "choose", "pick", "check"):
            tab.click(f"[data-action={action}]")
        assert len(tab.all(".gin-reply")) == 3 and tab.axe() == []
        assert min(one.size["width"] for one in tab.all("button[data-card]")) >= 44
        assert tab.js("return document.documentElement.scrollWidth") <= PHONE[0]
