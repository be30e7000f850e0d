"""Material's script in our theme: what it must do for an owner, and must not do to a player."""

import shutil
import threading
from pathlib import Path

import material
import pytest
from selenium.webdriver import ActionChains, Keys

from ginrummy_tools import server
from ginrummy_tools.website import build_site
from support.owner import owners_config
from support.tab import DESKTOP, PHONE

STARTED = "return !!window.document$"
PALETTE = [
    {"scheme": "default", "toggle": {"icon": "material/brightness-7", "name": "Go dark"}},
    {"scheme": "slate", "toggle": {"icon": "material/brightness-4", "name": "Go light"}},
]
HALF_SHOWN = """const row = document.querySelector(".site-links").getBoundingClientRect();
return [...document.querySelectorAll(".site-links a")].filter((link) => {
  const box = link.getBoundingClientRect();
  return box.width && box.top < row.bottom - 1 && box.left < row.left - 1;
}).map((link) => link.text)"""
PAPER, NIGHT, FELT = "rgb(253, 251, 245)", "rgb(19, 25, 23)", "rgb(17, 64, 44)"


def style(tab, css, name="backgroundColor"):
    return tab.js("return getComputedStyle(arguments[0])[arguments[1]]", tab.find(css), name)


@pytest.fixture(scope="module")
def owners(tmp_path_factory, web_root, origin):
    config = owners_config(
        tmp_path_factory.mktemp("owner"),
        theme={"palette": PALETTE, "features": ["navigation.top", "navigation.instant"]},
        site_url=origin + "owner/",
        repo_url=origin + "code/",
        extra={"alternate": [{"name": "English", "link": "/owner/", "lang": "en"}]},
        extra_javascript=["counter.js"],
    )
    build_site(web_root / "owner", config, strict=True)
    return origin + "owner/"


def test_the_palette_toggle_rules_the_page_and_the_cards_whatever_the_system_says(tab, owners):
    tab.dark().open(owners)
    assert (style(tab, "body"), style(tab, "header")) == (PAPER, FELT)
    assert style(tab, ".gin", "colorScheme") == "light"
    tab.click("label[title='Go dark']")
    tab.wait(lambda: style(tab, "body") == NIGHT)
    assert style(tab, ".gin", "colorScheme") == "dark"
    tab.dark(False).open(owners + "about/")
    assert style(tab, "body") == NIGHT and tab.find("label[title='Go light']").is_displayed()


def test_a_palettes_own_colour_is_used(tab, tmp_path, web_root, origin):
    config = owners_config(tmp_path, theme={"palette": {"primary": "black", "scheme": "slate"}})
    build_site(web_root / "black", config, strict=True)
    tab.open(origin + "black/about/")
    assert (style(tab, "body"), style(tab, "header")) == (NIGHT, "rgb(20, 21, 26)")


def test_the_button_back_to_the_top_comes_on_scrolling_up(tab, owners):
    tab.open(owners + "about/").js("scrollTo(0, 2000)")
    tab.wait(lambda: tab.js("scrollBy(0, -10); return !document.querySelector('.md-top').hidden"))
    tab.click(".md-top")
    tab.wait("return scrollY === 0")


def test_an_owners_script_hears_of_each_page_and_the_header_follows(tab, owners):
    tab.open(owners + "about/").wait("return window.pages === 1")
    tab.wait(lambda: any("sitemap" in url for url in tab.requests()))
    tab.click(".site-links [href$='rules/']")
    tab.wait("return window.pages === 2")
    assert tab.text(".site-links [aria-current]") == "Regeln"


@pytest.mark.parametrize("size", [PHONE, (820, 720), DESKTOP])
def test_all_of_an_owners_controls_fit_the_header(tab, owners, size):
    tab.size(*size).open(owners)
    controls = ".site-brand, header summary, .md-header__option, .md-header__source"
    boxes = [control.rect for control in tab.all(controls) if control.is_displayed()]
    edges = [edge for box in boxes for edge in (box["x"], box["x"] + box["width"] - 1)]
    assert len(boxes) >= 5 and edges == sorted(edges) and edges[-1] <= size[0]
    assert tab.js(HALF_SHOWN) == []
    tab.click(".md-select button")
    languages = tab.find(".md-select__inner").rect
    assert languages["x"] + languages["width"] <= size[0]


@pytest.mark.parametrize("page", ["", "rules/", "score/", "deals/open/", "deals/undercut/"])
def test_materials_keys_never_leave_a_page_that_has_an_element(tab, site, page):
    tab.open(site + page).wait(STARTED)
    # Material acts on whatever its own stream of keys gives it.
    tab.js("window.heard = []; keyboard$.subscribe((key) => heard.push(key.type))")
    tab.press("x")
    for control in ("body", ".site-brand", ".gin button:enabled"):
        tab.js("arguments[0].focus()", tab.find(control))
        tab.press("n", "p", ",", ".", "s", "f", "/")
        ActionChains(tab.driver).key_down(Keys.ALT).send_keys("n").key_up(Keys.ALT).perform()
    heard = tab.js("return window.heard")
    assert "x" in heard and not {"n", "p", ",", "."} & set(heard)
    assert tab.all(".md-toggle:checked, .site-drop[open]") == []


