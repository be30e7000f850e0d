"""The coach's panel."""

from ginrummy.language import say
from ginrummy.words.players import Player
from ginrummy_widget.markup.remembering import remembering
from ginrummy_widget.markup.text import escape, prose, site_link
from ginrummy_widget.screens.table.markup.fold import fold
from ginrummy_widget.screens.table.seats import Entry
from ginrummy_widget.screens.table.state import Hint, TableState
from ginrummy_widget.screens.table.status import hint_text
from ginrummy_widget.storage.settings import TRACKER
from ginrummy_widget.storage.store import Kept

_SHOWN = 3  # entries of the log, before it is unfolded


def coach_panel(state: TableState, kept: Kept) -> str:
    """The goal, the hint, the log and the folded sections. A brief panel may be empty."""
    opened, brief, entries = state.opened, state.options.brief_coach, state.play.mine.log
    folds = _folds(state, kept)
    hint = _hint(state, state.hint) if state.hint else ""
    happened = log(entries, state.site, opened, state.play.opponent) if entries or not brief else ""
    if not folds and not happened:
        return ""
    return panel(
        _goal(state) if _shows_goal(state) and not brief else "",
        _thinking() if state.wants_hint else hint,
        happened,
        folds,
    )


def _folds(state: TableState, kept: Kept) -> str:
    how = tracker = progress = None
    if state.has_sections:
        from ginrummy_widget.screens.table.markup import sections

        if "how" in state.opened:
            aim = "" if _shows_goal(state) else f"<p>{_goal(state)}</p>"
            how = aim + sections.how_it_works(state)
        if TRACKER.is_on(state.settings):
            tracker = sections.tracker(state)
        if "progress" in state.opened:
            progress = sections.progress_figures(state, kept)
    brief = state.options.brief_coach
    folds = "" if brief else fold("how", say("panel-how"), how)
    if not (brief and state.play.deal.result):
        folds += fold("tracker", say("tracker-title"), tracker, "tracker")
    if state.options.whole_game:
        folds += fold("progress", say("progress-title"), progress) + remembering(kept)
    return folds


def _goal(state: TableState) -> str:
    deal = state.play.deal
    return goal(deal.rules.target, deal.limit, deal.stakes)


def goal(target: int, limit: int, stakes: int) -> str:
    return escape(say("panel-goal", {"target": target, "limit": limit, "stakes": stakes}))


def _thinking() -> str:
    return f"<p>{escape(say('panel-thinking'))}</p>"


def _heading(text: str) -> str:
    return f'<p class="gin-heading">{escape(text)}</p>'


def _shows_goal(state: TableState) -> bool:
    """Whether the goal shows: before a game's first move, or each deal's if terms vary."""
    play = state.play
    return not play.moved and (not play.earlier or play.deal.rules.upcard_counts)


def panel(aim: str, hint: str, happened: str, folds: str) -> str:
    look = "gin-coach" if hint or happened else "gin-coach gin-silent"
    title = escape(say("panel-coach"))
    return (
        f'<div class="gin-panel {look}" role="group" aria-label="{title}">'
        "<div>"
        f'<p class="gin-title" tabindex="-1" data-key="coach">{title}</p><p>{aim}</p></div>'
        f'<div class="gin-hint">{hint}</div>'
        f'<div class="gin-happened" tabindex="0">{happened}</div>'
        f'<div class="gin-folds">{folds}</div></div>'
    )


def log(entries: list[Entry], site: str, opened: list[str], opponent: Player) -> str:
    unfolded = "log" in opened
    items = []
    oldest = 0 if unfolded else max(0, len(entries) - _SHOWN)
    for at in reversed(range(oldest, len(entries))):
        entry, name = entries[at], f"why-{at}"
        why = ""
        if entry.why or (entry.link and site):
            reasons = _reasons(entry.why, entry.link, site) if name in opened else None
            why = fold(name, say("panel-why"), reasons)
        items.append(
            f'<li class="gin-{escape(entry.kind)}-entry" data-key="entry-{at}">'
            f"{prose(entry.text)} {why}</li>"
        )
    if items:
        body = f'<ul class="gin-log">{"".join(items)}</ul>'
    else:
        none_yet = say("panel-no-tips-yet", {"opponent": opponent})
        body = f'<p class="gin-small">{escape(none_yet)}</p>'
    if len(entries) > _SHOWN:
        body += fold(
            "log", say("panel-fewer" if unfolded else "panel-earlier"), " " if unfolded else None
        )
    return _heading(say("panel-happened")) + body


def _reasons(why: list[str], link: list[str], site: str) -> str:
    more = site_link(site, link[0], escape(link[1])) if link else ""
    return "".join([f"<p>{text}</p>" for text in [*[prose(one) for one in why], more] if text])


def _hint(state: TableState, hint: Hint) -> str:
    markup = _heading(say("panel-hint")) + f"<p><strong>{prose(hint_text(state))}</strong></p>"
    if not (hint.why or hint.has_alternatives or (hint.link and state.site)):
        return markup
    reasons = None
    if "why" in state.opened:
        reasons = _reasons(hint.why, hint.link, state.site)
        if hint.has_alternatives:
            compared = _compared(hint) if "compare" in state.opened else None
            reasons += fold("compare", say("panel-compare"), compared)
    return markup + fold("why", say("panel-why"), reasons)


def _compared(hint: Hint) -> str:
    if not hint.compared:
        return _thinking()
    from ginrummy_widget.screens.table.markup.compare import compared

    return compared(hint)
