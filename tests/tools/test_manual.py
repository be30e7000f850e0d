"""What the README and the reference pages show is what the product does."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from ginrummy.record import read_record
from ginrummy_tools.cli import main

ROOT = Path(__file__).parents[2]


def blocks(path, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / path).read_text("utf-8"), re.S)


@pytest.mark.parametrize("path", ["README.md", "docs/project/commands.md"])
def test_commands_print_what_is_shown(path, capsys):
    (block,) = blocks(path, "console")
    command, _, shown = block.partition("\n")
    assert main(shlex.split(command)[2:]) == 0
    assert capsys.readouterr().out == shown


def test_the_readme_s_python():
    (block,) = blocks("README.md", "pycon")
    example = doctest.DocTestParser().get_doctest(block, {}, "README", None, 0)
    assert doctest.DocTestRunner().run(example) == (0, 3)


def test_the_readme_s_links_lead_to_files():
    links = re.findall(r"\]\(([^)#]+)", (ROOT / "README.md").read_text("utf-8"))
    assert links and [link for link in links if not (ROOT / link).exists()] == []


def test_the_formats_page():
    record = blocks("docs/project/formats.md", "text")[0]
    assert read_record(record).deal.result.points == 11
