"""The course, the score pad and the rules card, in a real browser."""

import base64

import pytest

from support.tab import PHONE

EVERY_RULE = "oklahoma,big-gin=yes,spades-double,last-discard,ace-knocks,knock=7,shutout=total"


def printed_pages(tab, **paper):
    return base64.b64decode(tab.cdp("Page.printToPDF", **paper)["data"]).count(b"/Type /Page\n")


def live(tab, css):
    """The page's own drawing of an element comes before the running one."""
    tab.find(css)
    return tab.all(css)[-1]


@pytest.mark.every_browser
def test_the_first_lesson_is_finished_on_a_phone_and_ticked_in_the_list(tab, site):
    tab.size(*PHONE, touch=True).open(site + "learn/")
    live(tab, ".gin-go").click()
    tab.wait("return document.querySelector('gin-table')?.dataset.state === 'ready'")
    tab.tap("[data-action=pick][data-card='8C']")
    first = tab.find("gin-exercise[data-state=ready]").shadow_root
    for control in ("[data-card='8D']", "[data-card='8S']", "[data-action=check]"):
        first.find_element("css selector", control).click()
    assert "Three eights" in tab.text(".gin-reply")
    for control in ("[data-action=take]", "[data-action=knock]:enabled"):
        tab.click(control)
    tab.click(".gin-table [data-zone=hand] [data-card='2S']")
    tab.wait(lambda: "Lesson finished" in live(tab, ".gin-lessons").text)
    assert tab.axe() == []
    tab.click("[data-action=go-on]")
    tab.wait(lambda: tab.in_view(live(tab, ".gin-go")))
    live(tab, ".gin-going-on a:not(.gin-go)").click()
    tab.wait(lambda: tab.all(".gin-parts .gin-ticked"))
    assert live(tab, ".gin-go").text == "Next: Counting"
    assert tab.js("return localStorage.length") == 0


@pytest.mark.every_browser
def test_a_score_pad_outlives_a_reload_with_nothing_kept(tab, site):
    tab.open(site + "score/").find("[name=name-0]").send_keys("Ann Lee")
    tab.click("[data-key='who:0']")
    tab.find("[name=count-0]").send_keys("4")
    tab.find("[name=count-1]").send_keys("34")
    tab.click("[data-action=write]")
    assert tab.axe() == []
    assert "Ann Lee" in tab.reload().text("thead") and "+30" in tab.text("tbody")
    assert tab.js("return localStorage.length") == 0
    assert not tab.is_chromium or printed_pages(tab) == 1


@pytest.mark.every_browser
@pytest.mark.parametrize("paper", [{}, {"paperWidth": 8.27, "paperHeight": 11.69}])
def test_the_rules_card_prints_on_one_page_with_every_rule(tab, site, paper):
    tab.open(f"{site}rules-card/#rules={EVERY_RULE}")
    assert "An ace allows 1" in live(tab, ".gin-leaf").text
    assert not tab.is_chromium or printed_pages(tab, **paper) == 1
