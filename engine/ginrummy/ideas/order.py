"""The ideas in teaching order. Their names and rules are in `words.ideas`."""

from ginrummy.ideas import three_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy.ideas.finding import Finding
    from ginrummy.ideas.sight import Sight

    Test = Callable[[Sight, Finding], Finding | None]


class Idea:
    """`key` is also its lesson's address and its anchor in Strategy. `number` counts from 1.

    `test` is given a position and what the earlier ideas make of it. It returns its own finding,
    which replaces theirs, or None where it does not apply.
    """

    def __init__(self, number: int, key: str, test: "Test") -> None:
        self.number = number
        self.key = key
        self.test = test


IDEAS = [
    Idea(1, "take-for-a-group", three_rules.take_for_a_group),
    Idea(2, "highest-stray", three_rules.highest_stray),
    Idea(3, "knock-early", three_rules.knock_early),
]
RULES = 3


def find(key: str) -> Idea | None:
    for idea in IDEAS:
        if idea.key == key:
            return idea
    return None
