"""The coach's panel."""

from ginrummy.habits import HABITS
from ginrummy_widget.markup.text import escape, prose, site_link
from ginrummy_widget.screens.table.markup.fold import fold
from ginrummy_widget.screens.table.markup.progress import progress_section
from ginrummy_widget.screens.table.markup.tracker import tracker
from ginrummy_widget.screens.table.state import GAME, Entry, Hint, TableState
from ginrummy_widget.storage.memory import Kept
from ginrummy_widget.storage.settings import TRACKER
from ginrummy_widget.words.table import coach as words

_SHOWN = 3  # entries of the log, before it is unfolded


def coach_panel(state: TableState, kept: Kept) -> str:
    deal, opened = state.play.deal, state.opened
    tracked = TRACKER.is_on(state.settings) and tracker(deal.view(state.play.seat))
    folds = fold("how", words.HOW, "how" in opened and _how(state))
    folds += fold("tracker", words.TRACKER, tracked, "tracker")
    if state.purpose == GAME:
        folds += progress_section(kept, state.site, "progress" in opened)
    return panel(
        words.goal(deal.rules, deal.limit),
        _hint(state, state.hint) if state.hint else "",
        log(state.log, state.site, "log" in opened),
        folds,
    )


def panel(goal: str, hint: str, happened: str, folds: str) -> str:
    return (
        f'<div class="gin-panel gin-coach" role="group" aria-label="{words.COACH}"><div>'
        f'<p class="gin-title" tabindex="-1" data-key="coach">{words.COACH}</p><p>{goal}</p></div>'
        f'<div class="gin-hint">{hint}</div><div class="gin-happened">{happened}</div>'
        f'<div class="gin-folds">{folds}</div></div>'
    )


def log(entries: list[Entry], site: str, unfolded: bool) -> str:
    items = []
    for entry in entries[::-1] if unfolded else entries[::-1][:_SHOWN]:
        link = ""
        if entry.habit is not None:
            link = site_link(site, "mistakes/#" + entry.habit, escape(HABITS[entry.habit].title))
        look = ' class="gin-tip"' if entry.habit else ""
        items.append(f"<li{look}>{prose(entry.text)} {link}</li>")
    body = f'<p class="gin-small">{words.NO_TIPS_YET}</p>'
    if items:
        body = f'<ul class="gin-log">{"".join(items)}</ul>'
    if len(entries) > _SHOWN:
        body += fold("log", words.FEWER if unfolded else words.EARLIER, unfolded and " ")
    return f'<p class="gin-heading">{words.HAPPENED}</p>' + body


def _hint(state: TableState, hint: Hint) -> str:
    more = "".join([f"<p>{prose(sentence)}</p>" for sentence in hint.more])
    compared = "compare" in state.opened and _compared(hint)
    return (
        f'<p class="gin-heading">{words.HINT}</p><p><strong>{prose(state.hint_text)}</strong></p>'
        + more
        + (fold("compare", words.COMPARE, compared) if hint.has_rivals else "")
    )


def _compared(hint: Hint) -> str:
    items = []
    for line in hint.compared:
        name = words.move_name(line.move) + f" {words.THE_HINT}" * (line.move == hint.move)
        items.append(
            f'<li><p class="gin-option"><strong>{prose(name)}</strong> '
            f"<b>{words.signed(line.value)}</b></p><p>{prose(line.reason)}</p></li>"
        )
    return (
        f'<p class="gin-small">{words.ABOUT_VALUES}</p>'
        f'<ol class="gin-options">{"".join(items)}</ol>'
    )


def _how(state: TableState) -> str:
    items = []
    for step in words.how(state.play.deal.rules, state.play.deal.limit):
        parts = [f"<b>{part}</b>" if at % 2 else part for at, part in enumerate(step.split("*"))]
        items.append(f"<li>{''.join(parts)}</li>")
    more = site_link(state.site, "rules/", words.FULL_RULES)
    return f'<ol class="gin-how">{"".join(items)}</ol><p>{more}</p>'
