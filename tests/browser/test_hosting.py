"""The plugin in other people's sites, how our own pages load, and the offline copy."""

import shutil

import pytest

from ginrummy_tools import folders
from ginrummy_tools.lab.bench.browser import script
from ginrummy_tools.server import serving
from support.cards import UNDERCUT
from support.sites import MATERIAL, PLAIN, built_site
from support.tab import DESKTOP, PHONE

PAGES = {
    "index.md": "# Notes\n\n[Play](play.md){#play}\n",
    "play.md": (
        f"# Play\n\n[Steps](one.gin){{#steps}} [Home](index.md){{#home}}\n\n"
        f"```gin-table\npace: 0\n```\n\n```gin-deal\n{UNDERCUT}```\n"
    ),
    "one.gin": UNDERCUT,
}
SEARCHED = PLAIN + "plugins: [search, ginrummy]\n"  # the theme's script fails without search
IDS = "markdown_extensions: [attr_list]\n"
KEPT = """return Promise.all([caches.keys(), navigator.serviceWorker.getRegistrations()])
    .then((found) => found.map((each) => each.length))"""


def follow(tab, link):
    tab.js("arguments[0].click()", tab.find(link))


def both_are_ready(tab):
    tab.wait(lambda: len(tab.all("[data-state=ready]")) == 2)
    assert tab.js(
        "return document.querySelector('gin-deal').shadowRoot.querySelector('[data-card]')"
    )


def test_with_instant_navigation(tab, web_root, origin, tmp_path):
    settings = f"site_url: {origin}instant/\n" + MATERIAL.replace(
        "}", ", features: [navigation.instant]}"
    )
    built_site(tmp_path, PAGES, settings + IDS, web_root / "instant")
    tab.open(origin + "instant/").js("window.samePage = true")
    tab.wait(lambda: any("sitemap" in url for url in tab.requests()))
    for _ in range(2):
        follow(tab, "#play")
        both_are_ready(tab)
        follow(tab, "#home")
        tab.wait(lambda: not tab.all("gin-table"))
    follow(tab, "#play")
    follow(tab, "#steps")
    tab.wait("return customElements.get('gin-steps') && document.querySelector('gin-steps')")
    assert tab.js("return window.samePage")
    assert sum("/brython." in url for url in tab.requests()) == 1


def test_with_the_default_theme_and_no_directory_urls(tab, tmp_path):
    with serving(
        built_site(tmp_path, PAGES, SEARCHED + IDS + "use_directory_urls: false\n")
    ) as url:
        both_are_ready(tab.open(url + "play.html"))
        follow(tab, "#steps")
        assert tab.find("gin-steps [data-card]").is_displayed()
        tab.open("about:blank")


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_nothing_shifts_while_the_home_page_loads(tab, site, size):
    watcher = tab.cdp("Page.addScriptToEvaluateOnNewDocument", source=script("first_click"))
    tab.cdp("Emulation.setCPUThrottlingRate", rate=3)  # so that the still table is painted
    try:
        measured = tab.size(*size).open(site).wait("return measured.click && measured")
    finally:
        tab.cdp("Emulation.setCPUThrottlingRate", rate=1)
        tab.cdp("Page.removeScriptToEvaluateOnNewDocument", **watcher)
    assert measured["shift"] == 0


@pytest.mark.parametrize("page", ["rules/", "strategy/", "faq/", "deals/"])
def test_a_page_with_no_live_element_fetches_no_brython(tab, site, page):
    fetched = tab.open(site + page).requests()
    assert fetched and [url for url in fetched if "/brython." in url or "/table." in url] == []


def set_offline_copy(tab, state):
    tab.wait(lambda: tab.attribute("data-gin-offline", "[data-gin-offline]") in ("on", "off"))
    tab.click("[data-gin-offline] button")
    tab.find(f"[data-gin-offline={state}]")


def test_our_site_plays_offline_only_by_choice_and_can_be_removed(tab, site_dir):
    with serving(site_dir) as url:
        tab.open(url).open(url + "privacy/")
        assert tab.js(KEPT) == [0, 0]
        assert tab.cdp("Page.getInstallabilityErrors")["installabilityErrors"] == []
        set_offline_copy(tab, "on")
    tab.cdp("Network.clearBrowserCache")
    tab.open(url).click("[data-action=watch]")
    tab.wait(lambda: tab.attribute("data-phase") == "watching")
    tab.click(".site-links [href$='rules/']")
    tab.find("#layoffs")
    tab.click(".site-search summary")
    tab.press("undercut")
    assert tab.find(".site-search li a")
    assert tab.open(url + "puzzles/").attribute("data-state", "gin-puzzle") == "ready"
    set_offline_copy(tab.open(url + "privacy/"), "off")
    assert tab.js(KEPT) == [0, 0]


