import runpy

import numpy as np
import pytest

from ginrummy.bots.expert import net, weights
from ginrummy.bots.expert.features import CONTEXT_INPUTS
from ginrummy.bots.expert.worth import OUTPUTS, point_shares
from ginrummy.rules import read_rules
from ginrummy.scoring import UNDERCUT, settle
from ginrummy.typed import read_cards
from ginrummy_tools.cli import main
from ginrummy_tools.cli.arena import TRAINING_DEALS
from ginrummy_tools.lab.training.course import Course
from ginrummy_tools.lab.training.experience import OUTCOME, TRACE, Experience, Log, outcome
from ginrummy_tools.lab.training.nets import INPUTS, Learner, Net


def test_a_seed_fixes_the_weights_on_any_number_of_cores(tmp_path):
    def trained(seed, jobs):
        path = tmp_path / "weights.py"
        assert main(f"train --out {path} --deals 8 --seed {seed} --jobs {jobs}".split()) == 0
        return runpy.run_path(str(path))["PLAY_HIDDEN"]

    assert trained(1, 1) == trained(1, 2) != trained(2, 1)


def test_the_committed_weights_come_from_the_default_command():
    assert f"`ginrummy train --deals {TRAINING_DEALS} --seed 1`" in weights.__doc__


def test_training_overwrites_nothing_but_weights(tmp_path, capsys):
    (tmp_path / "mine.py").write_text("precious")
    assert main(["train", "--out", str(tmp_path / "mine.py")]) == 2
    assert main(["train", "--out", str(tmp_path / "absent" / "weights.py")]) == 2
    assert (tmp_path / "mine.py").read_text() == "precious"
    assert "not a weights file" in capsys.readouterr().err


def test_the_written_net_is_the_trained_net():
    course, written = Course(1), {}
    trained = course.play.steady
    trained.outputs = course.rng.normal(0, 0.1, trained.outputs.shape)
    exec(course.module("a test"), written)
    played = net.Net(written["PLAY_HIDDEN"], written["PLAY_OUTPUTS"], CONTEXT_INPUTS)
    inputs, shares = course.rng.normal(size=INPUTS).tolist(), course.rng.normal(size=OUTPUTS)
    primed = net.Primed(played, played.blend(shares.tolist()), inputs[:CONTEXT_INPUTS])
    expected = trained.forecast(np.array([inputs]))[0] @ shares
    assert primed.output(inputs[CONTEXT_INPUTS:]) == pytest.approx(expected, abs=0.01)


def test_a_learner_fits_a_curve():
    rng = np.random.default_rng(1)
    learner, inputs = Learner(16, OUTPUTS, rng), rng.normal(size=(5000, INPUTS)).astype("f")
    targets = np.repeat(np.abs(inputs[:, :1]), OUTPUTS, axis=1)
    for _ in range(40):
        learner.fit(inputs, targets, 0.01)
    assert np.mean((learner.steady.forecast(inputs) - targets) ** 2) < 0.02


def test_targets_blend_the_outcome_with_the_next_forecast():
    log, step = Log(), [0.0] * INPUTS
    log.add_chain([step] * 3, [1.0] * OUTPUTS, OUTCOME)
    log.add_chain([step], [-1.0] * OUTPUTS, OUTCOME)
    silent = Net(np.zeros((INPUTS, 1)), np.zeros((INPUTS + 1, OUTPUTS)))
    assert Experience(log).targets(silent, silent)[:, 0] == pytest.approx([TRACE**2, TRACE, 1, -1])


@pytest.mark.parametrize("last", ["TS", "AH", "8H", "TS 9S"])
def test_an_outcome_gives_the_points_under_any_bonuses(last):
    rules = read_rules("big-gin gin=7 undercut=60 big-gin-bonus=90")
    knocker = read_cards(f"3C 4C 5C 9C 9D 9H JS QS KS {last}")
    showdown = settle(knocker, read_cards("2D 3D 4D 6S 6H 6D JH QH KH 5S"), rules)
    points = -showdown.points if showdown.outcome == UNDERCUT else showdown.points
    assert np.dot(outcome(showdown, True), point_shares(rules)) == pytest.approx(points)
    assert np.dot(outcome(showdown, False), point_shares(rules)) == pytest.approx(-points)
