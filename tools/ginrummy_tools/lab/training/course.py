"""The whole of training: rounds of self-play and fitting, then the weights as a Python module."""

import textwrap
from collections.abc import Iterable

import numpy as np
from tqdm import trange

from ginrummy.bots.expert.net import SCALE
from ginrummy.bots.expert.worth import OUTPUTS
from ginrummy_tools.lab.arena.workers import spread
from ginrummy_tools.lab.training.experience import Experience
from ginrummy_tools.lab.training.nets import Learner
from ginrummy_tools.lab.training.reading import BLANK, Tell, fit_reading
from ginrummy_tools.lab.training.selfplay import Lesson, play_lesson

PLAY_UNITS = 48
KNOCK_UNITS = 16
LESSONS = 4  # a round's deals are split the same way on any number of cores
ROUND_DEALS = 1000
REVISED = 64  # lessons fitted after each round
RATE = 0.003
COOLING_ROUNDS = 120  # over these the learning rate falls to a fifth
READING_ROUNDS = 12  # after these the reading is fixed, since the nets' inputs depend on it
FINAL_PASSES = 12


class Course:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.rng = np.random.default_rng(abs(seed))
        self.play = Learner(PLAY_UNITS, OUTPUTS, self.rng)
        self.knock = Learner(KNOCK_UNITS, OUTPUTS + 1, self.rng)
        self.model = BLANK
        self.memory: list[Experience] = []
        self.tells: list[Tell] = []

    def run(self, deals: int, jobs: int | None) -> None:
        rounds = max(1, round(deals / ROUND_DEALS))
        for number in trange(rounds, desc="training", unit="round", disable=None):
            self.play_round(number, max(1, deals // (rounds * LESSONS)), jobs)
            for _ in range(4 if number < 6 else 1):  # the first nets have everything to learn
                self.revise(
                    RATE * (1 - 0.8 * min(number, COOLING_ROUNDS) / COOLING_ROUNDS), REVISED
                )
        for number in range(FINAL_PASSES):
            self.revise(0.2 * RATE * (1 - number / FINAL_PASSES), len(self.memory))

    def play_round(self, number: int, deals: int, jobs: int | None) -> None:
        nets = self.play.steady, self.knock.steady
        seeds = [f"train {self.seed} {number} {part}" for part in range(LESSONS)]
        lessons = [Lesson(seed, deals, self.model, *nets) for seed in seeds]
        results = spread(play_lesson, lessons, jobs)
        self.memory += [experience for experience, _ in results]
        if number < READING_ROUNDS:
            self.tells = self.tells[-10_000:] + [tell for _, tells in results for tell in tells]
            self.model = fit_reading(self.tells) if self.tells else self.model

    def revise(self, rate: float, lessons: int) -> None:
        """Fits both nets to some lessons. The earliest were played too badly to keep."""
        recent = self.memory[len(self.memory) // 4 :]
        picked = [recent[at] for at in self.rng.permutation(len(recent))[:lessons]]
        results = np.vstack([lesson.knock_results for lesson in picked])
        self.knock.fit(np.vstack([lesson.knocks for lesson in picked]), results, rate)
        targets = [lesson.targets(self.play.steady, self.knock.steady) for lesson in picked]
        self.play.fit(np.vstack([lesson.steps for lesson in picked]), np.vstack(targets), rate)

    def module(self, command: str) -> str:
        tables = {
            "READING": self.model,
            "PLAY_HIDDEN": self.play.steady.hidden.T.tolist(),
            "PLAY_OUTPUTS": self.play.steady.outputs.T.tolist(),
            "KNOCK_HIDDEN": self.knock.steady.hidden.T.tolist(),
            "KNOCK_OUTPUTS": self.knock.steady.outputs.T.tolist(),
        }
        parts = [f'{name} = """\n{_rows(rows)}\n"""\n' for name, rows in tables.items()]
        return "\n".join([f'"""Written by `{command}`. Do not edit."""\n', *parts])


def _rows(rows: Iterable[list[float]]) -> str:
    lines = [" ".join(str(round(weight * SCALE)) for weight in row) + ";" for row in rows]
    return "\n".join(textwrap.fill(line, 100, break_on_hyphens=False) for line in lines)
