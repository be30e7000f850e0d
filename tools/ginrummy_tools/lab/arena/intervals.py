"""95% intervals."""

from collections.abc import Sequence
from math import sqrt

Z = 1.96
ENOUGH_PAIRS = 30


def share_interval(share: float, count: float) -> tuple[float, float]:
    """Wilson's interval for a share of independent trials."""
    pull = Z * Z / count
    centre = (share + pull / 2) / (1 + pull)
    half = Z * sqrt(share * (1 - share) / count + pull / (4 * count)) / (1 + pull)
    return max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half))


def mean_interval(groups: Sequence[tuple[float, int]]) -> tuple[float, float] | None:
    """The interval for a mean of clustered samples, each cluster given as its total and size."""
    if len(groups) < 2:
        return None
    mean, variance = _mean_and_variance(groups)
    return mean - Z * sqrt(variance), mean + Z * sqrt(variance)


def paired_interval(pairs: Sequence[tuple[int, int]]) -> tuple[float, float]:
    """The interval for a win rate from mirrored pairs.

    Mirroring reduces the variance, which is credited only once there are enough pairs to estimate
    it.
    """
    share, variance = _mean_and_variance(pairs)
    if len(pairs) < ENOUGH_PAIRS or variance == 0:
        return share_interval(share, sum(games for _, games in pairs))
    return share_interval(share, share * (1 - share) / variance)


def _mean_and_variance(groups: Sequence[tuple[float, int]]) -> tuple[float, float]:
    count = sum(size for _, size in groups)
    mean = sum(total for total, _ in groups) / count
    squares = sum((total - mean * size) ** 2 for total, size in groups)
    return mean, squares / count**2 * len(groups) / max(1, len(groups) - 1)
