"""The whole of training: rounds of self-play and fitting, then the weights as a Python module."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
from tqdm import tqdm

from ginrummy_tools.lab.arena.workers import cores
from ginrummy_tools.lab.training.selfplay import play_lesson, some_terms
from ginrummy_tools.lab.training.subjects import SUBJECTS, Subject
from ginrummy_tools.lab.twin.nets import Array, Loaded, Weights, as_text

LESSONS = 4  # a round's deals are split the same way on any number of cores
ROUND_DEALS = 1000
MOST_TERMS = 2000
RATE = 0.003


def _rate(progress: float) -> float:
    return RATE * (0.02 + 0.98 * (1 - progress) ** 2)


class Pupil:
    """One net, and the latest rows for it."""

    def __init__(self, subject: Subject, rng: np.random.Generator) -> None:
        self.subject, self.rng = subject, rng
        self.learner = subject.learner(subject.sizes, rng)
        self.memory = np.empty(subject.memory, subject.row)
        self.seen = 0

    def study(self, rows: Array, rate: float) -> None:
        subject, memory = self.subject, self.memory.view(f"V{self.memory.itemsize}")
        memory[np.arange(self.seen, self.seen + len(rows)) % len(memory)] = rows.view(memory.dtype)
        self.seen += len(rows)
        oldest = max(self.seen - len(memory), self.seen * 5 // 6 - len(rows), 0)  # played too badly
        for _ in range(-int(-subject.revisions * len(rows) // subject.batch)):
            picked = self.rng.integers(oldest, self.seen, subject.batch) % len(memory)
            subject.fit(self.learner, memory.take(picked).view(subject.row), rate)


class Course:
    def __init__(self, deals: int, seed: int) -> None:
        self.seed = seed % 2**31
        self.rounds = max(1, round(deals / ROUND_DEALS))
        self.lesson_deals = max(1, deals // (self.rounds * LESSONS))
        self.pupils = {
            name: Pupil(subject, np.random.default_rng([self.seed, at]))
            for at, (name, subject) in enumerate(SUBJECTS.items())
        }
        self.terms = some_terms(min(MOST_TERMS, deals), Random(f"train {seed}"))

    def run(self, jobs: int | None) -> None:
        """The hands net reads the cards net, so it learns once the play is settled."""
        with ThreadPoolExecutor(jobs or cores()) as pool:  # the twin runs outside Python's lock
            self.learn(["VALUE", "CARDS"], range(self.rounds), pool)
            self.learn(["HANDS"], range(self.rounds, self.rounds + self.rounds // 6 + 1), pool)

    def learn(self, names: list[str], rounds: range, pool: ThreadPoolExecutor) -> None:
        cooling = len(rounds) * 1.15  # the last round still learns a little
        for number in tqdm(rounds, desc=" and ".join(names).lower(), unit="round", disable=None):
            rows, rate = self._round(number, "HANDS" in names, pool), (number - rounds[0]) / cooling
            for study in [pool.submit(self.pupils[n].study, rows[n], _rate(rate)) for n in names]:
                study.result()

    @property
    def weights(self) -> Weights:
        return {name: pupil.learner.whole_numbers() for name, pupil in self.pupils.items()}

    def _round(self, number: int, hands_only: bool, pool: ThreadPoolExecutor) -> dict[str, Array]:
        """The rows for each subject."""
        loaded, deals = Loaded(self.weights), self.lesson_deals

        def lesson(part: int) -> list[Array]:
            stream = LESSONS * number + part
            return play_lesson(loaded, self.terms, deals, self.seed, stream, hands_only)

        return dict(zip(SUBJECTS, map(np.concatenate, zip(*pool.map(lesson, range(LESSONS))))))

    def module(self, command: str) -> str:
        parts = [f'"""Written by `{command}`. Do not edit."""\n']
        for name, layers in self.weights.items():
            texts = "".join(f'    """{as_text(layer)}""",\n' for layer in layers)
            parts.append(f"{name} = [\n{texts}]\n")
        return "\n".join(parts)
