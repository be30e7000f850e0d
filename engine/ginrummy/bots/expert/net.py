"""A small neural net, and the arithmetic around it.

Only `+`, `-`, `*` and `/` are used, in a fixed order, so Brython and CPython agree to the last bit.
"""

SCALE = 10000.0  # weights are stored as whole numbers


def dot(weights: list[float], inputs: list[float], total: float = 0.0) -> float:
    for at in range(len(inputs)):
        total = total + weights[at] * inputs[at]
    return total


def exp(x: float) -> float:
    """Within half a percent from -6 to 6, and always positive."""
    x = x / 32.0
    x = 1.0 + x * (1.0 + x * (0.5 + x * (0.16667 + x * 0.04167)))
    x = x * x
    x = x * x
    x = x * x
    x = x * x
    return x * x


def read_rows(text: str) -> list[list[float]]:
    """Rows of whole numbers, each ended by a semicolon."""
    return [[float(word) / SCALE for word in row.split()] for row in text.split(";")[:-1]]


class Net:
    """One hidden layer of rectified units. Each output weighs those and the inputs themselves.

    The inputs are a context, which all moves of a decision share, and then a move's own.
    """

    def __init__(self, hidden: str, outputs: str, shared: int) -> None:
        rows = read_rows(hidden)
        self.context_rows = [row[:shared] for row in rows]
        self.move_rows = [row[shared:] for row in rows]
        self.outputs = read_rows(outputs)

    def blend(self, shares: list[float]) -> list[float]:
        """One output that is the sum of these shares of the net's own."""
        total = [0.0] * len(self.outputs[0])
        for at in range(len(shares)):
            share, row = shares[at], self.outputs[at]
            if share != 0.0:
                total = [total[i] + share * row[i] for i in range(len(row))]
        return total


class Primed:
    """A net that has read the context, ready to give one output for each move."""

    def __init__(self, net: Net, output: list[float], context: list[float]) -> None:
        units, shared = len(net.move_rows), len(context)
        self.rows = net.move_rows
        self.starts = [dot(row, context) for row in net.context_rows]
        self.from_units = output[:units]
        self.start = dot(output[units : units + shared], context)
        self.from_move = output[units + shared :]

    def output(self, inputs: list[float]) -> float:
        rows, starts, from_units = self.rows, self.starts, self.from_units
        total = dot(self.from_move, inputs, self.start)
        for unit in range(len(rows)):
            level = dot(rows[unit], inputs, starts[unit])
            if level > 0.0:
                total = total + level * from_units[unit]
        return total
