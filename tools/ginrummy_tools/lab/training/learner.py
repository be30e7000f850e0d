"""A net in floats, and the optimiser that fits it."""

from collections.abc import Callable

import numpy as np

from ginrummy.bots.expert.net import ONE, ZERO_WEIGHT
from ginrummy_tools.lab.twin.nets import Array

LARGEST = (ZERO_WEIGHT - 1) / ONE
DECAY = 0.005
NEW_AXES = 25  # steps


class Matrix:
    """One layer's weights, moved by SOAP: Adam along the principal axes of the gradients."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights
        self.averaged = weights.copy()  # a running mean, and the one to use
        self.mean = np.zeros_like(weights)
        self.square = np.zeros_like(weights)
        self.spreads = [np.zeros((size, size), np.float32) for size in weights.shape]
        self.axes: list[Array] = []
        self.steps = 0

    def step(self, gradient: Array, rate: float) -> None:
        for spread, side in zip(self.spreads, (gradient, gradient.T)):
            spread += 0.01 * (side @ side.T - spread)
        if self.steps % NEW_AXES == 0 or self.steps < 10:
            self.axes = [np.linalg.eigh(spread)[1] for spread in self.spreads]
        self.steps += 1
        left, right = self.axes
        self.mean += 0.07 * (gradient - self.mean)
        self.square += 0.02 * ((left.T @ gradient @ right) ** 2 - self.square)
        size = np.sqrt(self.square / (1 - 0.98**self.steps)) + 1e-8
        move = left @ np.clip(left.T @ self.mean @ right / size, -1, 1) @ right.T
        self.weights -= rate * (move + DECAY * self.weights)
        np.clip(self.weights, -LARGEST, LARGEST, out=self.weights)
        self.averaged += max(0.004, 10 / (self.steps + 9)) * (self.weights - self.averaged)


class Learner:
    """A trainable dense net. `sizes` are the inputs, each hidden layer's units, and the outputs."""

    def __init__(self, sizes: list[int], rng: np.random.Generator) -> None:
        shapes = [(inputs + 1, units) for inputs, units in zip(sizes, sizes[1:])]
        layers = [rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
        layers[-1] *= 0.05
        self.layers = [Matrix(weights) for weights in layers]

    def quantized(self) -> list[Array]:
        return [np.rint(layer.averaged * ONE).astype(int) for layer in self.layers]

    def fit(self, inputs: Array, slope: Callable[[Array], Array], rate: float) -> None:
        """One step on a batch. `slope` gives the loss's gradient at the outputs."""
        levels = [inputs * np.float32(1 / ONE)]
        for layer in self.layers:
            sums = levels[-1] @ layer.weights[:-1]
            sums += layer.weights[-1]
            levels.append(sums if layer is self.layers[-1] else np.maximum(sums, 0, out=sums))
        error = (slope(levels.pop()) / len(inputs)).astype(np.float32, copy=False)
        ones = np.ones(len(inputs), np.float32)
        for layer in reversed(self.layers):
            level = levels.pop()
            gradient = np.vstack([level.T @ error, ones @ error])
            if levels:
                error = error @ layer.weights[:-1].T
                error *= level > 0
            layer.step(gradient, rate)
