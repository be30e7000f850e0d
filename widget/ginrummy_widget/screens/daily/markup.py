"""The invitation to play, and afterwards the results."""

from ginrummy.deal import Deal
from ginrummy.words.players import YOU
from ginrummy_widget.markup.banner import banner
from ginrummy_widget.markup.board import copied, problem
from ginrummy_widget.markup.cards import back
from ginrummy_widget.markup.remembering import offer
from ginrummy_widget.markup.text import button, escape
from ginrummy_widget.screens.daily.state import Contest, gain
from ginrummy_widget.words import daily as words
from ginrummy_widget.words.games import signed


def contest_markup(contest: Contest, not_kept: str) -> str:
    trouble = problem(contest.problem) + problem(not_kept)
    above = f'<div class="gin-panel gin-stack" role="alert">{trouble}</div>' if trouble else ""
    body = _invitation(contest) if contest.mine is None else _results(contest, contest.mine)
    rows = [
        _row(about, button("daily", words.CARRY_ON, fragment))
        for fragment, about in contest.unfinished
    ]
    below = f'<div class="gin-panel gin-stack">{"".join(rows)}</div>' if rows else ""
    return f'<div class="gin-column gin-contest">{above}{body}{below}</div>'


def _invitation(contest: Contest) -> str:
    play = button(
        "play", words.CARRY_ON if contest.begun else words.PLAY, look="gin-main", more="data-home"
    )
    headline = words.INVITATION if contest.date else words.CHALLENGED
    note = words.terms(contest.level, not contest.date)
    streak = [(words.STREAK, str(contest.streak))] * (contest.streak > 0)
    fan = "".join([f'<span class="gin-slot">{back()}</span>' for _ in range(5)])
    return (
        f'<div class="gin-felt gin-invitation">'
        f'<p class="gin-face-down" aria-hidden="true">{fan}</p>'
        f"{banner(words.eyebrow(contest.date), headline, note, streak, [play])}</div>"
    )


def _results(contest: Contest, mine: Deal) -> str:
    friend, eyebrow = not contest.date, words.eyebrow(contest.date)
    figures = [(words.YOU, signed(gain(mine))), (words.rival(friend).title, "…")]
    if not contest.judged:
        return _result(banner(eyebrow, words.working(friend), "", figures, []))
    figures[1] = (figures[1][0], signed(gain(contest.rival)))
    if friend:
        share = button("challenge", words.SEND_BACK, look="gin-main", more="data-home")
    else:
        figures.append((words.STREAK, str(contest.streak)))
        share = button("copy-result", words.COPY_RESULT, look="gin-main", more="data-home")
    headline = words.verdict(gain(mine), gain(contest.rival), friend)
    asking = offer(words.KEEP_STREAK) if contest.offering else ""
    not_today = friend or contest.is_past
    further = button("daily", words.TO_DAILY) if not_today else button("challenge", words.CHALLENGE)
    rows = [
        _row(words.ending(YOU, mine), button("review", words.REVIEW)),
        _row(words.ending(words.rival(friend), contest.rival), button("watch", words.WATCH)),
        _row(words.afterword(not_today), further),
    ]
    below = copied(contest.clipboard) + asking
    return (
        _result(banner(eyebrow, headline, words.losses(contest.lost), figures, [share]))
        + (f'<div class="gin-panel gin-stack">{below}</div>' if below else "")
        + f'<div class="gin-panel gin-stack">{"".join(rows)}</div>'
    )


def _result(markup: str) -> str:
    """It can hold the focus while the coach works, when there is no button."""
    return f'<div class="gin-result" data-key="result" tabindex="-1">{markup}</div>'


def _row(text: str, control: str) -> str:
    return f'<div class="gin-seat-result"><p>{escape(text)}</p>{control}</div>'
