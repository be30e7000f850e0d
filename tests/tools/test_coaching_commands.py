import json

import pytest

from ginrummy.record import read_record
from ginrummy_tools.cli import main
from support.cards import CASES

FINISHED = CASES / "undercut.gin"


@pytest.fixture
def unfinished(tmp_path):
    path = tmp_path / "open.gin"
    path.write_text(FINISHED.read_text("utf-8").rpartition("South knock")[0], "utf-8")
    return path


def printed(capsys, *argv):
    assert main([str(word) for word in argv]) == 0
    return capsys.readouterr().out


def test_advise_values_every_option(capsys, unfinished):
    lines = printed(capsys, "advise", "--json", unfinished, unfinished).splitlines()
    options = json.loads(lines[0])["options"]
    legal = read_record(unfinished.read_text("utf-8")).deal.view().legal_moves()
    assert len(lines) == 2 and sorted(one["move"] for one in options) == sorted(map(str, legal))
    assert [one["value"] for one in options] == sorted([one["value"] for one in options])[::-1]
    assert all(one["reason"].endswith(".") for one in options)
    assert "knock 6S" in printed(capsys, "advise", unfinished)


def test_rules_stand_in_where_the_record_names_none(capsys, unfinished):
    assert "knock 6S" not in printed(capsys, "advise", "--rules", "straight", unfinished)


def test_review_grades_both_seats(capsys, unfinished):
    made = json.loads(printed(capsys, "review", "--json", FINISHED))["decisions"]
    assert [(one["seat"], one["move"]) for one in made[:2]] == [
        ("South", "pass"),
        ("North", "take 4S"),
    ]
    assert len(made) == 13 and made[5]["move"] == "draw"
    assert all(one["cost"] >= 0 and one["reason"] and one["best"] for one in made)
    assert all(one["cost"] == 0 for one in made if one["move"] == one["best"])
    assert json.loads(printed(capsys, "review", "--json", unfinished))["decisions"] == made[:12]
    assert "South  knock 6S" in printed(capsys, "review", FINISHED)


@pytest.mark.parametrize(
    "argv, cause",
    [
        (["advise", str(FINISHED)], "already over"),
        (["review", "missing.gin"], "missing.gin"),
        (["review", "--rules", "poker", str(FINISHED)], "poker"),
    ],
)
def test_bad_input_is_one_line(capsys, argv, cause):
    assert main(argv) == 2
    error = capsys.readouterr().err
    assert cause in error and error.count("\n") == 1
