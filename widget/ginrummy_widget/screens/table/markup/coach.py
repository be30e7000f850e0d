"""The coach's panel."""

from ginrummy.words.players import Player
from ginrummy_widget.markup.text import escape, prose, site_link
from ginrummy_widget.screens.table.markup.fold import fold
from ginrummy_widget.screens.table.markup.progress import progress_section
from ginrummy_widget.screens.table.markup.tracker import tracker
from ginrummy_widget.screens.table.seats import Entry
from ginrummy_widget.screens.table.state import Hint, TableState
from ginrummy_widget.screens.table.status import hint_text
from ginrummy_widget.storage.memory import Kept
from ginrummy_widget.storage.settings import TRACKER
from ginrummy_widget.words.table import coach as words

_SHOWN = 3  # entries of the log, before it is unfolded


def coach_panel(state: TableState, kept: Kept) -> str:
    """The goal, the hint, the log and the folded sections. A brief panel may be empty."""
    opened, brief, entries = state.opened, state.options.brief_coach, state.play.mine.log
    folds = "" if brief else fold("how", words.HOW, "how" in opened and _how(state))
    if not (brief and state.play.deal.result):
        tracked = TRACKER.is_on(state.settings) and tracker(state)
        folds += fold("tracker", words.TRACKER, tracked, "tracker")
    if state.options.whole_game:
        folds += progress_section(state, kept)
    hint = _hint(state, state.hint) if state.hint else ""
    happened = log(entries, state.site, opened, state.play.opponent) if entries or not brief else ""
    if not folds and not happened:
        return ""
    return panel(
        _goal(state) if _shows_goal(state) and not brief else "",
        f"<p>{words.THINKING}</p>" if state.wants_hint else hint,
        happened,
        folds,
    )


def _goal(state: TableState) -> str:
    deal = state.play.deal
    return words.goal(deal.rules, deal.limit, deal.stakes)


def _shows_goal(state: TableState) -> bool:
    """The goal gives way once play starts, and comes back where each deal has terms of its own."""
    play = state.play
    return not play.moved and (not play.earlier or play.deal.rules.upcard_counts)


def panel(goal: str, hint: str, happened: str, folds: str) -> str:
    look = "gin-coach" if hint or happened else "gin-coach gin-silent"
    return (
        f'<div class="gin-panel {look}" role="group" aria-label="{words.COACH}">'
        "<div>"
        f'<p class="gin-title" tabindex="-1" data-key="coach">{words.COACH}</p><p>{goal}</p></div>'
        f'<div class="gin-hint">{hint}</div>'
        f'<div class="gin-happened" tabindex="0">{happened}</div>'
        f'<div class="gin-folds">{folds}</div></div>'
    )


def log(entries: list[Entry], site: str, opened: list[str], opponent: Player) -> str:
    unfolded = "log" in opened
    items = []
    for at in list(range(len(entries)))[::-1][: len(entries) if unfolded else _SHOWN]:
        entry, name = entries[at], f"why-{at}"
        reasons = _reasons(entry.why, entry.link, site)
        why = fold(name, words.WHY, name in opened and reasons) if reasons else ""
        items.append(
            f'<li class="gin-{escape(entry.kind)}-entry" data-key="entry-{at}">'
            f"{prose(entry.text)} {why}</li>"
        )
    body = f'<p class="gin-small">{escape(words.no_tips_yet(opponent))}</p>'
    if items:
        body = f'<ul class="gin-log">{"".join(items)}</ul>'
    if len(entries) > _SHOWN:
        body += fold("log", words.FEWER if unfolded else words.EARLIER, unfolded and " ")
    return f'<p class="gin-heading">{words.HAPPENED}</p>' + body


def _reasons(why: list[str], link: list[str], site: str) -> str:
    more = site_link(site, link[0], escape(link[1])) if link else ""
    return "".join([f"<p>{text}</p>" for text in [*[prose(one) for one in why], more] if text])


def _hint(state: TableState, hint: Hint) -> str:
    reasons = _reasons(hint.why, hint.link, state.site)
    if hint.has_rivals:
        comparing = "why" in state.opened and "compare" in state.opened
        reasons += fold("compare", words.COMPARE, comparing and _compared(hint))
    return (
        f'<p class="gin-heading">{words.HINT}</p><p><strong>{prose(hint_text(state))}</strong></p>'
        + (fold("why", words.WHY, "why" in state.opened and reasons) if reasons else "")
    )


def _compared(hint: Hint) -> str:
    if not hint.compared:
        return f"<p>{words.THINKING}</p>"
    from ginrummy_widget.screens.table.markup.compare import compared

    return compared(hint)


def _how(state: TableState) -> str:
    items = []
    for step in words.how(state.play.deal.rules, state.play.deal.limit):
        parts = [f"<b>{part}</b>" if at % 2 else part for at, part in enumerate(step.split("*"))]
        items.append(f"<li>{''.join(parts)}</li>")
    more = site_link(state.site, "rules/", words.FULL_RULES)
    goal = "" if _shows_goal(state) else f"<p>{_goal(state)}</p>"
    return f'{goal}<ol class="gin-how">{"".join(items)}</ol><p>{more}</p>'
