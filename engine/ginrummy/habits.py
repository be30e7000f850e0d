"""The kinds of mistake. Each key is also its section's anchor on the Common mistakes page."""

WAITING_FOR_GIN = "waiting-for-gin"
LATE_KNOCK = "late-knock"
HIGH_STRAYS = "high-strays"
LOOSE_TAKES = "loose-takes"
FEEDING = "feeding"
MISSED_TAKES = "missed-takes"
BREAKING_UP = "breaking-up"


class Habit:
    """`theme` names the puzzles that practise the cure."""

    def __init__(self, anchor: str, title: str, theme: str) -> None:
        self.anchor = anchor
        self.title = title
        self.theme = theme


HABITS = {
    habit.anchor: habit
    for habit in [
        Habit(WAITING_FOR_GIN, "Waiting for gin at the wrong time", "knock"),
        Habit(LATE_KNOCK, "Knocking when waiting pays", "knock"),
        Habit(HIGH_STRAYS, "Keeping high strays", "discard"),
        Habit(LOOSE_TAKES, "Taking cards that do not fit", "take"),
        Habit(FEEDING, "Feeding the opponent", "safe"),
        Habit(MISSED_TAKES, "Leaving a card that helps", "take"),
        Habit(BREAKING_UP, "Breaking up your best chances", "discard"),
    ]
}
