"""A review's panels: the summing up, the moments that mattered, and each move's grade."""

from ginrummy.coach import Decision
from ginrummy.coach.grading import BLUNDER, FINE, INACCURACY, MISTAKE
from ginrummy.habits import HABITS
from ginrummy.moves import DRAW, PASS
from ginrummy.narration import Story
from ginrummy.review import Review
from ginrummy.words.voice import whole
from ginrummy_widget.markup.text import aloud, button, counted, escape, prose, site_link
from ginrummy_widget.screens.replay.chart import Flag, chart

_SIGNS = {INACCURACY: "?!", MISTAKE: "?", BLUNDER: "??"}


class Grading:
    """One seat's review. Call `work` until it returns False."""

    def __init__(self, story: Story, seat: int, site: str) -> None:
        self.story, self.seat, self.site = story, seat, site
        self.review = Review(story.record, [seat], story.names)
        self.done = False
        self._reasons: dict[int, str] = {}
        self._lead = ""

    def work(self) -> bool:
        """Grades one decision, or words one key moment: neither holds the page up for long."""
        if self.review.grade_next() is not None:
            return True
        for made in self.review.moments(self.seat):
            if made.index not in self._reasons:
                self.reason(made)
                return True
        self.turns = self.review.turns()
        self.done = True
        return False

    def reason(self, made: Decision) -> str:
        if made.index not in self._reasons:
            self._reasons[made.index] = made.tip
        return self._reasons[made.index]

    def at(self, step: int) -> Decision | None:
        found = [made for made in self.review.decisions if made.index + 1 == step]
        return found[0] if found else None

    def slip_at(self, step: int) -> Decision | None:
        made = self.at(step)
        return made if made is not None and made.grade != FINE else None

    def first_step(self) -> int:
        moments = self.review.moments(self.seat)
        return moments[0].index + 1 if moments else 0

    def summary(self) -> str:
        return self.review.summary(self.seat)

    def marks(self, made: Decision) -> list[int]:
        """The card played, and the better one."""
        moves = [made.move, made.best]
        return [
            move.card for move in moves if move.card is not None and move.kind not in (DRAW, PASS)
        ]

    def progress(self) -> str:
        return (
            '<div class="gin-panel gin-stack gin-grading">'
            '<p class="gin-title">Reviewing the deal…</p>'
            f'<progress max="100" value="{int(100 * self.review.progress)}" '
            'aria-label="Moves graded"></progress></div>'
        )

    def lead(self) -> str:
        if not self._lead:
            moments = "".join([self._moment(made) for made in self.review.moments(self.seat)])
            self._lead = (
                '<div class="gin-panel gin-stack gin-lead"><p class="gin-eyebrow">Review</p>'
                f'<p class="gin-title">{prose(self.summary())}</p>{moments}<p class="gin-small">'
                "Each move is judged only on what could be seen at the time.</p></div>"
            )
        return self._lead

    def chart(self, step: int) -> str:
        flags = [
            Flag(
                made.index + 1,
                made.grade,
                _SIGNS[made.grade],
                aloud(f"{verdict(made)}, step {made.index + 1}: {self._headline(made)}"),
            )
            for made in self.review.slips(self.seat)
        ]
        return chart(self.turns, self.seat, self.story.names, flags, step, self.review.deal.limit)

    def judged(self, made: Decision) -> str:
        """What stands in place of the narration at a slip."""
        return (
            f"<p>{badge(made)}</p><p>{prose(self.reason(made))}</p>"
            f'<div class="gin-buttons gin-remedy">{self._remedy(made, "retry-step")}</div>'
        )

    def _headline(self, made: Decision) -> str:
        return self.story.steps[made.index + 1].headline

    def _moment(self, made: Decision) -> str:
        step = made.index + 1
        named = f'aria-label="Show step {step}"'
        return (
            f'<div class="gin-moment gin-stack"><p class="gin-spread"><strong>'
            f"{prose(self._headline(made))}</strong> {badge(made)}</p>"
            f'<p>{prose(self.reason(made))}</p><div class="gin-buttons gin-remedy">'
            f"{button('show', 'Show', str(step), 'gin-quiet', more=named)}"
            f"{self._remedy(made, 'retry')}</div></div>"
        )

    def _remedy(self, made: Decision, action: str) -> str:
        habit = HABITS[made.habit or ""]
        named = f'aria-label="Try again at step {made.index + 1}"'
        title = escape(habit.title)
        return button(action, "Try again", str(made.index), "gin-quiet", more=named) + (
            site_link(self.site, "mistakes/#" + habit.anchor, title) or f"<span>{title}</span>"
        )


def verdict(made: Decision) -> str:
    if made.grade == FINE:
        return "Best move" if made.move.same_choice(made.best) else "Fine"
    return f"{made.grade.capitalize()}: {counted(whole(made.cost), 'point')}"


def badge(made: Decision) -> str:
    return f'<span class="gin-grade gin-{made.grade}">{verdict(made)}</span>'
