"""Both players' leftover points, turn by turn, with a flag to press at each mistake.

It is placed by SVG attributes alone, since a strict CSP forbids style attributes.
"""

from ginrummy.language import say
from ginrummy.moves import Seat
from ginrummy.review import Turn
from ginrummy.words.players import Player
from ginrummy_widget.markup.text import escape

_TOP, _BOTTOM = 60, 150  # the plot, in pixels; the flags fly above it
_LEFT, _RIGHT = 9.0, 95.0  # and in per cent of the width
_FLAG_ROOM = 10.0  # per cent: a flag's width in the narrowest chart


class Flag:
    """A mistake at `step`. `sign` shows on the flag and `name` is read out."""

    def __init__(self, step: int, grade: str, sign: str, name: str) -> None:
        self.step = step
        self.grade = grade
        self.sign = sign
        self.name = name


def chart(
    turns: list[Turn],
    seats: list[Seat],
    players: list[Player],
    flags: list[Flag],
    step: int,
    limit: int,
) -> str:
    """A line for each of `seats`, with the flags on the first. `limit` may knock."""
    seat, last = seats[0], max(1, turns[-1].moves)
    most = max(20, (max([_left(turn, one) for turn in turns for one in seats]) + 19) // 20 * 20)

    def x(at: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * min(at, last) / last

    def y(points: int) -> int:
        return _BOTTOM - (_BOTTOM - _TOP) * points // most

    def rule(points: int, look: str) -> str:
        return (
            f'<line class="{look}" x1="{_LEFT}%" x2="{_RIGHT}%" y1="{y(points)}" y2="{y(points)}"/>'
        )

    parts = []
    for points in (0, most // 2, most):
        parts.append(rule(points, "gin-gridline"))
        parts.append(f'<text x="{_LEFT - 2}%" y="{y(points) + 4}">{points}</text>')
    parts.append(rule(limit, "gin-limit") if limit else "")
    here = f"{x(step):.1f}%"
    parts.append(f'<line class="gin-cursor" x1="{here}" x2="{here}" y1="{_TOP}" y2="{_BOTTOM}"/>')
    lines = []
    for one in seats[::-1]:
        corners = " ".join([f"{x(turn.moves):.1f},{y(_left(turn, one))}" for turn in turns])
        lines.append(
            f'<polyline class="gin-{"own" if one == seat else "other"}-line" points="{corners}"/>'
        )
    parts.append(f'<svg viewBox="0 0 100 160" preserveAspectRatio="none">{"".join(lines)}</svg>')

    buttons = []
    free = [0.0, 0.0]  # where each of the two rows of flags has room again
    for flag in flags:
        turn = ([turn for turn in turns if turn.moves >= flag.step] or turns[-1:])[0]
        across, down = x(turn.moves), y(_left(turn, seat))
        lane = 0 if free[0] <= across or free[0] <= free[1] else 1
        middle, top = max(across, free[lane]), 28 - 28 * lane
        if middle > 96:  # no room is left; stepping still leads to it
            continue
        free[lane] = middle + _FLAG_ROOM
        parts.append(
            f'<line class="gin-stem" x1="{middle:.1f}%" x2="{across:.1f}%" y1="{top + 26}" '
            f'y2="{down}"/><circle class="gin-{flag.grade}" cx="{across:.1f}%" cy="{down}" r="4"/>'
        )
        buttons.append(
            f'<foreignObject x="{middle:.1f}%" y="{top}" width="28" height="28" '
            f'transform="translate(-14)"><button type="button" class="gin-flag gin-{flag.grade}" '
            f'data-action="go" data-value="{flag.step}" data-key="flag:{flag.step}" '
            f'aria-current="{"step" if flag.step == step else "false"}" '
            f'aria-label="{escape(flag.name)}">{flag.sign}</button></foreignObject>'
        )
    told = " ".join(
        [
            say(
                "replay-chart-aloud",
                {
                    "player": players[one],
                    "first": _left(turns[0], one),
                    "last": _left(turns[-1], one),
                },
            )
            for one in seats
        ]
    )
    key = f'<span class="gin-own-line">{escape(players[seat].title)}</span>'
    for one in seats[1:]:
        key += f'<span class="gin-other-line">{escape(players[one].title)}</span>'
    if limit:
        knock_at = escape(say("replay-knock-at", {"limit": limit}))
        key += f'<span class="gin-limit">{knock_at}</span>'
    return (
        '<div class="gin-panel gin-course"><p '
        f'class="gin-eyebrow">{escape(say("replay-chart"))}</p>'
        f'<p class="gin-unseen">{escape(told)}</p><svg width="100%" height="160" role="group" '
        f'aria-label="{escape(say("replay-chart-flags"))}"><g '
        f'aria-hidden="true">{"".join(parts)}</g>'
        f'{"".join(buttons)}</svg><p class="gin-chart-key" aria-hidden="true">{key}</p></div>'
    )


def _left(turn: Turn, seat: Seat) -> int:
    """Only a hidden hand has no count, and that has no line."""
    return turn.leftover[seat] or 0
