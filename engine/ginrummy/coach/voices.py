"""The coach's two voices. They differ in what is said and graded, never in what a move costs."""

from ginrummy.ideas import IDEAS, RULES


class Voice:
    """Who is coaching: the learner's coach, which knows `ideas` of the ideas, or the full one."""

    def __init__(self, name: str, ideas: int) -> None:
        self.name = name
        self.ideas = ideas
        self.full = name == "full"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Voice) and self.name == other.name and self.ideas == other.ideas

    def __hash__(self) -> int:
        return hash((self.name, self.ideas))


FULL = Voice("full", len(IDEAS))


def learner(ideas: int = RULES) -> Voice:
    """For a player who has reached that many ideas: the three rules at least, and all at most."""
    return Voice("learner", max(RULES, min(ideas, len(IDEAS))))
