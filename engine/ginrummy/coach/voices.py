"""The coach's two voices. They differ in what is said and graded, never in what a move costs."""

from ginrummy.ideas import IDEAS, RULES


class Voice:
    """`ideas` is how many of the ideas it hints by. Only the full voice goes beyond them."""

    def __init__(self, name: str, ideas: int) -> None:
        self.name = name
        self.ideas = ideas
        self.full = name == "full"


FULL = Voice("full", len(IDEAS))


def learner(ideas: int = RULES) -> Voice:
    """For a player who has reached that many ideas: the three rules at least, and all at most."""
    return Voice("learner", max(RULES, min(ideas, len(IDEAS))))
