"""Expert's nets in numpy, for learning. `ginrummy.bots.expert.net` plays with the result."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.expert.features import CONTEXT_INPUTS, MOVE_INPUTS
from ginrummy.bots.expert.worth import OUTPUTS

Array: TypeAlias = NDArray[Any]
INPUTS = CONTEXT_INPUTS + MOVE_INPUTS
BATCH = 512
SIDE_WEIGHT = 0.25  # of every output but the points, in the loss
DECAY = 0.01


class Net:
    """Outputs beyond the first `OUTPUTS` are log-odds."""

    def __init__(self, hidden: Array, outputs: Array) -> None:
        self.hidden = hidden
        self.outputs = outputs

    def layer(self, inputs: Array) -> Array:
        """What the outputs weigh: the hidden units, then the inputs."""
        return np.concatenate([np.maximum(inputs @ self.hidden, 0), inputs], axis=1)

    def forecast(self, inputs: Array) -> Array:
        result: Array = self.layer(inputs) @ self.outputs[:, :OUTPUTS]
        return result


class Learner:
    """Trains a net with Adam. `steady` is a running mean of its weights, and is the one to use."""

    def __init__(self, units: int, outputs: int, rng: np.random.Generator) -> None:
        hidden = rng.normal(0, 0.7 * INPUTS**-0.5, (INPUTS, units)).astype(np.float32)
        self.net = Net(hidden, np.zeros((units + INPUTS, outputs), np.float32))
        self.steady = Net(hidden.copy(), self.net.outputs.copy())
        self.rng = rng
        self.steps = 0
        self.means = [np.zeros_like(hidden), np.zeros_like(self.net.outputs)]
        self.squares = [np.zeros_like(mean) for mean in self.means]
        self.loss_weights = np.array([1] + [SIDE_WEIGHT] * (outputs - 1), np.float32)

    def fit(self, inputs: Array, targets: Array, rate: float) -> None:
        """One pass over the samples."""
        order = self.rng.permutation(len(inputs))
        for start in range(0, len(order), BATCH):
            batch = order[start : start + BATCH]
            self._step(self._gradients(inputs[batch], targets[batch]), rate)

    def _gradients(self, inputs: Array, targets: Array) -> list[Array]:
        net, units = self.net, self.net.hidden.shape[1]
        layer = net.layer(inputs)
        outputs = layer @ net.outputs
        outputs[:, OUTPUTS:] = 0.5 + 0.5 * np.tanh(0.5 * outputs[:, OUTPUTS:])
        error = (outputs - targets) * (self.loss_weights / BATCH)
        back = (error @ net.outputs[:units].T) * (layer[:, :units] > 0)
        return [inputs.T @ back, layer.T @ error]

    def _step(self, gradients: list[Array], rate: float) -> None:
        self.steps += 1
        follow = max(0.003, 10 / (self.steps + 9))
        weights = [self.net.hidden, self.net.outputs]
        steady = [self.steady.hidden, self.steady.outputs]
        for at, gradient in enumerate(gradients):
            self.means[at] += 0.1 * (gradient - self.means[at])
            self.squares[at] += 0.002 * (gradient * gradient - self.squares[at])
            spread = np.sqrt(self.squares[at] / (1 - 0.998**self.steps)) + 1e-7
            weights[at] -= rate * (self.means[at] / spread + DECAY * weights[at])
            steady[at] += follow * (weights[at] - steady[at])
