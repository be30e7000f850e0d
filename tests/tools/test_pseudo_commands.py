"""In another language, commands and static pages say no English, and JSON keeps its keys."""

import json

import pytest

from ginrummy.cards import CODE
from ginrummy.moves import KINDS
from ginrummy.record import read_record
from ginrummy_tools.cli import main
from ginrummy_tools.pages.deal_index import index_html
from ginrummy_tools.pages.deals import pager
from ginrummy_tools.pages.examples import hand_example, showdown_example
from ginrummy_tools.pages.idea_chart import idea_chart
from support.cards import CASES
from support.pseudo import PSEUDO, english_in, plain, shown_text, speaking_pseudo

KNOCKER, DEFENDER = "AS 2S 3S 7H 7D 7C 9D TD JD 4H", "4S 5C 6C 8H 8S 8C KH KD QC 2D"
RECORD = (CASES / "undercut.gin").read_text("utf-8")
NOTATION = [*CODE, *KINDS, "deal.gin", "open.gin"]  # cards and moves are written as in a record
SENTENCES = {"hint", "why", "reason", "summary"}  # the keys whose values are for people
COMMANDS = [
    ["hand", f"{KNOCKER} KS"],
    ["score", KNOCKER, DEFENDER],
    ["check", "deal.gin", "open.gin"],
    ["advise", "open.gin", "--playouts", "2", "--jobs", "1"],
    ["review", "deal.gin"],
]


@pytest.fixture
def printed(tmp_path, monkeypatch, capsys):
    (tmp_path / "deal.gin").write_text(RECORD, "utf-8")
    (tmp_path / "open.gin").write_text(RECORD.rpartition("South knock")[0], "utf-8")
    monkeypatch.chdir(tmp_path)

    def run(*argv):
        assert main(list(argv)) == 0
        return capsys.readouterr().out

    return run


def for_programs(line):
    return json.loads(line, object_hook=lambda one: one | dict.fromkeys(SENTENCES & set(one)))


@pytest.mark.parametrize("argv", COMMANDS, ids=lambda argv: argv[0])
def test_a_command_is_translated_and_its_json_is_not(printed, argv):
    text, data = printed(*argv), printed(*argv, "--json")
    with speaking_pseudo():
        other_text, other_data = printed(*argv), printed(*argv, "--json")
    assert english_in(other_text, NOTATION) == [] and plain(other_text) == text != other_text
    assert list(map(for_programs, other_data.splitlines())) == list(
        map(for_programs, data.splitlines())
    )


def test_a_narrated_page_is_translated_and_holds_the_same_record(printed, tmp_path):
    record = read_record(RECORD)
    own = [record.title or "Deal", *record.notes.values()]

    def page():
        printed("narrate", "deal.gin", "--out", ".")
        return (tmp_path / "index.html").read_text("utf-8")

    english = page()
    with speaking_pseudo():
        other = page()
    assert english_in(shown_text(other), own) == []
    assert plain(other).replace(f'lang="{PSEUDO}"', 'lang="en"') == english


def test_examples_lists_and_charts_are_translated():
    record = read_record(RECORD)
    with speaking_pseudo():
        drawn = [
            hand_example(f"{KNOCKER} KS\nmark: 7H"),
            hand_example("show: group\n9C 9D 9S\n4H 5H 6H\nQS KS AS\n4H 5S 6H\n2C 3C\n2C 4C 5C"),
            showdown_example(f"knocker: {KNOCKER}\ndefender: {DEFENDER}"),
            index_html([("a/", "1", record)]),
            pager(["a/", "b/"], 0),
            idea_chart(""),
        ]
    assert english_in(shown_text("".join(drawn)), [record.title, *record.notes.values()]) == []