def test_materials_keys_turn_a_page_of_text(tab, site):
    following = tab.open(site + "glossary/").find("link[rel=next]").get_attribute("href")
    tab.press("n")
    tab.wait(lambda: tab.driver.current_url == following)


def test_the_table_does_not_wait_for_materials_script(tab, site_dir, monkeypatch):
    let_through, send_head = threading.Event(), server._Handler.send_head

    def holding_it_back(handler):
        if "/javascripts/bundle." in handler.path:
            let_through.wait()
        return send_head(handler)

    monkeypatch.setattr(server._Handler, "send_head", holding_it_back)
    with server.serving(site_dir) as url:
        # In a frame, since WebDriver would wait for a page to finish loading.
        tab.open(url + "assets/gin/LICENCE-brython.txt")
        try:
            tab.js("document.body.innerHTML = '<iframe src=/ width=900 height=700></iframe>'")
            tab.wait("return !!frames[0].document.querySelector('gin-table[data-state=ready]')")
            assert tab.js("return frames[0].document.readyState") == "loading"
        finally:
            let_through.set()
        tab.open("about:blank")


def test_code_has_a_button_to_copy_it(tab, site):
    tab.open(site + "authors/embed/").click("pre [data-md-type=copy]")
    tab.wait(lambda: "Copied" in tab.text(".md-dialog"))


# What a player might type, and the sections that answer it.
QUERIES = {
    "lay off": "rules/#layoffs glossary/#laying-off",
    "layoff": "rules/#layoffs glossary/#laying-off",
    "undercut": "rules/#undercut glossary/#undercut faq/#undercut",
    "deadwood": "rules/#points glossary/#deadwood glossary/#leftover-points",
    "meld": "rules/#groups glossary/#meld glossary/#group",
    "run": "rules/#groups glossary/#run",
    "knock": "rules/#knocking rules/#knock glossary/#knock",
    "gin": "rules/#gin glossary/#gin",
    "big gin": "variations/#big-gin glossary/#big-gin",
    "scoring": "rules/#scoring glossary/#score",
    "box bonus": "glossary/#box-bonus rules/#game",
    "oklahoma": "variations/#oklahoma glossary/#oklahoma",
    "hollywood": "variations/#hollywood",
    "misdeal": "rulings/#misdeal",
    "schneider": "glossary/#shutout variations/#shutout",
    "ace high": "faq/#aces rules/#groups",
    "rigged": "faq/#rigged",
    "keyboard": "table/#keys",
    "offline": "privacy/#offline faq/#saved",
    "who deals first": "rulings/#first-dealer rules/#deal",
    "when can i knock": "rules/#knocking glossary/#knock faq/#cannot-knock",
    "what is a meld": "rules/#groups glossary/#meld glossary/#group",
    "how many cards": "rules/#deal",
    "cards run out": "rules/#void faq/#void glossary/#void-deal",
}
MATERIALS_SEARCH = """
const [site, worker, queries] = [arguments[0], new Worker(arguments[1]), arguments[2]];
const ask = (type, data) => new Promise((done) => {
  worker.onmessage = (answer) => done(answer.data.data);
  worker.postMessage({ type, data });
});
return (async () => {
  const index = await (await fetch(site + "search/search_index.json")).json();
  await ask(0, { ...index, options: { suggest: false } });
  const found = [];
  // It groups its results by page. Each page counts as one result: its best section.
  for (const query of queries) found.push((await ask(2, query)).items.map((page) =>
    (page.find((one) => one.location.includes("#")) ?? page[0]).location));
  return found;
})()"""
OUR_SEARCH = """
const [site, queries] = arguments, form = document.querySelector(".site-search form");
return (async () => {
  const found = [];
  for (const query of queries) {
    form.elements[0].value = query;
    await form.elements[0].oninput();
    found.push([...form.querySelectorAll("a")].map((link) => link.href.slice(site.length)));
  }
  return found;
})()"""


def test_our_search_ranks_better_than_materials(tab, site, web_root, origin):
    """Which is why the theme has its own."""
    (worker,) = Path(material.__file__).parent.glob("templates/assets/javascripts/workers/*.js")
    shutil.copy(worker, web_root / "materials-search.js")
    tab.open(site + "faq/").click(".site-search summary")
    tab.wait("return !!document.querySelector('.site-search input').oninput")
    ours = tab.js(OUR_SEARCH, site, list(QUERIES))
    theirs = tab.js(MATERIALS_SEARCH, site, origin + "materials-search.js", list(QUERIES))

    def answered(results, within):
        pairs = zip(results, QUERIES.values())
        return sum(any(one in right.split() for one in found[:within]) for found, right in pairs)

    for within in (1, 3):
        counts = answered(ours, within), answered(theirs, within)
        print(f"of {len(QUERIES)}, within the first {within}: ours and Material's", counts)
        assert counts[0] > counts[1] > 0
