"""What makes the home page quick to start must change nothing else about it."""

import pytest

from ginrummy_tools.bundle import eager
from ginrummy_tools.lab.bench.first_calls import first_calls
from support.tab import DESKTOP, PHONE

LOOKS = """
const names = `display position visibility opacity overflow box-sizing width margin padding
  border border-radius box-shadow background color font text-align text-decoration list-style
  content clip-path transform z-index`.split(/\\s+/);
return [...document.querySelectorAll("html, body, body :not(script, noscript)")]
  .flatMap((node) => ["", "::before", "::after"].map((part) => {
    const style = getComputedStyle(node, part);
    if (part && style.content === "none") return "";
    return node.localName + part + names.map((name) => style.getPropertyValue(name));
  }))"""
WHOLE_SHEETS = """
return Promise.all([...document.querySelectorAll("[data-abridges]")].map((share) =>
  new Promise((onload) => share.replaceWith(Object.assign(document.createElement("link"),
    { rel: "stylesheet", href: share.dataset.abridges, onload }))))).then((all) => all.length)"""


@pytest.mark.parametrize(("size", "dark"), [(PHONE, True), (DESKTOP, False)])
def test_the_home_page_fetches_no_styles_and_looks_as_it_would_with_them(tab, site, size, dark):
    tab.size(*size).dark(dark).open(site)
    assert not [address for address in tab.requests() if address.endswith(".css")]
    tab.click(".site-search summary")
    tab.press("knock")
    tab.find(".site-search li mark")
    abridged = tab.js(LOOKS)
    assert tab.js(WHOLE_SHEETS) == 2
    assert tab.js(LOOKS) == abridged


@pytest.mark.parametrize(("entrance", "page"), [("", "glossary/"), ("privacy/", "")])
def test_a_page_turned_to_or_from_home_looks_as_it_does_when_loaded(tab, site, entrance, page):
    loaded = tab.open(site + page).js(LOOKS)
    tab.open(site + entrance).js(
        """window.left = document.body;
        left.appendChild(Object.assign(document.createElement("a"), arguments[0])).click()""",
        {"href": site + page},
    )
    tab.wait("return document.body !== left")
    tab.ready().js("document.activeElement.blur()")
    assert tab.js(LOOKS) == loaded


def test_the_list_of_functions_to_compile_early_is_up_to_date(fresh_tab, site, site_dir):
    fresh_tab.media(prefers_reduced_motion="")
    called, listed = first_calls(fresh_tab.driver, site, site_dir), eager.listed()
    assert len(called & listed) > 0.85 * len(called | listed), "run `make eager`"
