"""The whole step-through: the felt, what is said of the step, and what else can be done."""

from ginrummy.moves import BOTH, OTHER, SOUTH
from ginrummy_widget.markup.board import buttons, copied, keys_panel, small
from ginrummy_widget.markup.text import button, escape
from ginrummy_widget.screens.replay.markup import review, step
from ginrummy_widget.screens.replay.sharing import SIDES
from ginrummy_widget.screens.replay.state import TO_GAME, TO_OPENER, Replay
from ginrummy_widget.words import replay as words
from ginrummy_widget.words.board import COPY_LINK, terms

_WAYS_OUT = {TO_GAME: words.BACK_TO_GAME, TO_OPENER: words.OPEN_ANOTHER}


def replay_markup(replay: Replay) -> str:
    grading = replay.grading
    if grading is None:
        panels = f'<div class="gin-column">{_told(replay)}{_tools(replay)}</div>'
        return f'<div class="gin-sides gin-stepping">{_felt(replay)}{panels}</div>'
    if grading.done:
        lead = review.lead(replay, grading) + review.course(replay, grading)
        rest = _felt(replay) + _told(replay) + _tools(replay)
    else:  # the cards wait, or the summing up would push them down
        lead = review.progress(grading)
        rest = f'<div class="gin-felt gin-board gin-unready">{_head(replay)}</div>'
    return (
        '<div class="gin-sides gin-reviewing"><div class="gin-column" data-key="lead" '
        f'data-home tabindex="-1" role="group" aria-label="{words.REVIEW}">{lead}</div>'
        f'<div class="gin-column">{rest}</div></div>'
    )


def _quiet(action: str, label: str, value: str = "") -> str:
    return button(action, escape(label), value, "gin-quiet")


def _head(replay: Replay) -> str:
    title = words.WATCHING if replay.watching else replay.record.title
    if not replay.way_out and not title:
        return ""
    title = title or (words.REVIEW if replay.grading else words.STEP_BY_STEP)
    leave = _quiet(replay.way_out, _WAYS_OUT[replay.way_out]) if replay.way_out else ""
    return f'<div class="gin-head"><p class="gin-title">{escape(title)}</p>{leave}</div>'


def _felt(replay: Replay) -> str:
    slip = replay.grading.slip_at(replay.at) if replay.grading else None
    marks = review.marks(slip) if slip else replay.step.marks
    choices = step.moments(replay.story.steps)
    return (
        f'<div class="gin-felt gin-board">{_head(replay)}'
        f"{step.board(replay.deal, replay.step, marks, replay.players)}"
        f"{step.pacing(choices, replay.at, replay.last, replay.playing)}</div>"
    )


def _told(replay: Replay) -> str:
    grading = replay.grading
    made = grading.at(replay.at) if grading else None
    if grading and made and grading.slip_at(replay.at):
        said = review.judged(replay, grading, made) + step.note(replay.step)
    else:
        said = (f"<p>{review.badge(made)}</p>" if made else "") + step.commentary(replay.step)
    return f'<div class="gin-panel gin-stack gin-told">{step.told(replay.step, said)}</div>'


def _tools(replay: Replay) -> str:
    players, seat, record = replay.players, replay.reviewed, replay.record
    controls = [_quiet("watch", words.WATCH_ANOTHER)] if replay.watching else []
    if seat is not None:
        other = OTHER[seat]
        controls.append(_quiet("review", words.review_moves_of(players[other]), SIDES[other]))
        controls.append(_quiet("story", words.CLOSE_REVIEW))
    elif not replay.watching:
        controls.append(_quiet("review", words.REVIEW))
    for one in BOTH:
        label = words.play_cards_of(players[one], players[OTHER[one]])
        controls.append(_quiet("replay", label, SIDES[one]))
    controls.append(_quiet("copy-link", COPY_LINK))
    controls.append(_quiet("copy-embed", words.COPY_EMBED_CODE))
    controls.append(_quiet("download", words.DOWNLOAD))
    return (
        f'<div class="gin-panel gin-stack">{buttons(controls)}{copied(replay.clipboard)}'
        f"{step.rest_of_stock(replay.deal.stock, record.stock_known)}"
        f"{small(terms(record.deal, players, SOUTH))}</div>"
    ) + (keys_panel(words.KEYS) if replay.keys_open else "")
