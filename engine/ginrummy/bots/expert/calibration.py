"""How far the gaps between the net's values can be trusted, fitted to play-outs of weak moves.

`ginrummy measure grades late-grades` checks the numbers on held-out deals.
"""

# The best of several noisy values is too high, so this share of a gap is what a move really costs.
SHRINKAGE = 0.85
# A move that costs less is too often the better one after all, and is only a close call.
FAULT_THRESHOLD = 2.7
# Late in a deal the net's values are noisy enough for the best discard after a take to be this much
# too high.
LATE_TAKE_BIAS = 2.0
