import json
import re
import sys
from random import Random

import pytest

from ginrummy.bots.basics import decline
from ginrummy.moves import DISCARD
from ginrummy.rules import Rules
from ginrummy_tools.cli import main
from ginrummy_tools.lab.arena import match
from ginrummy_tools.lab.arena.baselines import patient, simple
from ginrummy_tools.lab.arena.intervals import paired_interval, share_interval
from ginrummy_tools.lab.arena.match import Match
from ginrummy_tools.lab.arena.openspiel import _game, _history, openspiel
from ginrummy_tools.lab.measure.study import quick
from support.positions import decisions, position
from support.sites import DOCS

GUIDE = DOCS / "authors/bots.md"


@pytest.fixture
def arena(capsys):
    def run(words):
        status = main(["arena", "--jobs", "1", *words.split()])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def own_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield (tmp_path / "mybot.py").write_text
    sys.modules.pop("mybot", None)


def test_a_seed_fixes_the_result_on_any_number_of_cores(arena):
    words = "club simple --games 11 --json --rules classic --seed"
    one, two, other = (arena(f"{words} {more}")[1] for more in ("3", "3 --jobs 2", "4"))
    found = json.loads(one)
    assert one == two and found["endings"] != json.loads(other)["endings"]
    assert (found["games"], found["rules"]) == (11, "classic")
    assert found["interval"][0] < found["win_rate"] < found["interval"][1]
    assert sum(map(sum, found["endings"].values())) + found["void"] == found["deals"]


def test_mirrored_games_cancel_the_cards():
    same = Match("club", "club").play(20, 1)
    assert (same.win_rate, same.points) == (0.5, 0)
    one, other = Match("club", "simple").play(20, 1), Match("simple", "club").play(20, 1)
    assert (one.win_rate + other.win_rate, one.points) == (pytest.approx(1), -other.points)


def test_expert_outscores_beginner():
    assert Match(quick("expert"), "beginner", single_deals=True).play(300, 1).points > 2


def test_the_report_names_the_rate_and_the_endings(arena):
    status, out, _ = arena("beginner patient --games 1")
    assert status == 0 and "1 game to 100" in out and "95% interval" in out and "undercut" in out


def test_intervals_cover_the_truth():
    assert share_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=0.0001)
    rng, covered = Random(1), 0
    for _ in range(400):
        lucks = [rng.uniform(-0.3, 0.3) for _ in range(100)]
        pairs = [((rng.random() < 0.7 + x) + (rng.random() < 0.7 - x), 2) for x in lucks]
        low, high = paired_interval(pairs)
        covered += low < 0.7 < high
    assert 368 <= covered <= 392


def test_the_yardsticks_follow_their_descriptions():
    late = position("3C 4C 5C 9C 9D 9H JS QS KS KD 8H", stock=10)
    assert str(simple(late.view())) == "knock KD"
    assert str(simple(position("3C 4C 5C 4D 9D 9H JS QS 2S 8H", "4H").view())) == "take 4H"
    assert str(patient(late.view())) == "knock KD"
    late.seen_moves[0] += [late.view().legal_moves()[0]] * 3
    assert patient(late.view()).kind == DISCARD


def test_openspiel_is_shown_the_real_position():
    for deal in decisions(openspiel, "spiel", 4, Rules("oklahoma")):
        view, state = deal.view(), _game(deal.limit).new_initial_state()
        for action in _history(view):
            state.apply_action_with_legality_check(action)
        assert sorted(state.hands()[state.current_player()]) == view.hand
        assert openspiel(view) in view.legal_moves()


def test_the_guides_bot_plays(arena, own_bot):
    own_bot(re.search(r"```python[^\n]*\n(.*?)```", GUIDE.read_text("utf-8"), re.S)[1])
    status, out, _ = arena("mybot:play beginner --games 4 --json --jobs 2")
    assert status == 0 and json.loads(out)["games"] == 4


def test_a_bots_prints_and_chance_do_not_spoil_the_json(arena, own_bot):
    own_bot("import random\ndef play(v):\n print('hm')\n return random.choice(v.legal_moves())")
    first, second = (arena("mybot:play simple --games 2 --json")[1] for _ in range(2))
    assert json.loads(first) == json.loads(second)


@pytest.mark.parametrize(
    "source, cause",
    [
        ("def play(view): 1 / 0", "ZeroDivisionError: division by zero (mybot.py, line 2)"),
        ("def play(view): exit()", "failed: SystemExit"),
        ("def play(): pass", "takes 0 positional arguments"),
        ("def play(view): return 'draw'", "must return a Move"),
        ("def play(view): return Move(view.seat, 'knock', 0)", '"knock AC", but its legal moves'),
        ("def play(view): return Move(view.seat, 'discard', 'AC')", "but its legal moves"),
        ("def play(view): return Move(1 - view.seat, 'pass')", "for the other seat"),
        ("play = 3", 'no function "play"'),
        ("def play(", "cannot be imported: SyntaxError"),
        ("import absent", "cannot be imported: ModuleNotFoundError"),
    ],
)
def test_a_bad_bot_gets_one_clear_line(arena, own_bot, source, cause):
    own_bot(f"from ginrummy.moves import Move\n{source}")
    status, out, err = arena("mybot:play club --games 2")
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err and "mybot" in err


@pytest.mark.parametrize(
    "words, cause",
    [
        ("club master", 'no player "master"'),
        ("club absent:play", "no module absent"),
        ("club :play", "module:name"),
        ("club club --games 0", "--games"),
        ("club club --games 2 --deals 2", "not allowed with"),
        ("club club --rules texas", "texas"),
    ],
)
def test_bad_arguments_are_named(arena, words, cause):
    status, _, err = arena(words)
    assert status == 2 and cause in err


def test_players_who_never_knock_are_stopped(monkeypatch):
    def idle(view):
        return view.legal_moves()[0] if view.phase == DISCARD else decline(view)

    monkeypatch.setattr(match, "MOST_VOIDS", 3)
    with pytest.raises(ValueError, match="3 deals in a row"):
        Match(idle, idle).play(1, 1)
