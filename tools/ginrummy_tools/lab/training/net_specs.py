"""The three nets: the rows that self-play leaves for each, and what each learns from them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ginrummy.bots.expert.objective import OUTPUTS, POINTS_UNIT, UNDERCUT_OUTPUT
from ginrummy.bots.expert.reading import ODDS_SCALE
from ginrummy_tools.lab.training.grid_learner import GridLearner
from ginrummy_tools.lab.training.learner import Learner
from ginrummy_tools.lab.twin.nets import Array

VALUE_INPUTS, HAND_INPUTS = 122, 164
DECK_INPUTS, RANK_INPUTS, CARD_INPUTS, CARD_FACTS, WHOLE_FACTS = 26, 8, 16, 8, 8
FIT_SCALE = 4
# Of each output in the loss, beside the value's 1. The last output only corrects the value.
SIDE_WEIGHTS = np.array([0.15] * (OUTPUTS - 1) + [0], np.float32)
SIDE_WEIGHTS[UNDERCUT_OUTPUT] = 0.6
# Of each fact about a card, in the order of `Reading.refining`. Giving gin is rare, and costs most.
FACT_WEIGHTS = np.array([1.5, 1, 1, 3, 0.5, 1, 0.5, 1], np.float32)


def _chance(log_odds: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * log_odds))


def fit_value(learner: Learner, rows: Array, rate: float) -> None:
    """Least squares, on the head that each row is about."""
    target = rows["target"]
    shares = rows["shares"] / np.float32(POINTS_UNIT)
    place = np.arange(len(rows)), rows["head"].astype(int)

    def slope(outputs: Array) -> Array:
        heads = outputs.reshape(len(rows), 2, OUTPUTS)
        own = heads[place]
        slopes = np.zeros_like(heads)
        miss = np.einsum("ij,ij->i", own, shares) - target[:, OUTPUTS] / np.float32(POINTS_UNIT)
        # A steep score makes a row noisy, so it counts for less.
        miss *= 2 / np.sqrt(2 + np.einsum("ij,ij->i", shares, shares))
        slopes[place] = miss[:, None] * shares + SIDE_WEIGHTS * (own - target[:, :OUTPUTS])
        return slopes.reshape(outputs.shape)

    learner.fit(rows["inputs"], slope, rate)


def fit_cards(learner: Learner, rows: Array, rate: float) -> None:
    assert isinstance(learner, GridLearner)
    facts = rows["facts"].swapaxes(0, 1).reshape(4, 13, len(rows), CARD_FACTS)

    def slopes(cards: Array, whole: Array) -> tuple[Array, Array]:
        labelled = facts >= 0  # a mask: a fact that does not apply is negative
        of_cards = (_chance(ODDS_SCALE * cards) - facts) * labelled * FACT_WEIGHTS
        return of_cards, _chance(ODDS_SCALE * whole) - rows["whole"]

    learner.fit_grid(rows, slopes, 1.7 * rate)


def fit_hands(learner: Learner, rows: Array, rate: float) -> None:
    """Noise-contrastive estimation: tells the real hand from a sample that started at it."""

    def slope(outputs: Array) -> Array:
        miss = _chance(FIT_SCALE * (outputs[::2, 0] - outputs[1::2, 0]) - rows["lead"]) - 1
        return np.stack([miss, -miss], axis=1).reshape(-1, 1)

    learner.fit(rows["inputs"].reshape(-1, HAND_INPUTS), slope, rate)


@dataclass
class NetSpec:
    sizes: list[int]
    row: np.dtype  # as in `selfplay.h`
    fit: Callable[[Learner, Array, float], None]
    batch: int
    reuse: float  # how often a row is used, on average
    memory: int = 2_000_000  # rows
    learner: type[Learner] = Learner


VALUE_ROW = [("target", "f4", OUTPUTS + 1), ("shares", "f4", OUTPUTS), ("head", "f4")]
CARD_ROW = [
    ("deck", "i2", DECK_INPUTS),
    ("ranks", "i2", (13, RANK_INPUTS)),
    ("cards", "i2", (52, CARD_INPUTS)),
    ("facts", "i1", (52, CARD_FACTS)),
    ("whole", "i1", WHOLE_FACTS),
]
NET_SPECS = {
    "VALUE": NetSpec(
        [VALUE_INPUTS, 128, 48, 48, 2 * OUTPUTS],
        np.dtype([("inputs", "i2", VALUE_INPUTS), *VALUE_ROW]),
        fit_value,
        batch=2048,
        reuse=1.8,
    ),
    "CARDS": NetSpec(
        [DECK_INPUTS + RANK_INPUTS + CARD_INPUTS, 32, 32, 32, 32, CARD_FACTS, WHOLE_FACTS],
        np.dtype(CARD_ROW),
        fit_cards,
        batch=64,
        reuse=1.0,
        memory=100_000,
        learner=GridLearner,
    ),
    "HANDS": NetSpec(
        [HAND_INPUTS, 64, 16, 1],
        np.dtype([("inputs", "i2", (2, HAND_INPUTS)), ("lead", "f4")]),
        fit_hands,
        batch=1024,
        reuse=2.0,
        memory=800_000,
    ),
}
