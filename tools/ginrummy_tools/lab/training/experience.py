"""What self-play leaves behind, and the targets that the nets learn from it."""

from bisect import bisect_right
from dataclasses import dataclass, field

import numpy as np

from ginrummy.bots.expert.worth import BAND_COUNT, BANDS, OUTPUTS, POINTS_UNIT
from ginrummy.rules import STANDARD
from ginrummy.scoring import BIG_GIN, GIN, UNDERCUT, Showdown
from ginrummy_tools.lab.training.nets import INPUTS, Array, Net

TRACE = 0.65  # the λ of TD(λ)
_BONUSES = {
    GIN: (1, STANDARD.gin_bonus),
    UNDERCUT: (2, STANDARD.undercut_bonus),
    BIG_GIN: (3, STANDARD.big_gin_bonus),
}


def outcome(showdown: Showdown | None, knocked: bool) -> list[float]:
    """How a deal ended for one seat, as the outputs that `worth` describes."""
    row = [0.0] * OUTPUTS
    if showdown is not None:
        sign = 1 if knocked != (showdown.outcome == UNDERCUT) else -1
        place, bonus = _BONUSES.get(showdown.outcome, (0, 0))
        row[place] = sign
        row[0] = sign * (showdown.difference + bonus) / POINTS_UNIT
        band = bisect_right(BANDS[1:-1], showdown.difference + showdown.bonus)
        row[4 + band + (0 if sign > 0 else BAND_COUNT)] = 1
    return row


@dataclass
class Log:
    """Chains of positions that one seat reached by playing what it thought best.

    A chain ends with the deal's outcome, or with a position that only lends its forecast: a
    knock, or the move that the seat would have made had it not tried another.
    """

    steps: list[list[float]] = field(default_factory=list)
    to_end: list[int] = field(default_factory=list)  # for each step, how many follow in its chain
    ends: list[list[float]] = field(default_factory=list)  # inputs or outcome, padded alike
    end_kinds: list[int] = field(default_factory=list)
    knocks: list[list[float]] = field(default_factory=list)
    knock_results: list[list[float]] = field(default_factory=list)

    def add_chain(self, steps: list[list[float]], end: list[float], kind: int) -> None:
        if steps:
            self.steps += steps
            self.to_end += range(len(steps) - 1, -1, -1)
            self.ends.append(end + [0.0] * (INPUTS - len(end)))
            self.end_kinds.append(kind)


OUTCOME, PLAY_ON, KNOCKED = range(3)


class Experience:
    """A log, packed into arrays."""

    def __init__(self, log: Log) -> None:
        self.steps = np.array(log.steps, np.float32).reshape(-1, INPUTS)
        self.to_end = np.array(log.to_end)
        self.ends = np.array(log.ends, np.float32).reshape(-1, INPUTS)
        self.end_kinds = np.array(log.end_kinds)
        self.knocks = np.array(log.knocks, np.float32).reshape(-1, INPUTS)
        self.knock_results = np.array(log.knock_results, np.float32).reshape(-1, OUTPUTS + 1)

    def targets(self, play: Net, knock: Net) -> Array:
        """Each step's λ-return by today's nets, so that old deals stay useful."""
        ends = self.ends[:, :OUTPUTS].copy()
        for kind, net in ((PLAY_ON, play), (KNOCKED, knock)):
            ends[self.end_kinds == kind] = net.forecast(self.ends[self.end_kinds == kind])
        forecasts = play.forecast(self.steps)
        targets = np.empty_like(forecasts)
        targets[self.to_end == 0] = ends
        for distance in range(1, self.to_end.max() + 1):
            following = np.flatnonzero(self.to_end == distance) + 1
            targets[following - 1] = TRACE * targets[following] + (1 - TRACE) * forecasts[following]
        return targets
