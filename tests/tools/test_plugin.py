import re
import subprocess
import sys
import time
from html import unescape
from urllib.request import urlopen

import pytest

from ginrummy.errors import GinError
from support.cards import UNDERCUT
from support.ports import free_port
from support.sites import MATERIAL, PLAIN, built_site, write_site

HAND = "```gin-hand\nAS 2S 3S 7H 7D 7C 9D TD KC QH\n```\n"
TITLED = re.sub(r"(?m)^Title:.*\n", "", UNDERCUT).replace(
    "\n", "\nTitle: <b>Bold</b> & {{ x }}\n", 1
)
PAGES = {
    "index.md": "# Notes\n\nSee [the deal](games/one.gin), and [play](table.md#rules=classic).\n",
    "table.md": '# Table\n\n```gin-table level="club"\nrules: oklahoma\npace: fast\n```\n',
    "hand.md": f"# Hand\n\n{HAND}\n!!! note\n\n    " + HAND.replace("\n", "\n    "),
    "quoted.md": f"# Quoted\n\n````markdown\n{HAND}```gin-table\n```\n````\n\n`<gin-table>`\n",
    "games/live.md": f"```gin-deal\nfile: one.gin\nstep: 2\n```\n\n~~~gin-deal\n{TITLED}~~~\n",
    "games/one.gin": TITLED,
}
ADMONITIONS = "markdown_extensions: [admonition]\n"


@pytest.fixture(scope="module", params=[MATERIAL, PLAIN + "use_directory_urls: false\n"])
def read(request, tmp_path_factory):
    site = built_site(tmp_path_factory.mktemp("notes"), PAGES, request.param + ADMONITIONS)

    def page(name):
        """Its HTML, once every file of ours that it names is known to exist."""
        path = site / f"{name}.html"
        path = path if path.exists() else site / name / "index.html"
        html = path.read_text("utf-8")
        for url in re.findall(r'(?:src|href)="([^"]*assets/gin/[^"?]*)', html):
            assert (path.parent / url).is_file(), url
        return html

    return page


def test_a_page_gets_only_the_files_that_it_needs(read):
    assert "gin.js" in read("table") and "/brython." in read("table")
    assert "gin/page." in read("hand") and "gin.js" not in read("hand")
    assert "stepper." in read("games/one") and "/brython." not in read("games/one")
    assert "assets/gin" not in read("index") + read("quoted")
    assert "manifest" not in read("index")


def test_options_become_attributes_and_a_notice_stands_in_without_javascript(read):
    assert '<gin-table level="club" rules="oklahoma" pace="fast" ' in read("table")
    assert re.search(r"needs JavaScript.*>the rules of Gin Rummy</a>", read("table"))


def test_fences_are_drawn_inside_other_blocks_but_not_inside_code(read):
    assert read("hand").count('class="gin-block"') == 2
    assert re.search(r'class="admonition-title">Note</p>\s*<div class="gin-block">', read("hand"))
    assert "```gin-hand" in read("quoted")


def test_a_record_reaches_the_element_whole_from_a_file_or_the_fence(read):
    records = re.findall(r'<gin-deal[^>]* record="([^"]*)"', read("games/live"))
    assert [unescape(record) for record in records] == [TITLED.strip()] * 2


def test_a_gin_file_is_a_page_with_an_index_and_its_title_stays_text(read):
    assert re.search(r'href="games/one(/|\.html)">the deal', read("index"))
    assert re.search(r'href="one(/|\.html)"', read("games/index"))
    assert "&lt;b&gt;Bold&lt;/b&gt; &amp; {{ x }}</h1>" in read("games/one")
    assert not any("<b>Bold" in read(name) for name in ("index", "games/index", "games/one"))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.md", "---\nx: 1\n---\n\n```gin-table\n\nlevel: best\n```", "line 7: gin-table: level"),
        ("a.md", "```gin-table\n```\n\n```gin-table\nrules: odd\n```", 'line 5: .*"odd"'),
        ("a.md", "```gin-table levle=club\n```", 'line 1: gin-table: there is no option "levle"'),
        ("a.md", '```gin-table level="club\n```', "lacks its closing quote"),
        ("a.md", "```gin-table\npace: soon\n```", 'pace must be .*"soon"'),
        ("a.md", "```gin-table\nclub\n```", '"club" is neither'),
        ("a.md", "```gin-tabel\n```", "gin-tabel: the fences are .*gin-table"),
        ("a.md", "```gin-table\n", "never closed"),
        ("a.md", "```gin-deal\nfile: lost.gin\n```", 'line 2: gin-deal: cannot read "lost.gin"'),
        ("a.md", "```gin-deal\nstep: 1\nGin record 1\nDealer: West\n```", "line 4: gin-deal"),
        ("a.md", "```gin-deal\nlink: 1abc\n```", "holds no deal"),
        ("a.md", "```gin-hand\nAS 2S 1X\n```", 'gin-hand: .*"1X"'),
        ("b/bad.gin", "Gin record 1\nDealer: West\n", "line 2: "),
    ],
)
def test_a_mistake_fails_the_build_with_its_page_and_cause(tmp_path, name, text, message):
    with pytest.raises(GinError, match=f"^{name}.*{message}"):
        built_site(tmp_path, {name: text}, PLAIN)


def test_live_reload_draws_an_edited_page_and_a_new_record(tmp_path):
    config, port = write_site(tmp_path, {"index.md": "# Notes\n"}, PLAIN), free_port()
    serve = ["mkdocs", "serve", "--livereload", "-f", str(config), "-a", f"127.0.0.1:{port}"]

    def wait_for(path, text):
        deadline = time.monotonic() + 40
        while time.monotonic() < deadline:
            try:
                if text in urlopen(f"http://127.0.0.1:{port}/{path}", timeout=5).read().decode():
                    return
            except OSError:
                pass
            time.sleep(0.1)
        pytest.fail(f"{path} never held {text}")

    with subprocess.Popen([sys.executable, "-m", *serve], stderr=subprocess.DEVNULL) as server:
        try:
            wait_for("", "Notes")
            write_site(tmp_path, {"index.md": "```gin-table\n```", "one.gin": UNDERCUT}, PLAIN)
            wait_for("", "<gin-table ")
            wait_for("one/", "stepper.")
            wait_for("assets/gin/gin.js", "customElements")
        finally:
            server.terminate()
