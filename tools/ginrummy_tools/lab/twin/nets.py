"""A set of weights, as arrays, as the text that the engine reads, and as the twin wants them."""

import textwrap
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.expert import clues
from ginrummy.bots.expert.net import DIGITS, ONE, ZERO_WEIGHT, weight_rows
from ginrummy_tools.lab.twin import library

Array: TypeAlias = NDArray[Any]
# By net, its layers: whole numbers, a row for each input and a last for the biases.
Weights: TypeAlias = dict[str, list[Array]]

CACHE_LINE = 64
SHARED = {"CARDS": 26, "HANDS": 34, "VALUE": 48}  # inputs in each net's context


def as_text(layer: Array) -> str:
    digits = "".join(f"{weight + ZERO_WEIGHT:0{DIGITS}x}" for weight in layer.flat)
    return "\n".join([str(layer.shape[1]), *textwrap.wrap(digits, 96)])


def from_text(text: str) -> Array:
    rows = weight_rows(text)
    digits = "".join(rows)
    weights = [int(digits[at : at + DIGITS], 16) for at in range(0, len(digits), DIGITS)]
    return np.array([weight - ZERO_WEIGHT for weight in weights]).reshape(len(rows), -1)


class Loaded:
    """Weights laid out for the twin. `nets` points into arrays that live as long as this does."""

    def __init__(self, weights: Weights) -> None:
        self._arrays: list[Array] = []
        self.nets = library.Nets(
            *[self._net(SHARED[name], weights[name]) for name in SHARED],
            self._address(np.array(clues.WEIGHTS + clues.DRIFT)),
        )

    def _net(self, shared: int, layers: list[Array]) -> library.Net:
        return library.Net(shared, len(layers), tuple(map(self._layer, layers)))

    def _layer(self, layer: Array) -> library.Layer:
        padded = np.pad(layer, ((0, 0), (0, -layer.shape[1] % 8)))
        inputs = len(padded) - 1
        units = padded.shape[1]
        paired = padded[:-1].reshape(-1, 2, units).transpose(0, 2, 1).astype(np.int16)
        biases = (padded[-1] * ONE).astype(np.int32)
        return library.Layer(inputs, units, self._address(paired), self._address(biases))

    def _address(self, array: Array) -> int:
        """The address of a copy that starts on a cache line, which is much faster to read."""
        room = np.empty(array.nbytes + CACHE_LINE, np.uint8)
        copy = room[-room.ctypes.data % CACHE_LINE :][: array.nbytes].view(array.dtype)
        copy[:] = array.ravel()
        self._arrays.append(copy)
        return int(copy.ctypes.data)
