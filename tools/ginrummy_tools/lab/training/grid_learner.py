"""The net over the whole deck, in floats, as `bots/expert/grid.py` plays it in whole numbers.

Arrays are by suit, rank, row of the batch and unit, so that a card's neighbours are slices.
"""

from collections.abc import Callable

import numpy as np

from ginrummy.bots.expert.grid import HEARD
from ginrummy.bots.expert.net import ONE
from ginrummy_tools.lab.training.learner import Learner, Matrix
from ginrummy_tools.lab.twin.nets import Array


class GridLearner(Learner):
    """The trainable form of the convolutional net.

    `sizes` are the inputs, the units of each hidden layer, and the outputs of a card and of the
    deck.
    """

    def __init__(self, sizes: list[int], rng: np.random.Generator) -> None:
        inputs, *hidden, of_card, of_deck = sizes
        units = hidden[0]
        heard = 3 * units + 3 * HEARD
        shapes = [(inputs, units), *[(heard, units)] * (len(hidden) - 1)]
        shapes += [(heard, of_card), (units, of_deck)]
        layers = [rng.normal(0, (1.5 / wide) ** 0.5, (wide + 1, high)) for wide, high in shapes]
        for middle in layers[1:-2]:  # starts by passing on what the card already knew
            middle[2 * units : 3 * units] += np.eye(units)
        layers[-2:] = [0.1 * outputs for outputs in layers[-2:]]
        self.layers = [Matrix(weights.astype(np.float32)) for weights in layers]

    def fit_grid(
        self, rows: Array, slopes: Callable[[Array, Array], tuple[Array, Array]], rate: float
    ) -> None:
        """One step on a batch. `slopes` gives the loss's gradient at both kinds of output."""
        *layers, whole = self.layers
        count = len(rows)
        scale = np.float32(1 / ONE)
        ranks, cards = (
            np.ascontiguousarray(rows[part].swapaxes(0, 1)) for part in ("ranks", "cards")
        )
        heard = [(rows["deck"] * scale, ranks * scale, cards.reshape(4, 13, count, -1) * scale)]
        for layer in layers[:-1]:
            heard.append(_next_inputs(np.maximum(_sums(layer.weights, *heard[-1]), 0)))
        deck = heard[-1][0]
        found = _sums(layers[-1].weights, *heard[-1]), deck @ whole.weights[:-1] + whole.weights[-1]
        error, whole_error = (slope / np.float32(count) for slope in slopes(*found))
        to_deck = whole_error @ whole.weights[:-1].T
        whole.step(np.vstack([deck.T @ whole_error, whole_error.sum(0)]), rate)
        for layer in reversed(layers):
            inputs = heard.pop()
            by_rank = error.sum(0)
            errors = by_rank.sum(0), by_rank, error
            parts = [_flat(part).T @ _flat(slope) for part, slope in zip(inputs, errors)]
            if heard:
                error = _back(layer.weights, inputs[2], errors, to_deck)
                to_deck = np.zeros_like(to_deck)
            layer.step(np.vstack([*parts, errors[0].sum(0)]), rate)


def _flat(array: Array) -> Array:
    return array.reshape(-1, array.shape[-1])


def _times(array: Array, weights: Array) -> Array:
    return np.asarray(_flat(array) @ weights).reshape(*array.shape[:-1], -1)


def _sums(weights: Array, deck: Array, ranks: Array, cards: Array) -> Array:
    first = deck.shape[-1]
    second = deck.shape[-1] + ranks.shape[-1]
    sums = _times(cards, weights[second:-1])
    sums += _times(ranks, weights[first:second]) + (deck @ weights[:first] + weights[-1])
    return sums


def _next_inputs(levels: Array) -> tuple[Array, Array, Array]:
    """The next layer's inputs: the deck's, each rank's and each card's."""
    units = levels.shape[-1]
    told = levels[..., :HEARD]
    cards = np.zeros((*levels.shape[:-1], units + 3 * HEARD), np.float32)
    cards[..., :units] = levels
    below, above, beyond = np.split(cards[..., units:], 3, axis=-1)
    below[:, 1:], above[:, :-1] = told[:, :-1], told[:, 1:]
    half = told / 2
    beyond[:, 2:] = half[:, :-2]
    beyond[:, :-2] += half[:, 2:]
    ranks = levels.sum(0) / 4
    return ranks.sum(0) / 8, ranks, cards


def _back(weights: Array, cards: Array, errors: tuple[Array, ...], to_deck: Array) -> Array:
    """Backpropagates through `_next_inputs`: from a layer's errors to those of the layer below."""
    units = to_deck.shape[-1]
    parts = np.split(weights[:-1], [units, 2 * units])
    deck, ranks, heard = (_times(error, part.T) for error, part in zip(errors, parts))
    found = heard[..., :units] + (ranks / 4 + (deck + to_deck) / 32)
    below, above, beyond = np.split(heard[..., units:], 3, axis=-1)
    told = found[..., :HEARD]
    half = beyond / 2
    told[:, :-1] += below[:, 1:]
    told[:, 1:] += above[:, :-1]
    told[:, :-2] += half[:, 2:]
    told[:, 2:] += half[:, :-2]
    found *= cards[..., :units] > 0
    return np.asarray(found)
