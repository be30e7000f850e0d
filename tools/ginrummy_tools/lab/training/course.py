"""The whole of training: rounds of self-play and fitting, then the weights as a Python module."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
from tqdm import trange

from ginrummy_tools.lab.arena.workers import cores
from ginrummy_tools.lab.training.learner import Learner
from ginrummy_tools.lab.training.selfplay import play_lesson, some_terms
from ginrummy_tools.lab.training.subjects import FINE_HANDS, HAND_INPUTS, SUBJECTS, Subject
from ginrummy_tools.lab.twin.nets import Array, Loaded, Weights, as_text

LESSONS = 4  # a round's deals are split the same way on any number of cores
ROUND_DEALS = 1000
MOST_TERMS = 2000
MEMORY = 2_000_000  # rows of each subject
RATE = 0.003


def _rate(progress: float) -> float:
    return RATE * (0.02 + 0.98 * (1 - progress) ** 2)


class Pupil:
    """One net, and the latest rows for it."""

    def __init__(self, subject: Subject, rng: np.random.Generator) -> None:
        self.subject, self.rng = subject, rng
        self.learner = Learner(subject.sizes, rng)
        self.memory = np.empty(MEMORY, subject.row)
        self.seen = 0

    def study(self, rows: Array, rate: float) -> None:
        subject, memory = self.subject, self.memory.view(f"V{self.memory.itemsize}")
        memory[np.arange(self.seen, self.seen + len(rows)) % MEMORY] = rows.view(memory.dtype)
        self.seen += len(rows)
        oldest = max(self.seen - MEMORY, self.seen * 5 // 6 - len(rows), 0)  # played too badly
        for _ in range(-int(-subject.revisions * len(rows) // subject.batch)):
            picked = self.rng.integers(oldest, self.seen, subject.batch) % MEMORY
            subject.fit(self.learner, memory.take(picked).view(subject.row), rate)


class Course:
    def __init__(self, deals: int, seed: int) -> None:
        self.seed = seed % 2**31
        self.rounds = max(1, round(deals / ROUND_DEALS))
        self.lesson_deals = max(1, deals // (self.rounds * LESSONS))
        self.weights: Weights = {}
        self.terms = some_terms(min(MOST_TERMS, deals), Random(f"train {seed}"))

    def run(self, jobs: int | None) -> None:
        with ThreadPoolExecutor(jobs or cores()) as pool:  # the twin runs outside Python's lock
            self.learn_to_play(pool)
            self.learn_hands(pool)

    def learn_to_play(self, pool: ThreadPoolExecutor) -> None:
        rng = np.random.default_rng(self.seed)
        pupils = {name: Pupil(subject, rng) for name, subject in SUBJECTS.items()}
        cooling = self.rounds * 5 // 4  # the last round still learns a little
        self._adopt(pupils)
        for number in trange(self.rounds, desc="playing", unit="round", disable=None):
            for pupil, rows in zip(pupils.values(), self._round(number, False, pool)):
                pupil.study(rows, _rate(number / cooling))
            self._adopt(pupils)

    def learn_hands(self, pool: ThreadPoolExecutor) -> None:
        pupil, rounds = Pupil(FINE_HANDS, np.random.default_rng(self.seed)), self.rounds // 4 + 1
        for number in trange(rounds, desc="hands", unit="round", disable=None):
            pupil.study(self._round(self.rounds + number, True, pool)[-1], _rate(number / rounds))
            self._adopt({"HANDS": pupil})

    def _round(self, number: int, hands_only: bool, pool: ThreadPoolExecutor) -> list[Array]:
        """The rows for each subject."""
        first, *others = self.weights["HANDS"]
        unused = np.zeros((HAND_INPUTS + 1 - len(first), first.shape[1]), int)  # by the rough net
        hands = [np.vstack([first[:-1], unused, first[-1]]), *others]
        loaded, deals = Loaded(self.weights | {"HANDS": hands}), self.lesson_deals

        def lesson(part: int) -> list[Array]:
            stream = LESSONS * number + part
            return play_lesson(loaded, self.terms, deals, self.seed, stream, hands_only)

        return [np.concatenate(tables) for tables in zip(*pool.map(lesson, range(LESSONS)))]

    def _adopt(self, pupils: dict[str, Pupil]) -> None:
        self.weights |= {name: pupil.learner.whole_numbers() for name, pupil in pupils.items()}

    def module(self, command: str) -> str:
        parts = [f'"""Written by `{command}`. Do not edit."""\n']
        for name, layers in self.weights.items():
            texts = "".join(f'    """{as_text(layer)}""",\n' for layer in layers)
            parts.append(f"{name} = [\n{texts}]\n")
        return "\n".join(parts)
