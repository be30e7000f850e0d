"""The sample deals and the puzzle miner."""

import random
import statistics
from itertools import islice

import pytest

from ginrummy.cards import CARD, DECK
from ginrummy.coach import advise, grade
from ginrummy.moves import Move
from ginrummy.narration import Story
from ginrummy.puzzles import Puzzle
from ginrummy.record import Record
from ginrummy.solver import deadwood
from ginrummy_tools.cli import main
from ginrummy_tools.files import load_record
from ginrummy_tools.lab.mining import playouts, puzzles
from ginrummy_tools.lab.samples.lessons import LESSONS
from support.coached import decisions, set_up
from support.sites import DOCS

DEALS = DOCS / "deals"
# What the narration must say, as a check that shares nothing with the search.
TOLD = {
    "opening-take": "South takes",
    "both-pass": "After two passes",
    "early-knock": "South knocks",
    "gin": "Gin: South scores",
    "undercut": "That is an undercut",
    "tie": "a tie goes against the knocker",
    "chained-layoffs": "The run is now longer",
    "break-to-lay-off": "That breaks up",
    "void-deal": "The deal is void",
    "late-knock": "Undercut: North scores",
}


def test_each_lesson_has_a_file():
    assert {path.stem for path in DEALS.glob("*.gin")} == set(LESSONS)


@pytest.mark.parametrize("name", LESSONS)
def test_a_sample_deal_shows_its_lesson(name):
    lesson, record = LESSONS[name], load_record(DEALS / f"{name}.gin")
    deal = record.deal
    step, note = lesson.spot(deal)
    assert (record.title, record.notes) == (lesson.title, {0: lesson.point, step: note})
    assert deal.result is not None and len(deal.moves) <= lesson.most_moves
    assert TOLD.get(name, "") in " ".join(
        f"{one.headline} {one.text}" for one in Story(record).steps
    )
    if not lesson.rash:
        assert grade(deal.rewound(step - 1).view(), deal.moves[step - 1]).habit == lesson.habit
    others = [load_record(path).deal for path in DEALS.glob("*.gin")]
    assert any(lesson.spot(other) is None for other in others)


def test_the_same_seed_gives_the_same_files(tmp_path):
    texts = []
    for folder, seed in (("a", "5"), ("b", "5"), ("c", "6")):
        out = tmp_path / folder
        assert main(["samples", "both-pass", "--seed", seed, "--out", str(out)]) == 0
        texts.append((out / "both-pass.gin").read_text("utf-8"))
    assert texts[0] == texts[1] != texts[2]


def test_bad_requests_are_refused(tmp_path, capsys):
    assert main(["samples", "nonsense", "--out", str(tmp_path)]) == 2
    assert main(["puzzles", "--out", str(tmp_path / "missing/data.py")]) == 2
    errors = capsys.readouterr().err
    assert '"nonsense"' in errors and "not a folder" in errors and not list(tmp_path.iterdir())


def test_hidden_cards_fit_the_view_and_look_like_real_hands():
    real, sampled = [], []
    for deal, _ in decisions(range(0, 80, 8)):
        view = deal.view()
        if len(deal.moves) % 5 == 4:
            for hand, stock in islice(playouts.hidden_cards(view, random.Random(1)), 2):
                assert sorted(hand + stock + view.hand + view.pile) == DECK
                assert len(hand) == 10 and set(view.known) <= set(hand)
                sampled.append(deadwood(hand))
            real.append(deadwood(deal.hands[1 - view.seat]))
    assert abs(statistics.mean(real) - statistics.mean(sampled)) < 8  # a random hand is 25 away


def test_the_play_outs_tell_a_good_move_from_a_bad_one(monkeypatch):
    monkeypatch.setattr(playouts, "BATCH", 60)
    deal = set_up("3S 4S 2S 9S 7C 7D 7H KC KD 5C", "2C 4C 6D 8D TD QD 3H 9H JH 5S", "KH").deal
    before = deal.view()
    take, leave = Move(0, "take", CARD["KH"]), Move(0, "pass")
    assert playouts.agrees(deal, take, [leave], "seed")
    assert not playouts.agrees(deal, leave, [take], "seed")
    assert deal.view() == before


def test_the_miner_keeps_only_clear_positions_that_pass_the_check(monkeypatch, tmp_path):
    monkeypatch.setattr(puzzles, "agrees", lambda deal, best, rivals, seed: best.kind != "take")
    out = tmp_path / "data.py"
    assert main(["puzzles", "--deals", "25", "--each", "2", "--jobs", "1", "--out", str(out)]) == 0
    module = {}
    exec(out.read_text("utf-8"), module)
    mined = [Puzzle(row) for row in module["ROWS"].strip().split("\n")]
    assert len(mined) >= 5
    for puzzle in mined:
        assert isinstance(puzzle.record, Record) and puzzle.kind != "take"
        options = advise(puzzle.record.deal.view()).options
        assert str(options[0].move) == puzzle.answer and options[1].cost >= 3
