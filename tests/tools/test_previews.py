"""What a chat shows for a link."""

import re
from html import unescape
from io import BytesIO

import pytest
from PIL import Image

from ginrummy.typed import read_cards
from ginrummy_tools.pages import pictures, previews
from support.cards import UNDERCUT
from support.sites import PLAIN, built_site

BLACK = read_cards("AS 2S 3S 5C 7C 9C JC KC QS 9S")
RED = read_cards("AH 2H 3H 5D 7D 9D JD KD QH 9H")


def properties(path):
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', path.read_text("utf-8"))
    return {name: unescape(value) for name, value in found}


def test_each_of_our_pages_has_a_title_a_description_and_a_picture(site_dir):
    for page in site_dir.rglob("index.html"):
        found = properties(page)
        assert found["title"] and "#" not in found["title"] and len(found["description"]) > 20, page
        with Image.open(page.parent / found["image"]) as picture:
            assert picture.size == (int(found["image:width"]), int(found["image:height"]))
    assert properties(site_dir / "rules/index.html")["title"] == "The rules of Gin Rummy"


def test_in_another_site_only_records_get_one_and_it_shows_their_hand(tmp_path):
    record = re.sub(r"Title:.*", 'Title: "Ann" & <Ben>', UNDERCUT)
    pages = {"index.md": "# Notes\n", "one.gin": record}
    site = built_site(tmp_path, pages, PLAIN + "site_url: https://example.org/club\n")
    assert properties(site / "index.html") == {}
    found = properties(site / "one/index.html")
    assert (found["title"], found["url"]) == ('"Ann" & <Ben>', "https://example.org/club/one/")
    shown = (site / found["image"].removeprefix("https://example.org/club/")).read_bytes()
    html = (site / "one/index.html").read_text("utf-8")
    lesson = html[html.index('id="lesson"') :].split("gin-links")[0]
    hands = [re.findall(r'data-card="(..)"', part) for part in lesson.split('class="gin-hand"')[1:]]
    held = [sorted(read_cards(" ".join(hand[:size]))) for hand in hands for size in (10, 11)]
    assert shown in [pictures.picture(found["title"], "Club notes", cards) for cards in held]


def test_a_picture_has_the_colours_of_its_cards():
    def is_red(cards):
        colours = Image.open(BytesIO(pictures.picture("", "", cards))).convert("RGB").getcolors()
        return any(red > 150 and green < 60 for _, (red, green, _) in colours)

    assert is_red(RED) and not is_red(BLACK)


def test_a_title_is_left_out_sooner_than_drawn_as_boxes():
    bare = pictures.picture("", "Site", RED)
    assert (
        pictures.picture("金拉米", "Site", RED) == bare != pictures.picture("W" * 99, "Site", RED)
    )


def test_a_title_s_accents_are_drawn_however_they_were_typed():
    titles = ["", "Zoe", "Zoë", "Łódź – 2", "Παρτίδα", "Партия"]
    drawn = {title: pictures.picture(title, "Site", RED) for title in titles}
    assert len(set(drawn.values())) == len(titles)
    assert pictures.picture("Zoe\u0308", "Site", RED) == drawn["Zoë"]


def test_a_picture_is_drawn_once_unless_its_entry_is_torn(tmp_path, monkeypatch):
    monkeypatch.setenv("GINRUMMY_CACHE", str(tmp_path / "cache"))

    def written():
        return (tmp_path / previews.write_picture(tmp_path, "One", "Site", RED)).read_bytes()

    first = written()
    with monkeypatch.context() as patched:
        patched.setattr(pictures, "picture", lambda *_: pytest.fail("it was drawn again"))
        assert written() == first
    (entry,) = (tmp_path / "cache").iterdir()
    entry.write_bytes(entry.read_bytes()[:500])
    assert written() == first


@pytest.mark.parametrize(
    "html",
    [
        '<p class="gin-notice">Ours</p><p>Ann &amp; <b>Ben</b></p><p>Later</p>',
        '<!-- <p>A draft</p> --><P title="a > b">Ann &amp;\n Ben</P>',
        '<script>"<p>Code</p>"</script><p>Ann &amp; Ben<a href="#" class="headerlink">#</a></p>',
    ],
)
def test_the_description_is_the_first_paragraph_that_a_reader_sees(html):
    assert previews.first_text("p", html) == "Ann & Ben"
