"""The list of lessons, and a lesson's foot. A static page draws them too, with no ticks."""

from ginrummy.ideas import RULES
from ginrummy_widget.markup.text import escape
from ginrummy_widget.screens.course.lessons import GAME, LESSONS, STRATEGY, Standing
from ginrummy_widget.words import course as words

_TICK = f'<span class="gin-tick gin-ticked" role="img" aria-label="{words.FINISHED}"></span>'


def course(standing: Standing, offer: str = "", problem: str = "") -> str:
    """`offer` is the markup that asks to keep progress."""
    offer += f'<p class="gin-problem">{escape(problem)}</p>' if problem else ""
    if standing.here:
        return f'<div class="gin-lessons gin-panel">{_foot(standing)}{offer}</div>'
    return f'<div class="gin-lessons">{_contents(standing)}{offer}</div>'


def _contents(standing: Standing) -> str:
    done, key = len(standing.finished), standing.next_lesson()
    if key:
        lead = _link(standing.address(key), words.go_on(key) if done else words.start(key), True)
    else:
        lead = _link(standing.site, words.PLAY, True)
    count = words.so_far(done, len(LESSONS)) if key else words.ALL_FINISHED
    return (
        f'<div class="gin-going-on">{lead}<p>{count}</p></div>'
        f'<div class="gin-parts">{_part(standing, words.GAME, GAME)}'
        f"{_part(standing, words.STRATEGY, STRATEGY)}</div>"
    )


def _part(standing: Standing, title: str, keys: list[str]) -> str:
    rows = []
    for key in keys:
        number = f'<span class="gin-tick">{LESSONS.index(key) + 1}</span>'
        rows.append(
            f'<li><a href="{escape(standing.address(key))}">'
            f"{_TICK if key in standing.finished else number} {escape(words.title(key))}</a></li>"
        )
    return f'<div class="gin-panel"><p class="gin-title">{title}</p><ol>{"".join(rows)}</ol></div>'


def _foot(standing: Standing) -> str:
    here, key = standing.here, standing.next_lesson()
    finished = here in standing.finished
    place = words.place(LESSONS.index(here) + 1, len(LESSONS))
    steps = [f'<i class="{"gin-ticked" * (one in standing.finished)}"></i>' for one in LESSONS]
    if finished:
        title, note = _TICK + words.LESSON_FINISHED, place + "."
        note += " " + words.COACH_KNOWS if here in STRATEGY[RULES:] else ""
        note += "" if key else " " + words.TRY_VETERAN
    else:
        title, note = place, words.TO_FINISH
    if key:
        onward = _link(standing.address(key), words.go_on(key), True)
    else:
        onward = _link(standing.site, words.PLAY, True)
    if here == GAME[-1]:
        onward += _link(standing.site, words.PLAY, False)
    return (
        f'<p class="gin-title">{title}</p><p class="gin-small">{note}</p>'
        f'<div class="gin-path" aria-hidden="true">{"".join(steps)}</div>'
        f'<div class="gin-going-on">{onward}'
        f'<a href="{escape(standing.site)}learn/">{words.ALL_LESSONS}</a></div>'
    )


def _link(address: str, label: str, main: bool) -> str:
    return f'<a class="gin-go{" gin-main" * main}" href="{escape(address)}">{escape(label)}</a>'
