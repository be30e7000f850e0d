"""Fits the reading of the opponent's hand to the hands that they really held."""

import numpy as np

from ginrummy.bots.basics import can_meld
from ginrummy.bots.expert.reading import CLUES, Reading, danger_terms
from ginrummy_tools.lab.training.nets import Array

BLANK = [[0.0] * CLUES, [0.0] * CLUES, [0.0] * 4]


class Tell:
    """One position's clues, beside the truth."""

    def __init__(self, reading: Reading, their_hand: list[int]) -> None:
        clues = np.array(reading.clues)
        self.clues = np.hstack([clues, clues * reading.progress])
        self.held = np.array([card in their_hand for card in reading.unseen], float)
        self.dangers = []  # the terms of the correction, then the error to correct
        for card in reading.view.hand:
            raw = reading.raw_danger(card)
            melds = can_meld(card, their_hand)
            self.dangers.append([*danger_terms(raw, reading.progress), melds - raw])


def fit_reading(tells: list[Tell]) -> list[list[float]]:
    """Logistic regression in which each position's chances must add up to its hidden cards."""
    clues = np.vstack([tell.clues for tell in tells])
    held = np.concatenate([tell.held for tell in tells])
    sizes = [len(tell.held) for tell in tells]
    starts = np.cumsum([0, *sizes[:-1]])

    def by_position(values: Array) -> Array:
        return np.repeat(np.add.reduceat(values, starts), sizes, axis=0)

    weights, shift = np.zeros(2 * CLUES), np.full(len(held), -1.0)
    for _ in range(7):
        for _ in range(3):
            chance = 0.5 + 0.5 * np.tanh(0.5 * (clues @ weights + shift))
            doubt = chance * (1 - chance) + 1e-9
            shift += np.clip(by_position(held - chance) / by_position(doubt), -1, 1)
        centred = clues - by_position(clues * doubt[:, None]) / by_position(doubt)[:, None]
        curvature = centred.T @ (centred * doubt[:, None]) + np.eye(2 * CLUES)
        weights += np.linalg.solve(curvature, centred.T @ (held - chance) - weights)
    dangers = np.array([row for tell in tells for row in tell.dangers])
    correction = np.linalg.lstsq(dangers[:, :-1], dangers[:, -1], rcond=None)[0]
    return [weights[:CLUES].tolist(), weights[CLUES:].tolist(), correction.tolist()]
