import json
import re

import pytest

from ginrummy.bots.club import club
from ginrummy_tools.cli import main
from ginrummy_tools.lab.measure import DATA_FILE
from ginrummy_tools.lab.measure.grades import Case, summary
from ginrummy_tools.lab.measure.habits import HABITS, Variant
from ginrummy_tools.lab.measure.parts import OF_IDEAS, PARTS, WITHOUT_EXPERT, weights_mark
from support.positions import decisions, position
from support.sites import DOCS

DATA = json.loads(DATA_FILE.read_text("utf-8"))
OWN_PARTS = [part for part in PARTS if part not in OF_IDEAS]


def keys(data):
    return {key: keys(inner) for key, inner in data.items() if isinstance(inner, dict)}


def test_the_command_makes_the_file_that_the_pages_read(tmp_path):
    path, parts = tmp_path / "data.json", [part for part in OWN_PARTS if part != "speed"]
    for some in (parts[:1], parts[1:]):  # the second run must keep the first's part
        assert main(["measure", *some, "--out", str(path), "--scale", "0.001", "--jobs", "1"]) == 0
    expected = keys(DATA)
    del expected["speed"], expected["method"]["speed"]
    assert keys(json.loads(path.read_text("utf-8"))) == expected


def test_the_figures_are_of_the_committed_weights_and_at_full_size():
    for part in OWN_PARTS:
        assert DATA["method"][part]["scale"] >= 1
        assert part in WITHOUT_EXPERT or DATA["method"][part]["weights"] == weights_mark(), part


def test_the_figures_bear_out_the_advice():
    wins = {name: found["wins"] for name, found in DATA["habits"].items()}
    assert wins.pop("ignoring-takes")["low"] < 0.5
    assert [name for name, share in wins.items() if share["high"] >= 0.5] == []
    page = (DOCS / "mistakes.md").read_text("utf-8")
    sections = re.findall(r"(?m)^## .*\{#(.+)\}", page)
    assert len(sections) == 7 and sections == sorted(sections, key=lambda name: wins[name]["value"])
    rules = DATA["knock_rules"]
    for other in ("beginner", "club"):
        assert max(rules, key=lambda rule: rules[rule][other]["value"]) == "club"
    assert rules["club"]["expert"]["high"] > max(one["expert"]["low"] for one in rules.values())


def test_the_grades_summary_on_cases_worked_by_hand():
    view = position("3C 4C 5C 9C 9D 9H JS QS KS KD 2H").view()
    move = view.legal_moves()[0]
    rows = [(3, "inaccuracy", -1, 0), (8, "mistake", 6, 3.92), (12, "blunder", 15, 0)]
    cases = [Case(view, view.hand[:10], move, move, *row) for row in [*rows, (1, "fine", 7, 0)]]
    found = summary([[case] for case in cases])
    figures = {key: one["value"] for key, one in found["all"].items()}
    assert figures == pytest.approx(
        {"charged": 23 / 3, "real": 20 / 3, "ratio": 1.15, "error": 25**0.5 / 3**0.5}
        | {"reversed": 1 / 3},
        abs=0.001,
    )
    assert found["serious"]["reversed"]["value"] == 0
    assert found["caught"]["value"] == pytest.approx(2 / 3, abs=0.001)


def test_each_habit_changes_club_and_no_habit_changes_nothing():
    views = [deal.view() for deal in decisions(club, "habits", 60, slips=0)]
    moves = [club(view) for view in views]
    assert [Variant()(view) for view in views] == moves
    for name, bot in HABITS.items():
        assert any(bot(view) != move for view, move in zip(views, moves)), name


@pytest.mark.parametrize(
    "words, cause", [("fate", '"fate"'), ("--scale 0", "--scale"), ("", "left")]
)
def test_bad_input_loses_nothing(tmp_path, capsys, words, cause):
    path = tmp_path / "notes.json"
    path.write_text("[1]")
    assert main(["measure", "--out", str(path), *words.split()]) == 2
    assert cause in capsys.readouterr().err and path.read_text() == "[1]"
