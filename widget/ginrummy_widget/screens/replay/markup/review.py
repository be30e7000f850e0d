"""A review's panels: the summing up, the moments that mattered, and each move's grade."""

from ginrummy.cards import Card
from ginrummy.coach import Decision
from ginrummy.coach.grading import BLUNDER, FINE, INACCURACY, MISTAKE
from ginrummy.habits import HABITS
from ginrummy.moves import DRAW, PASS
from ginrummy.words.voice import whole
from ginrummy_widget.markup.board import buttons, small
from ginrummy_widget.markup.text import aloud, button, escape, prose, site_link
from ginrummy_widget.screens.replay.grading import Grading
from ginrummy_widget.screens.replay.markup.chart import Flag, chart
from ginrummy_widget.screens.replay.state import Replay
from ginrummy_widget.words import counted
from ginrummy_widget.words import replay as words

_SIGNS = {INACCURACY: "?!", MISTAKE: "?", BLUNDER: "??"}


def verdict(made: Decision) -> str:
    if made.grade == FINE:
        return "Best move" if made.move.same_choice(made.best) else "Fine"
    return f"{made.grade.capitalize()}: {counted(whole(made.cost), 'point')}"


def badge(made: Decision) -> str:
    return f'<span class="gin-grade gin-{made.grade}">{verdict(made)}</span>'


def marks(made: Decision) -> list[Card]:
    """The card played, and the better one."""
    moves = [made.move, made.best]
    return [move.card for move in moves if move.card is not None and move.kind not in (DRAW, PASS)]


def progress(grading: Grading) -> str:
    return (
        f'<div class="gin-panel gin-stack gin-grading"><p class="gin-title">{words.REVIEWING}</p>'
        f'<progress max="100" value="{int(100 * grading.review.progress)}" '
        f'aria-label="{words.MOVES_GRADED}"></progress></div>'
    )


def lead(replay: Replay, grading: Grading) -> str:
    moments = "".join([_moment(replay, grading, made) for made in grading.moments])
    return (
        f'<div class="gin-panel gin-stack gin-lead"><p class="gin-eyebrow">{words.REVIEW}</p>'
        f'<p class="gin-title">{prose(grading.summary)}</p>{moments}'
        f"{small(words.JUDGED_FAIRLY)}</div>"
    )


def course(replay: Replay, grading: Grading) -> str:
    flags = []
    for made in grading.review.slips(grading.seat):
        step = made.index + 1
        name = words.flag(verdict(made), step, replay.story.steps[step].headline)
        flags.append(Flag(step, made.grade, _SIGNS[made.grade], aloud(name)))
    limit = replay.record.deal.limit
    return chart(grading.turns, grading.seat, replay.players, flags, replay.at, limit)


def judged(replay: Replay, grading: Grading, made: Decision) -> str:
    """What stands in place of the narration at a slip."""
    remedy = buttons(_remedy(replay, made, "retry-step"), "gin-remedy")
    return f"<p>{badge(made)}</p><p>{prose(grading.reason(made))}</p>{remedy}"


def _moment(replay: Replay, grading: Grading, made: Decision) -> str:
    step = made.index + 1
    named = f'aria-label="{words.show_step(step)}"'
    show = button("show", words.SHOW, str(step), "gin-quiet", more=named)
    return (
        f'<div class="gin-moment gin-stack"><p class="gin-spread"><strong>'
        f"{prose(replay.story.steps[step].headline)}</strong> {badge(made)}</p>"
        f"<p>{prose(grading.reason(made))}</p>"
        f"{buttons([show, *_remedy(replay, made, 'retry')], 'gin-remedy')}</div>"
    )


def _remedy(replay: Replay, made: Decision, action: str) -> list[str]:
    habit = HABITS[made.habit or ""]
    named = f'aria-label="{words.try_again_at(made.index + 1)}"'
    title = escape(habit.title)
    return [
        button(action, words.TRY_AGAIN, str(made.index), "gin-quiet", more=named),
        site_link(replay.site, "mistakes/#" + habit.anchor, title) or f"<span>{title}</span>",
    ]
