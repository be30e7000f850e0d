"""Our site turns its pages without loading them, so that a game outlasts a look at the rules."""

import pytest
from selenium.webdriver import Keys

from ginrummy_tools.server import serving
from support.sites import STORED
from support.tab import DESKTOP, PHONE

CARDS = """return [...document.querySelector("gin-table").shadowRoot
    .querySelectorAll("[data-card]")].map((card) => card.dataset.card)"""
TOP = "return Math.round(document.querySelector(arguments[0]).getBoundingClientRect().top)"


def header(tab, name):
    (link,) = [link for link in tab.all(".site-links a") if link.text == name]
    link.click()


def arrive(tab, title):
    tab.wait(lambda: tab.driver.title.startswith(title))
    return tab.ready()


@pytest.mark.every_browser
@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_rules_then_play_returns_to_the_same_game_and_stores_nothing(tab, site, size):
    tab.size(*size).open(site).js("window.samePage = true")
    cards = tab.js(CARDS)
    assert len(cards) >= 11
    header(tab, "Rules")
    arrive(tab, "The rules")
    assert tab.driver.current_url == site + "rules/" and tab.focused().tag_name == "h1"
    felt = "return getComputedStyle(document.querySelector('.gin-example .gin-felt')).color"
    assert tab.js(felt) == "rgb(255, 255, 255)"
    header(tab, "Play")
    assert arrive(tab, "Gin Rummy").js(CARDS) == cards
    header(tab, "Play" if size == DESKTOP else "Rules")
    tab.click(".site-brand")
    assert arrive(tab, "Gin Rummy").js(CARDS) == cards
    tab.click("[data-action=pass]")
    tab.wait(lambda: tab.attribute("data-phase") != "opening")
    assert tab.js("return window.samePage") and tab.js(STORED) == []


def test_a_link_inside_an_element_turns_the_page_too(tab, site):
    tab.open(site).js(
        """const link = Object.assign(document.createElement("a"), arguments[0]);
        document.querySelector("gin-table").shadowRoot.append(link);
        link.click()""",
        {"href": site + "rules/#gin", "target": "_blank"},
    )
    assert arrive(tab, "The rules").find("#gin:target") and len(tab.driver.window_handles) == 1


def test_back_and_forward_restore_the_page_its_place_and_its_focus(tab, site):
    tab.open(site + "glossary/").js("window.samePage = true")
    link = 'article a[href$="rules/#undercut"]'
    tab.js("arguments[0].scrollIntoView({block: 'center'})", tab.find(link))
    place = tab.js(TOP, link)
    tab.click(link)
    arrive(tab, "The rules")
    assert tab.focused() == tab.find("#undercut:target") and 48 <= tab.js(TOP, "#undercut") < 80
    tab.click('.md-nav--secondary [href="#groups"]')
    tab.driver.back()
    tab.wait(lambda: 48 <= tab.js(TOP, "#undercut") < 80)
    tab.driver.back()
    arrive(tab, "Glossary")
    tab.wait(lambda: tab.js(TOP, link) == place)
    assert tab.focused() == tab.find(link)
    tab.driver.forward()
    arrive(tab, "The rules").wait(lambda: 48 <= tab.js(TOP, "#undercut") < 80)
    assert tab.js("return window.samePage")

    tab.reload().driver.back()  # to a page that is no longer in memory
    assert arrive(tab, "Glossary").text("h1").startswith("Glossary")


def test_each_page_that_is_turned_to_gets_its_scripts(tab, site):
    def go(css, title):
        tab.js("arguments[0].click()", tab.find(css))
        arrive(tab, title)

    tab.open(site + "faq/").js("window.samePage = true")
    go('.site-footer [href$="privacy/"]', "Privacy")
    tab.find("[data-gin-offline=off]")
    go('.site-menu [href$="rules/"]', "The rules")
    go('article [href$="chained-layoffs/#lesson"]', "")
    tab.find(".gin-now #lesson")
    step = tab.find(".gin-now").get_attribute("id")
    tab.press(Keys.ARROW_LEFT)
    assert tab.find(".gin-now").get_attribute("id") != step
    go('.gin-onward [href*="open/#"]', "Open a deal")
    assert tab.find("gin-deal[data-state=ready]") and tab.all("[data-card]")
    go(".site-brand", "Gin Rummy")
    assert tab.find("gin-table[data-state=ready]") and tab.js("return window.samePage")
    assert sum("/brython." in url for url in tab.requests()) == 1


def test_a_page_that_cannot_be_fetched_costs_no_game(tab, site_dir):
    with serving(site_dir) as url:
        cards = tab.open(url).js(CARDS)
        tab.cdp("Network.enable")
        tab.cdp("Network.setBlockedURLs", urls=["*/rules/"])
        try:
            header(tab, "Rules")
            tab.wait(lambda: tab.find(".site-failed").is_displayed())
        finally:
            tab.cdp("Network.setBlockedURLs", urls=[])
        assert tab.driver.current_url == url and tab.js(CARDS) == cards
        header(tab, "Rules")
        assert not arrive(tab, "The rules").find(".site-failed").is_displayed()
        tab.open("about:blank").errors()
