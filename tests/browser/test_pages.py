"""Every page of the built site, as a reader meets it."""

import re

import pytest
from selenium.webdriver import Keys

from support.sites import DOCS
from support.tab import DESKTOP, PHONE

PAGES = sorted(
    {"deals/"}
    | {
        re.sub(r"(index)?\.(md|gin)$", "/", path.relative_to(DOCS).as_posix()).replace("//", "/")
        for path in DOCS.rglob("*")
        if path.suffix in (".md", ".gin")
    }
)
STORED = """return (async () => [
  ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...await caches.keys(),
  ...(await indexedDB.databases()).map((each) => each.name),
  ...(await navigator.serviceWorker.getRegistrations()).map((each) => each.scope),
  document.cookie].filter(Boolean))()"""
LIVE = (
    "return !!document.querySelector(':is(gin-table, gin-deal, gin-hand, gin-puzzle):not([lazy])')"
)
TOO_WIDE = "return document.documentElement.scrollWidth > document.documentElement.clientWidth"


@pytest.mark.parametrize("page", PAGES)
def test_a_page_is_accessible_private_and_fits_a_phone(tab, site, page):
    tab.size(*PHONE).open(site + page.lstrip("/"))
    assert tab.all("[data-state=error], .gin-trouble") == []
    assert not tab.js(TOO_WIDE)
    assert tab.axe() == []
    assert tab.size(*DESKTOP).dark().axe() == []
    requests = tab.requests()
    assert [url for url in requests if not url.startswith(site)] == []
    assert any("/brython." in url for url in requests) == tab.js(LIVE)
    assert tab.js(STORED) == []


@pytest.mark.parametrize("heading", ["h1", "h2", "h3"])
def test_a_heading_that_reaches_the_margin_does_not_widen_the_page(tab, site, heading):
    tab.size(*PHONE).open(site + "rules/")
    link = tab.find(f"{heading} > .headerlink")
    # Where a line ends depends on the reader's fonts. This is the worst case in any of them.
    tab.js("arguments[0].parentNode.style.textAlign = 'right'", link)
    assert link.rect["x"] > PHONE[0] - 20
    assert not tab.js(TOO_WIDE)


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_the_whole_table_is_on_the_first_screen(tab, site, size):
    tab.size(*size).open(site)
    box = tab.js("return arguments[0].getBoundingClientRect().toJSON()", tab.find(".gin-felt"))
    assert box["height"] > 400 and box["width"] > 340
    assert box["top"] >= 0 and box["bottom"] <= size[1] and box["right"] <= size[0]
    assert not [url for url in tab.requests() if "search" in url]


def test_the_menu_works_by_keyboard_without_javascript(tab, site):
    tab.size(*PHONE).javascript(False).open(site + "glossary/")
    for _ in range(10):
        tab.press(Keys.TAB)
        if tab.focused().text == "Pages":
            break
    tab.press(Keys.ENTER)
    assert not tab.js(TOO_WIDE)
    tab.press(Keys.TAB, Keys.TAB, Keys.ENTER)
    tab.wait(lambda: tab.driver.current_url == site + "rules/")
    assert "leftover points" in tab.text(".gin-example")


@pytest.mark.parametrize("dark", [False, True])
def test_search_and_the_menu_are_accessible_when_open(tab, site, dark):
    tab.dark(dark).open(site + "privacy/").click(".site-menu summary")
    assert tab.axe("header") == []
    tab.click(".site-menu summary")
    tab.find(".md-search__input").send_keys("deadwood")
    tab.find('.md-search-result__link[href*="glossary/"]')
    tab.wait("return !document.getAnimations().length")
    assert tab.axe("header") == []
    box = tab.find(".md-search__output").rect
    assert box["x"] >= 0 and box["x"] + box["width"] <= DESKTOP[0]
    assert tab.js(STORED) == []


def test_a_play_it_link_sets_the_rules(tab, site):
    tab.open(site + "variations/").click('a[href$="#rules=oklahoma%20spades-double=yes"]')
    tab.wait("return document.querySelector('gin-table[data-state=ready]')")
    assert "House rules" in tab.text(".gin")
    tab.click("[data-action=menu]")
    tab.click("[data-action=rules]")
    assert [box.is_selected() for box in tab.all("[role=dialog] [type=checkbox]")] == [
        True,
        True,
        False,
    ]
