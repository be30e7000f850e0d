"""What stands around a question in a run of puzzles or drills, or when it is tried again."""

from ginrummy.language import say
from ginrummy_widget.markup.board import buttons, copied, pressed, small
from ginrummy_widget.markup.text import button, escape, select
from ginrummy_widget.screens.exercise.markup.screen import exercise_markup
from ginrummy_widget.screens.exercise.state import Attempt, Session
from ginrummy_widget.words import exercise as words


def puzzles_markup(attempt: Attempt, session: Session) -> str:
    themes = {"": words.EVERY_THEME, **session.themes}
    themes.update({key: words.theme_of_idea(name) for key, name in session.ideas.items()})
    named = {grade: name.capitalize() for grade, name in session.grades.items()}
    grades = {"": words.EVERY_GRADE, **named}
    controls = [
        select("theme", themes, session.idea or session.theme, f'aria-label="{words.THEME}"'),
        select("grade", grades, session.grade, f'aria-label="{words.GRADE}"') * (not session.idea),
        button("next-puzzle", words.SKIP, "skip"),
        button("daily", words.TODAYS),
        button("copy-link", escape(say("board-copy-link"))) if session.can_link else "",
        small(words.tally(session.solved, session.tried)) if session.tried else "",
    ]
    below = (
        f'<div class="gin-panel gin-stack"><div class="gin-filters">{"".join(controls)}</div>'
        f"{copied(session.clipboard)}</div>"
    )
    onward = button("next-puzzle", words.NEXT_PUZZLE, look="gin-main")
    problem = f'<p class="gin-panel gin-problem" role="alert">{escape(session.problem)}</p>'
    return (
        f'<div class="gin-column gin-trainer">{problem if session.problem else ""}'
        f"{exercise_markup(attempt, onward, below)}</div>"
    )


def drills_markup(attempt: Attempt, session: Session) -> str:
    tabs = [
        button("drill", name, drill, more=pressed(drill == session.theme))
        for drill, name in session.themes.items()
    ]
    choice = (
        f'<div class="gin-drills" role="group" aria-label="{words.DRILL}">{"".join(tabs)}</div>'
    )
    onward = button("next-puzzle", words.NEXT, look="gin-main")
    return (
        f'<div class="gin-column gin-drilling">{choice if tabs else ""}'
        f"{exercise_markup(attempt, onward)}</div>"
    )


def retry_markup(attempt: Attempt, back: str) -> str:
    leave = buttons([button("resume", escape(back), look="gin-quiet")])
    return f'<div class="gin-column">{leave}{exercise_markup(attempt)}</div>'
