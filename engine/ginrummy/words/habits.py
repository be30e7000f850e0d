"""The title of each habit, as on the Common mistakes page."""

from ginrummy.language import say


def habit_title(habit: str) -> str:
    return say(f"habit-title-{habit}")
