"""A seeded random number generator that gives the same numbers in CPython and in the page."""

PRIME = 2147483647


class Rng:
    """Lehmer's generator. Each `stream` of a seed is a separate sequence."""

    def __init__(self, seed: int, stream: int) -> None:
        self.state = seed % (PRIME - 1) + 1
        # Squaring keeps the sequences of neighbouring seeds and streams from running in step.
        for salt in (stream, 1, 2):
            self.state = (self.state * self.state + 40503 * salt + 12345) % (PRIME - 1) + 1

    def random(self) -> float:
        """A uniform number between 0 and 1."""
        self.state = self.state * 48271 % PRIME
        return self.state / PRIME

    def below(self, count: int) -> int:
        """A uniform whole number from 0 to `count` - 1."""
        return int(self.random() * count)
