"""The coach's panel."""

from ginrummy.habits import HABITS
from ginrummy.rules import Rules
from ginrummy_widget.markup.text import escape, prose, site_link
from ginrummy_widget.screens.table.coaching import Entry, hint_text, move_name
from ginrummy_widget.screens.table.markup.fold import fold
from ginrummy_widget.screens.table.markup.tracker import tracker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach import Advice
    from ginrummy_widget.screens.table.screen import Table

_SHOWN = 3  # entries of the log, before it is unfolded


def coach_panel(table: "Table") -> str:
    deal, site, opened = table.play.deal, table.page.site, table.opened
    hint = table.coaching.hint
    tracking = table.settings["tracker"] == "yes"
    return panel(
        goal(deal.rules, deal.limit),
        _hint(table, hint) if hint else "",
        log(table.coaching.log, site, "log" in opened),
        fold("how", "How Gin Rummy works", "how" in opened and _how(deal.rules, deal.limit, site))
        + fold("tracker", "Card tracker", tracking and tracker(deal.view(0)), "tracker")
        + table.extras(),
    )


def panel(aim: str, hint: str, happened: str, folds: str) -> str:
    return (
        '<div class="gin-panel gin-coach" role="group" aria-label="Coach">'
        f'<div><p class="gin-title" tabindex="-1" data-key="coach">Coach</p><p>{aim}</p></div>'
        f'<div class="gin-hint">{hint}</div><div class="gin-happened">{happened}</div>'
        f'<div class="gin-folds">{folds}</div></div>'
    )


def goal(rules: Rules, limit: int) -> str:
    end = f"With {limit} or fewer points left over you can knock to end the deal."
    if limit == 0:
        end = "Only gin, with nothing left over, ends this deal."
    return f"Put your cards in groups. {end} First to a score of {rules.target} wins."


def log(entries: list[Entry], site: str, whole: bool) -> str:
    items = []
    for entry in entries[::-1] if whole else entries[::-1][:_SHOWN]:
        link = ""
        if entry.habit is not None:
            link = site_link(site, "mistakes/#" + entry.habit, escape(HABITS[entry.habit].title))
        look = ' class="gin-tip"' if entry.habit else ""
        items.append(f"<li{look}>{prose(entry.text)} {link}</li>")
    body = '<p class="gin-small">Tips on your moves and the computer\'s will appear here.</p>'
    if items:
        body = f'<ul class="gin-log">{"".join(items)}</ul>'
    if len(entries) > _SHOWN:
        body += fold("log", "Fewer" if whole else "Earlier in this deal", whole and " ")
    return '<p class="gin-heading">What just happened</p>' + body


def _hint(table: "Table", advice: "Advice") -> str:
    more = "".join([f"<p>{prose(sentence)}</p>" for sentence in advice.more])
    compare = "compare" in table.opened and _options(advice)
    return (
        '<p class="gin-heading">Hint</p><p>'
        f"<strong>{prose(hint_text(table.play, advice))}</strong></p>"
        + more
        + (fold("compare", "Compare moves", compare) if len(advice.options) > 1 else "")
    )


def _options(advice: "Advice") -> str:
    from ginrummy.words.voice import whole

    items = []
    for option in advice.options:
        value = whole(option.value)
        signed = f"+{value}" if value > 0 else f"−{-value}" if value < 0 else "0"
        name = move_name(option.move) + " (the hint)" * (option is advice.pick)
        items.append(
            f'<li><p class="gin-option"><strong>{prose(name)}</strong> '
            f"<b>{signed}</b></p><p>{prose(option.reason)}</p></li>"
        )
    return (
        '<p class="gin-small">Each number is what you can expect from this deal, on average, '
        "after that move. Gaps under 2 are too small to trust.</p><ol "
        f'class="gin-options">{"".join(items)}</ol>'
    )


def _how(rules: Rules, limit: int, site: str) -> str:
    end = (
        f"With {limit} or fewer, you may <b>knock</b> as you discard. Your opponent adds what fits "
        "to your groups (lays off), and you score the gap between your leftover points. If theirs "
        f"are no higher, they <b>undercut</b> you and score the gap plus {rules.undercut_bonus}."
    )
    steps = [
        "A <b>group</b> (meld) is a set of three or four cards of one rank, or a run of three or "
        "more in a row in one suit. Aces are low.",
        "Each turn, take the face-up card (upcard) or the top of the draw pile (stock). Then "
        "discard one card.",
        "Cards in no group are your <b>leftover points</b> (deadwood): an ace 1, a jack, queen or "
        "king 10, the others their number.",
        *([end] if limit else []),
        f"Nothing left over is <b>gin</b>: you score {rules.gin_bonus} plus your opponent's "
        "leftover points."
        + f" All 11 cards in groups is Big Gin, with {rules.big_gin_bonus} as the bonus."
        * rules.big_gin,
    ]
    items = "".join([f"<li>{step}</li>" for step in steps])
    return (
        f'<ol class="gin-how">{items}</ol><p>{site_link(site, "rules/", "Read the full rules")}</p>'
    )
