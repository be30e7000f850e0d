"""A small neural net in fixed-point integers, with the arithmetic around it.

Floats meet only `+`, `-`, `*` and `/`, in a fixed order, so Brython and CPython agree to the last
bit. A layer packs all the weights of one input into one big integer, 32 bits to a unit, so that a
single multiplication serves every unit. That is ten times as fast as a loop over them.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ONE = 1024  # in weights, inputs and units
DIGITS = 3  # of a weight, in hexadecimal
ZERO_WEIGHT = 2048
LANE, ZERO_SUM = 4294967295, 2147483648  # 32 bits, and the middle of their range
_HIGHEST_LEVEL = 4194303  # 22 bits


def dot(weights: list[float], inputs: list[float], total: float = 0.0) -> float:
    for at in range(len(inputs)):
        total = total + weights[at] * inputs[at]
    return total


def exp(x: float) -> float:
    """An approximation of e**x that is the same in both Pythons.

    It is within half a percent from -6 to 6, and always positive.
    """
    x = x / 32.0
    x = 1.0 + x * (1.0 + x * (0.5 + x * (0.16667 + x * 0.04167)))
    x = x * x
    x = x * x
    x = x * x
    x = x * x
    return x * x


def clamp_log_odds(log_odds: float) -> float:
    """Limits log-odds to the range in which `exp` is increasing."""
    if log_odds > 12.0:
        return 12.0
    return log_odds if log_odds > -12.0 else -12.0


def quantize(number: float) -> int:
    """A float as the fixed-point integer that the nets take."""
    return int(number * 1024.0 + 32768.5) - 32768


class Lanes:
    """Arithmetic on `count` sums that are packed into one integer, the first in the lowest bits.

    Each sum is offset by ZERO_SUM, so that none borrows from its neighbour.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self.ones = int("00000001" * count, 16)
        self._signs = ZERO_SUM * self.ones
        self.level_mask = _HIGHEST_LEVEL * self.ones

    def rectified(self, sums: int) -> int:
        """ReLU on every lane at once, scaled back to units of ONE."""
        positive = sums & self._signs
        return (sums & (positive - (positive >> 31))) >> 10 & self.level_mask

    def outputs(self, sums: int) -> list[float]:
        """A last layer's sums, as floats."""
        outputs = []
        for _ in range(self.count):
            outputs.append(((sums & LANE) - ZERO_SUM) / 1048576.0)
            sums = sums >> 32
        return outputs


def weight_rows(text: str) -> list[str]:
    """Splits a layer's text into a row of digits for each input, and a last row of biases.

    The text is the number of units, then DIGITS hexadecimal digits for each weight.
    """
    words = text.split()
    width = DIGITS * int(words[0])
    digits = "".join(words[1:])
    return [digits[start : start + width] for start in range(0, len(digits), width)]


class Layer:
    """A dense layer. Each of `columns` packs one input's weights for all the units."""

    def __init__(self, text: str) -> None:
        rows = weight_rows(text)
        self.lanes = Lanes(len(rows[0]) // DIGITS)
        ones = self.lanes.ones
        self.columns = []
        for row in rows:
            weights = [row[end - DIGITS : end] for end in range(len(row), 0, -DIGITS)]
            self.columns.append(int("00000".join(weights), 16) - ZERO_WEIGHT * ones)
        self.biases = ONE * self.columns.pop() + ZERO_SUM * ones


class LazyNet:
    """A net that parses its layers one at a time, since parsing them all would block a page."""

    def __init__(self, texts: list[str], read: "Callable[[str], None]") -> None:
        self._unread = texts[:]
        self._read = read

    def read_layer(self) -> bool:
        """Parses the next layer. Returns False if none was left."""
        if not self._unread:
            return False
        self._read(self._unread.pop(0))
        return True

    def read_all(self) -> None:
        while self.read_layer():
            pass


class Net(LazyNet):
    """A multilayer perceptron with ReLU units.

    Its inputs are a context that many queries share, computed once, and then one query's own.
    """

    def __init__(self, texts: list[str]) -> None:
        self.layers: list[Layer] = []
        LazyNet.__init__(self, texts, lambda text: self.layers.append(Layer(text)))

    def context_sums(self, context: list[float]) -> int:
        """The first layer's sums over the context."""
        self.read_all()
        return _weighed(self.layers[0].columns, 0, context, self.layers[0].biases)

    def forward(self, context_sums: int, inputs: list[float]) -> list[float]:
        """The outputs for one query, given the result of `context_sums`."""
        layer = self.layers[0]
        sums = _weighed(layer.columns, len(layer.columns) - len(inputs), inputs, context_sums)
        for following in self.layers[1:]:
            levels = layer.lanes.rectified(sums)
            layer = following
            sums = layer.biases
            for column in layer.columns:
                level = levels & LANE
                levels = levels >> 32
                if level > 0:
                    sums = sums + level * column
        return layer.lanes.outputs(sums)


def _weighed(columns: list[int], first: int, inputs: list[float], sums: int) -> int:
    for number in inputs:
        if number != 0.0:
            sums = sums + quantize(number) * columns[first]
        first = first + 1
    return sums