def test_a_new_release_replaces_the_kept_one_whole_or_not_at_all(tab, tmp_path):
    def release(name):
        pages = {"index.md": f"# {name}\n\n```gin-offline\n```\n", "note.js": name}
        folders.replace(tmp_path / "host", built_site(tmp_path / name, pages, MATERIAL))

    def seen():
        note = "return fetch('note.js').then((response) => response.text())"
        return [tab.open(url).text("h1").strip(), tab.js(note)]

    def update():
        return tab.js(
            """return navigator.serviceWorker.ready.then((ours) => ours.update()).then((ours) => {
                const worker = ours.installing ?? ours.waiting;
                return worker.state !== "installing" ? worker.state
                    : new Promise((done) => (worker.onstatechange = () => done(worker.state)));
            })"""
        )

    (tmp_path / "host").mkdir()
    release("one")
    with serving(tmp_path / "host") as url:
        set_offline_copy(tab.open(url), "on")
        release("two")
        (tmp_path / "host" / "note.js").write_text("one")  # the host is only half updated
        assert update() == "redundant" and tab.js(KEPT) == [1, 1]
        (tmp_path / "host" / "note.js").write_text("two")
        assert update() == "installed" and seen() == ["one", "one"]
        tab.wait(lambda: tab.open("about:blank") and seen() == ["two", "two"])
        assert tab.js(KEPT) == [1, 1]
        set_offline_copy(tab, "off")
    assert [error for error in tab.errors() if "note.js" not in error] == []


OFFERED = {
    "index.md": "# Notes\n\n```gin-offline\n```\n",
    "rules.md": "# Rules\n",
    "Club night (1) & café.md": "# Club\n",
}


@pytest.fixture(scope="module")
def offered(tmp_path_factory):
    return built_site(tmp_path_factory.mktemp("offered"), OFFERED)


def test_a_copy_that_is_kept_again_is_whole_and_answers_every_spelling(tab, offered):
    with serving(offered) as url:
        tab.open(url)
        for state in ("on", "off", "on"):
            set_offline_copy(tab, state)
    tab.cdp("Network.clearBrowserCache")
    assert tab.open(url + "rules#top").text("h1").strip() == "Rules"
    assert tab.driver.current_url == url + "rules/#top"
    for name in ("Club night (1) & café/", "Club%20night%20%281%29%20%26%20caf%c3%a9"):
        assert tab.open(url + name).text("h1").strip() == "Club"
    set_offline_copy(tab.open(url), "off")


def test_a_copy_is_kept_from_a_host_that_withholds_its_own_settings(tab, tmp_path):
    settings = {"_headers": "/*\n  X-Frame-Options: DENY\n", "_redirects": "/old /\n"}
    host = built_site(tmp_path, OFFERED | settings)
    for name in settings:
        (host / name).unlink()
    with serving(host) as url:
        set_offline_copy(tab.open(url), "on")
        set_offline_copy(tab, "off")


@pytest.mark.parametrize("plugin_stays", [True, False])
def test_a_site_that_stops_offering_the_copy_frees_its_visitors(
    tab, offered, tmp_path, plugin_stays
):
    host = shutil.copytree(offered, tmp_path / "host")
    with serving(host) as url:
        set_offline_copy(tab.open(url), "on")
        (host / "index.html").write_text("<h1>Later</h1>")
        (host / "offline-worker.js").unlink()
        if plugin_stays:
            later = built_site(tmp_path, {"index.md": "# Later\n"}, PLAIN)
            shutil.copy(later / "offline-worker.js", host)
            tab.js(
                "return navigator.serviceWorker.ready.then((ours) => ours.update()).then(() => 0)"
            )
            # So that the next visit does not race with the worker removing itself.
            tab.wait("return navigator.serviceWorker.getRegistration().then((ours) => !ours)")
        tab.wait(lambda: tab.open(url).text("h1").strip() == "Later")
        tab.wait(lambda: tab.js(KEPT) == [0, 0])
    tab.errors()  # files of the old release that were asked for as it went
