"""Other people's themes and site generators, as their visitors meet them."""

import re
import shutil
import subprocess
import sys

import pytest

from ginrummy_tools.server import serving
from support.cards import UNDERCUT
from support.sites import DOCS, PLAIN, built_site

GUIDE = (DOCS / "authors/markdown.md").read_text("utf-8")
NOTES = """# Notes

Throw the K♣.

```gin-hand
AS 2S 3S 7H 7D 7C 9D TD JD 4C KC
```

```gin-showdown
knocker: AS 2S 3S 7H 7D 7C 9D TD JD 4C
defender: 4S 5S KC KD KH 2H 3H 4H AD 8C
```

```gin-deal
file: one.gin
```

```gin-puzzle
theme: safe
```

```gin-table
```
"""
PALETTES = """theme:
  name: material
  font: false
  palette:
    - {scheme: default, toggle: {icon: material/brightness-7, name: Dark}}
    - {scheme: slate, toggle: {icon: material/brightness-4, name: Light}}
"""
IS_DARK = """const pen = document.createElement("canvas").getContext("2d");
    pen.fillStyle = getComputedStyle(arguments[0]).backgroundColor;
    pen.fillRect(0, 0, 1, 1);
    return pen.getImageData(0, 0, 1, 1).data[1] < 128"""


def snippet(language):
    return re.search(rf"(?s)```{language}\n(.*?)```", GUIDE)[1]


def everything_works(tab):
    assert len(tab.all("[data-state=ready]")) == 2 and len(tab.all(".gin-example")) == 2
    assert tab.find("p .gin-chip").accessible_name == "king of clubs"
    card = tab.find(".gin-example .gin-card").rect
    assert 30 < card["width"] < card["height"]
    tab.js("arguments[0].click()", tab.find("gin-puzzle button:enabled"))
    tab.wait(lambda: tab.attribute("data-state", "gin-puzzle") == "ready")


def test_under_zensical(tab, bundle_dir, tmp_path):
    def build():
        command = [sys.executable, "-m", "zensical", "build", "--strict"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    shutil.copytree(bundle_dir, tmp_path / "docs/assets/gin")
    (tmp_path / "docs/club").mkdir()
    (tmp_path / "docs/index.md").write_text("# Home\n")
    (tmp_path / "docs/club/notes.md").write_text(NOTES, "utf-8")
    (tmp_path / "docs/club/one.gin").write_text(UNDERCUT, "utf-8")
    (tmp_path / "zensical.toml").write_text(snippet("toml") + "[project.theme]\nfont = false\n")
    built = build()
    assert built.returncode == 0, built.stdout + built.stderr
    with serving(tmp_path / "site") as url:
        everything_works(tab.open(url + "club/notes/"))
        tab.open("about:blank")

    (tmp_path / "docs/index.md").write_text("---\na: 1\n---\n```gin-table\nlevel: best\n```\n")
    built = build()
    assert built.returncode and "index.md, line 5: gin-table: level" in built.stdout + built.stderr


def test_from_markdown_alone(tab, bundle_dir, tmp_path, monkeypatch):
    shutil.copytree(bundle_dir, tmp_path / "gin")
    (tmp_path / "notes.md").write_text(NOTES, "utf-8")
    (tmp_path / "one.gin").write_text(UNDERCUT, "utf-8")
    monkeypatch.chdir(tmp_path)
    exec(snippet("python"), {})
    with serving(tmp_path) as url:
        everything_works(tab.open(url + "notes.html"))
        tab.open("about:blank")


@pytest.mark.parametrize(
    ("settings", "dark"),
    [
        (PALETTES, False),
        (PLAIN.replace("}", ", color_mode: dark}") + "plugins: [search, ginrummy]\n", True),
    ],
    ids=["material", "mkdocs"],
)
def test_cards_and_text_follow_the_site_s_theme_and_not_the_system_s(tab, tmp_path, settings, dark):
    def follows(dark):
        assert [fault for fault in tab.axe("gin-steps") if "contrast" in fault] == []
        assert tab.js(IS_DARK, tab.find(".gin-about")) == dark

    pages = {"index.md": "```gin-table\n```", "one.gin": UNDERCUT}
    with serving(built_site(tmp_path, pages, settings)) as url:
        tab.dark(not dark).open(url + "one/")
        follows(dark)
        if settings == PALETTES:
            tab.dark(False).click("label[title=Dark]")
            tab.wait("return document.body.dataset.mdColorScheme == 'slate'")
            tab.wait("return !document.getAnimations().length")
            follows(dark := True)
        assert tab.js(IS_DARK, tab.open(url).find(".gin-panel")) == dark
        tab.js("localStorage.clear()")
        tab.open("about:blank")
    # That theme's own script stumbles without highlight.js, which it would fetch from elsewhere.
    assert [error for error in tab.errors() if "darkmode.js" not in error] == []


def test_a_worked_example_s_embed_code_shows_the_same_step_elsewhere(tab, site, page_url):
    tab.open(site + "deals/undercut/#step-3")
    tab.js("navigator.clipboard.writeText = () => Promise.reject()")
    tab.click(".gin-embed button")
    field = tab.find(".gin-embed textarea:not([hidden])")
    headline = tab.text(".gin-now + .gin-told .gin-title")
    code = field.get_property("value")
    assert 'step="3"' in code
    assert tab.open(page_url(code, script=None)).attribute("data-state", "gin-deal") == "ready"
    assert headline in tab.text(".gin")
