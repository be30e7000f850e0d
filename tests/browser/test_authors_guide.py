"""The snippets in the authors' guide do what it says."""

import re
import shlex

import pytest
import yaml

from ginrummy_tools.cli import main
from ginrummy_tools.server import serving
from support.sites import DOCS, MATERIAL, PLAIN, built_site

GUIDE = DOCS / "authors"
ELEMENTS = "gin-table, gin-deal, gin-puzzle, gin-hand, gin-score, gin-drill"


def snippets(page, language):
    text = (GUIDE / page).read_text("utf-8")
    found = [body for _, body in re.findall(rf"(?ms)^(`{{3,}}){language}\n(.*?)^\1$", text)]
    assert found
    return found


@pytest.mark.parametrize("html", snippets("embed.md", "html"), ids=lambda html: html.split()[0])
def test_each_html_snippet_starts(embed, html):
    tab = embed(html, script=None if "gin.js" in html else "gin/gin.js")
    assert {one.get_dom_attribute("data-state") for one in tab.all(ELEMENTS)} == {"ready"}
    if "gin-deal-end" in html:
        tab.autoplay(1)
        assert re.fullmatch(r"The score is \d+ to \d+\.", tab.text("#news"))


@pytest.mark.parametrize(
    "settings", [a + b for a, b in zip(snippets("mkdocs.md", "yaml"), [MATERIAL, PLAIN])], ids=len
)
def test_the_markdown_snippets_build_and_start_in_a_new_site(tab, tmp_path, settings):
    fences = snippets("mkdocs.md", "markdown")
    guide = (GUIDE / "mkdocs.md").read_text("utf-8")
    assert all(guide.count(fence) == 2 for fence in fences), "each is shown as it is written"
    with serving(built_site(tmp_path, {"index.md": "\n".join(fences)}, settings)) as url:
        tab.open(url)
        assert len(tab.all(".gin-block")) == len(fences) == 5
        assert len(tab.all("[data-state=ready]")) == 2
        tab.js("arguments[0].click()", tab.find(".gin-fold button"))  # How Gin Rummy works
        linked = tab.all("a[href^='https://example.org/gin-rummy/rules/']")
        tab.js("arguments[0].click()", tab.find("gin-puzzle button:enabled"))
        tab.wait(lambda: tab.attribute("data-state", "gin-puzzle") == "ready")
    assert bool(linked) == ("example.org" in settings)


def test_the_publishing_workflow_builds_what_it_uploads(tmp_path, monkeypatch):
    (workflow,) = snippets("publish.md", "yaml")
    steps = yaml.safe_load(workflow)["jobs"]["publish"]["steps"]
    (build,) = [step for step in steps if step.get("run", "").startswith("ginrummy")]
    (upload,) = [step for step in steps if "upload" in step.get("uses", "")]
    monkeypatch.chdir(tmp_path)
    for name in build["env"]:
        monkeypatch.setenv(name, "https://example.org/cards/")
    assert main(shlex.split(build["run"])[1:]) == 0
    site = tmp_path / upload["with"]["path"]
    assert "https://example.org/cards/rules/" in (site / "sitemap.xml").read_text("utf-8")
    assert '"/cards/assets/' in (site / "404.html").read_text("utf-8")
