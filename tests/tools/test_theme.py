"""Material's documented settings, in our theme. `tests/browser` has those that need a script."""

import pytest
from bs4 import BeautifulSoup

from ginrummy_tools.website import build_site
from support.owner import owners_config


def build(folder, **settings):
    """Returns a function from a page's address to its HTML."""
    assert build_site(folder / "site", owners_config(folder, **settings)) == []
    return lambda page: BeautifulSoup(
        (folder / "site" / page / "index.html").read_text("utf-8"), "html.parser"
    )


def links(page, css):
    return [(link.get_text(strip=True), link["href"]) for link in page.select(css)]


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    return build(
        tmp_path_factory.mktemp("owner"),
        theme={
            "logo": "assets/table.png",
            "features": ["navigation.footer", "content.action.edit"],
        },
        repo_url="https://code.example.org/club",
        repo_name="Our code",
        edit_uri="edit/",
        extra={
            "social": [{"icon": "fontawesome/brands/mastodon", "link": "https://m.example.org/"}],
            "alternate": [{"name": "Deutsch", "link": "/de/", "lang": "de"}],
        },
    )


def test_nav_takes_pages_links_and_sections_of_any_name_and_depth(pages):
    home = pages("")
    assert links(home, ".site-links a") == [
        ("Spielen", "."),
        ("Regeln", "rules/"),
        ("About us", "about/"),
        ("Forum", "https://forum.example.org/"),
    ]
    assert {("About us", "about/"), ("More", "no-toc/")} < set(links(home, ".site-menu a"))
    assert links(home, ".site-nearest") == [("Regeln", "rules/")]
    assert home.select_one(".site-search form")["data-first"] == "rules/"
    assert links(home, ".site-footer a") == [("Für Autoren", "authors/embed/")]
    assert links(pages("about"), ".site-links [aria-current=page]") == [("About us", "./")]
    assert links(pages("no-toc"), ".md-sidebar [aria-current=page]") == [("Deeper", "./")]


def test_the_logo_may_be_a_png_among_the_docs(pages):
    assert pages("about").select_one(".site-brand img")["src"] == "../assets/table.png"


def test_the_repository_social_links_and_languages_are_linked(pages):
    page = pages("rules")
    for place in (".md-header__source a", ".site-menu .md-source"):
        assert links(page, place) == [("Our code", "https://code.example.org/club")]
    assert links(page, "[rel=edit]") == [("", "https://code.example.org/club/edit/rules.md")]
    assert links(page, "footer .md-social a") == [("", "https://m.example.org/")]
    assert links(page, "header .md-select a") == [("Deutsch", "/de/")]


def test_the_footer_leads_to_the_neighbouring_pages_unless_it_is_hidden(pages):
    shown = ".md-footer__inner:not([hidden]) a"
    assert [to for _, to in links(pages("rules"), shown)] == ["..", "../no-toc/"]
    assert links(pages("no-toc"), shown) == []


@pytest.mark.parametrize(
    ("page", "has_navigation", "has_contents"),
    [("about", True, True), ("no-toc", True, False), ("no-nav", False, True)],
)
def test_hide_takes_a_sidebar_away(pages, page, has_navigation, has_contents):
    assert bool(pages(page).select(".md-sidebar--primary")) == has_navigation
    for contents in (".md-sidebar--secondary", ".site-contents"):
        assert bool(pages(page).select(contents)) == has_contents


def test_a_site_builds_without_nav_search_logo_or_rules(tmp_path):
    home = build(
        tmp_path,
        nav=None,
        plugins=["ginrummy"],
        theme={"logo": None, "icon": {"logo": "material/cards"}},
        extra={"rules": "gone.md"},
    )("")
    assert ("About us", "about/") in links(home, ".site-links a")
    assert home.select(".site-brand svg") and not home.select(".site-search")


def test_a_feature_of_a_part_that_we_replace_is_warned_of(tmp_path):
    config = owners_config(tmp_path, theme={"features": ["navigation.top", "toc.integrate"]})
    (warning,) = build_site(tmp_path / "site", config)
    assert "toc.integrate has no effect" in warning
