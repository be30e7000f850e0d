"""The history: today's mistakes, the two charts, past games, and the choice to keep them."""

from ginrummy.bots.losses import POINTS_LOST
from ginrummy.language import say
from ginrummy.moves import SOUTH
from ginrummy.words.ideas import IDEA_KEYS, idea_name
from ginrummy_widget.markup.banner import banner
from ginrummy_widget.markup.board import buttons, problem, small
from ginrummy_widget.markup.remembering import remembering
from ginrummy_widget.markup.text import button, escape, site_link
from ginrummy_widget.screens.games.markup.charts import bar, trend_chart
from ginrummy_widget.screens.games.markup.parts import panel, working
from ginrummy_widget.screens.games.overview import SESSION, Overview
from ginrummy_widget.storage.history_files import LARGEST
from ginrummy_widget.storage.history_lines import DAILY, PastDeal
from ginrummy_widget.storage.store import Kept
from ginrummy_widget.words import history as words

_IDEAS_SHOWN = 5


def history_markup(overview: Overview, kept: Kept) -> str:
    keeping = _keeping(overview, kept)
    urgent = not kept.on or bool(kept.problem)  # there is something to lose, so it comes early
    halves = ""
    if overview.deals:
        columns = [_trend(overview) + _ideas(overview), _games(overview, kept)]
        inside = "".join([f'<div class="gin-column">{one}</div>' for one in columns])
        halves = f'<div class="gin-halves">{inside}</div>'
    rest = keeping + halves if urgent else halves + keeping
    return f'<div class="gin-column">{_next_step(overview, kept)}{rest}</div>'


def _next_step(overview: Overview, kept: Kept) -> str:
    queue, answers = overview.queue, overview.answers
    due = min(SESSION, len(queue.due))
    play = f'<a class="gin-button gin-main" href="{escape(overview.site)}">{words.PLAY}</a>'
    controls = [play] if overview.site else []
    if not (overview.deals or queue.due or queue.waits):
        note = words.nothing_yet(kept.all_time.get("deals", 0))
        return banner("", words.NO_GAMES, note, [], controls)
    if due:
        label = words.more(due) if answers else words.START
        controls = [button("practise", label, look="gin-main", more="data-home")]
    if answers:
        headline = words.sitting(answers.count(True), len(answers))
    elif due or not overview.ungraded:
        headline = words.due_today(due)
    else:
        headline = words.LOOKING
    note = words.HOW_THEY_RETURN if due and not answers else words.next_due(queue.waits)
    waiting = len(queue.due) + len(queue.waits)
    figures = [(words.TO_LEARN, str(waiting)), (words.LEARNED, str(queue.learned))]
    return banner(
        words.MY_MISTAKES, headline, note, figures * (waiting + queue.learned > 0), controls
    )


def _trend(overview: Overview) -> str:
    trend, left = overview.trend, len(overview.ungraded)
    if trend.needed:
        told = words.too_few(trend.needed)
    else:
        told = words.likeness(trend.averages[-1], trend.window, trend.alike, trend.beyond)
    levels = {level.capitalize(): points for level, points in POINTS_LOST.items()}
    ends = [words.date(one, overview.year) for one in trend.dates]
    chart = trend_chart(trend.averages, levels, ends, words.trend_aloud(trend.averages, levels))
    total = len(overview.deals)
    lead = working(words.grading(left), total - left, total) if left else f"<p>{told}</p>"
    return panel(words.TREND, lead + chart * bool(trend.averages) + small(words.TREND_NOTE))


def _ideas(overview: Overview) -> str:
    costs = overview.costs
    named = [key for key in costs.points if key in IDEA_KEYS][:_IDEAS_SHOWN]
    if not named:
        return ""
    most, rows = max(1, costs.points[named[0]]), []
    for key in named:
        name = site_link(overview.site, f"learn/{key}/", idea_name(key)) or idea_name(key)
        rows.append(
            f"<p>{name}</p>{bar(0, costs.points[key] / most, 'gin-loss')}<b>{costs.points[key]}</b>"
        )
    others = sum([points for key, points in costs.points.items() if key not in named])
    return panel(
        words.IDEAS,
        f'<div class="gin-bars gin-costs">{"".join(rows)}</div>'
        + small(words.ideas_note(costs.deals, others, bool(overview.site))),
    )


def _games(overview: Overview, kept: Kept) -> str:
    rows = [
        f"<li>{button('game', _game(game, overview.year), str(at), 'gin-listed')}</li>"
        for at, game in enumerate(overview.games[: overview.listed])
    ]
    older = button("older", words.OLDER, look="gin-quiet")
    counts = kept.all_time
    totals = words.totals(
        counts.get("games", 0),
        counts.get("games-won", 0),
        counts.get("deals", 0),
        len(overview.deals),
    )
    return panel(
        words.PAST_GAMES,
        f'<ol class="gin-entries gin-past">{"".join(rows)}</ol>'
        + buttons([older] * (len(overview.games) > overview.listed))
        + small(totals)
        + problem(words.damaged(overview.damaged) if overview.damaged else ""),
    )


def _game(deals: list[PastDeal], year: int) -> str:
    last, daily = deals[-1], deals[-1].game == DAILY
    winner = last.result.winner if daily else last.game_winner
    won = None if winner is None else winner == SOUTH
    result = words.daily_result(won, last.result.points) if daily else words.result(won, last.score)
    about = words.game_about(last.level, 0 if daily else last.number)
    return (
        f"<span>{words.date(last.date, year)}<small>{about}</small></span> "
        f'<b class="{"gin-won" * bool(won)}">{result}</b>'
    )


def _keeping(overview: Overview, kept: Kept) -> str:
    question, below = overview.question, ""
    if question is not None:
        answers = [button("confirm", label, value) for label, value in question.answers.items()]
        below = (
            f'<div class="gin-stack gin-question"><p>{escape(question.text)}</p>'
            f"{buttons([*answers, button('confirm', words.CANCEL)])}</div>"
        )
    elif kept.on:
        choose = (
            f'<label class="gin-button gin-quiet gin-file">{escape(say("progress-import"))}'
            '<input type="file" '
            f'name="import" data-key="import" data-most="{2 * LARGEST}" '
            'accept=".json,application/json"></label>'
        )
        below = buttons(
            [button("export", escape(say("progress-export")), look="gin-quiet"), choose]
        )
    notice = f"<p>{escape(overview.notice)}</p>" if overview.notice else ""
    return (
        f'<div class="gin-panel gin-stack" data-key="keeping">{remembering(kept)}'
        f"{small('' if kept.on else words.UNLESS_KEPT)}{below}{notice}</div>"
    )
