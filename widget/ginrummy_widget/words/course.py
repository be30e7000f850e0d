"""What the course says around its lessons."""

from ginrummy.errors import quoted
from ginrummy.words.ideas import idea_name

_TITLES = {
    "groups": "Groups",
    "counting": "Counting",
    "a-turn": "A turn",
    "knocking": "Knocking",
    "adding-cards": "Adding cards",
    "scoring": "Gin, undercuts and the score",
}
GAME = "How to play"
STRATEGY = "How to win"
ALL_LESSONS = "All lessons"
FINISHED = "finished"
LESSON_FINISHED = "Lesson finished"
TO_FINISH = "Play the deal above to finish this lesson."
COACH_KNOWS = "Your coach at the table now uses this idea too."
PLAY = "Play a game"
TRY_VETERAN = "Try the Veteran level: it knows just what you know."
ALL_FINISHED = "You have finished every lesson."
KEEP_TICKS = "Keep your ticks and games in this browser?"
NO_SITE = "the lessons are on our own site: give its address in the attribute site"


def start(key: str) -> str:
    return f"Start: {title(key)}"


def go_on(key: str) -> str:
    return f"Next: {title(key)}"


def so_far(finished: int, lessons: int) -> str:
    return f"{finished} of {lessons} finished" if finished else f"{lessons} short lessons"


def place(number: int, lessons: int) -> str:
    return f"Lesson {number} of {lessons}"


def no_lesson(key: str, lessons: list[str]) -> str:
    return f"there is no lesson {quoted(key)}; choose from {', '.join(lessons)}"


def title(key: str) -> str:
    return _TITLES.get(key) or idea_name(key)
