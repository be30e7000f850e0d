"""Seeded chance that gives the same numbers in both Pythons."""

PRIME = 2147483647


class Rng:
    """Lehmer's generator. Each `stream` of a seed is a separate sequence."""

    def __init__(self, seed: int, stream: int) -> None:
        self.state = seed % (PRIME - 1) + 1
        # Squaring keeps the sequences of neighbouring seeds and streams from running in step.
        for salt in (stream, 1, 2):
            self.state = (self.state * self.state + 40503 * salt + 12345) % (PRIME - 1) + 1

    def random(self) -> float:
        """Between 0 and 1."""
        self.state = self.state * 48271 % PRIME
        return self.state / PRIME

    def below(self, count: int) -> int:
        return int(self.random() * count)
