"""The whole step-through: the felt, what is said of the step, and what else can be done."""

from ginrummy.errors import as_sentence
from ginrummy.language import say
from ginrummy.moves import BOTH, OTHER, OVER, SOUTH
from ginrummy.words.summary import deal_terms
from ginrummy_widget.markup.board import buttons, copied, folded, keys_panel, small
from ginrummy_widget.markup.ideas import idea_link
from ginrummy_widget.markup.text import button, escape, prose, site_link
from ginrummy_widget.screens.replay.markup import review, step
from ginrummy_widget.screens.replay.sharing import SIDES
from ginrummy_widget.screens.replay.state import TO_DEALS, TO_GAME, TO_OPENER, Replay

_WAYS_OUT = {
    TO_GAME: "replay-back-to-game",
    TO_OPENER: "replay-open-another",
    TO_DEALS: "replay-all-deals",
}


def replay_markup(replay: Replay) -> str:
    grading = replay.grading
    if grading is None:
        panels = f'<div class="gin-column">{_told(replay)}{_tools(replay)}</div>'
        return f'<div class="gin-sides gin-stepping">{_felt(replay)}{panels}</div>'
    if grading.done:
        lead = review.lead(replay, grading) + review.deadwood_chart(replay, grading)
        rest = _felt(replay) + _told(replay) + _tools(replay)
    else:  # the cards wait, or the summing up would push them down
        lead = review.progress(grading)
        rest = f'<div class="gin-felt gin-board gin-unready">{_head(replay)}</div>'
    return (
        '<div class="gin-sides gin-reviewing"><div class="gin-column" data-key="lead" '
        'data-home tabindex="-1" role="group" '
        f'aria-label="{escape(say("replay-review"))}">{lead}</div>'
        f'<div class="gin-column">{rest}</div></div>'
    )


def _quiet(action: str, label: str, value: str = "") -> str:
    return button(action, escape(label), value, "gin-quiet")


def _head(replay: Replay) -> str:
    title = say("replay-watching") if replay.watching else replay.record.title
    if not replay.way_out and not title:
        return ""
    title = title or (say("replay-review") if replay.grading else say("replay-step-by-step"))
    leave = ""
    if replay.way_out:
        label = say(_WAYS_OUT[replay.way_out]) if replay.over_game else say("replay-close")
        leave = _quiet(replay.way_out, label)
    named = f'<p class="gin-title">{escape(title)}</p>'
    return f'<div class="gin-head" data-key="head">{named}{leave}</div>'


def _felt(replay: Replay) -> str:
    made = replay.decision
    if replay.grading and made and made.faulted:
        marks = replay.grading.remark(made).marks
    else:
        marks = replay.step.marks  # only now, since reading them has the step narrated
    choices = step.moments(replay.story.steps)
    return (
        f'<div class="gin-felt gin-board">{_head(replay)}'
        f"{step.board(replay.deal, replay.step, marks, replay.players)}"
        f"{step.pacing(choices, replay.at, replay.last, replay.playing)}</div>"
    )


def _told(replay: Replay) -> str:
    grading, made = replay.grading, replay.decision
    said = (
        review.judged(replay, grading, made) if grading and made else step.commentary(replay.step)
    )
    if made is None:
        said += buttons([idea_link(replay.site, replay.step.idea)], "gin-remedy")
    if replay.record.warnings and replay.at == 0:
        said += _warnings(replay)
    return f'<div class="gin-panel gin-stack gin-told">{step.told(replay.step, said)}</div>'


def _warnings(replay: Replay) -> str:
    notices = [f"<p>{prose(as_sentence(str(one)))}</p>" for one in replay.record.warnings]
    return (
        f'<div class="gin-note gin-stack"><strong>{escape(say("replay-how-it-was-read"))}</strong>'
        f"{''.join(notices)}</div>"
    )


def _tools(replay: Replay) -> str:
    """The one thing that most people want next. The rest is folded away."""
    players, seat, record = replay.players, replay.reviewed, replay.record
    known = [one for one in BOTH if one != record.deal.hidden]
    first = [_quiet("watch", say("replay-watch-another"))] if replay.watching else []
    more = [
        _quiet(
            "replay",
            say("replay-play-cards-of", {"player": players[one], "other": players[OTHER[one]]}),
            SIDES[one],
        )
        for one in known
    ]
    if seat is not None:
        for other in [one for one in known if one != seat]:
            more.append(
                _quiet(
                    "review",
                    say("replay-review-moves-of", {"player": players[other]}),
                    SIDES[other],
                )
            )
        more.append(_quiet("story", say("replay-close-review")))
    elif not replay.watching:
        first.append(button("review", escape(say("replay-review"))))
    if record.deal.phase != OVER and record.deal.turn in known and replay.way_out != TO_GAME:
        asking = "analysis/#" + replay.link
        first.append(
            site_link(replay.site, asking, escape(say("replay-ask-the-coach")), "gin-button")
        )
    share = [
        _quiet("copy-link", say("board-copy-link")),
        _quiet("copy-embed", say("replay-copy-embed-code")),
        _quiet("download", say("replay-download")),
    ]
    stock = (
        step.rest_of_stock(replay.deal.stock, True, say("replay-rest-of-stock"))
        if record.stock_known
        else ""
    )
    return (
        f'<div class="gin-panel gin-tools">{buttons(first)}'
        f"{folded('share', escape(say('replay-share')), buttons(share) + copied(replay.clipboard))}"
        f"{folded('more', escape(say('replay-more')), buttons(more) + stock)}"
        f"{small(deal_terms(record.deal, players, SOUTH))}</div>"
    ) + (keys_panel(_keys()) if replay.keys_open else "")


def _keys() -> dict[str, str]:
    return {
        "← →": say("replay-keys-step"),
        say("replay-keys-home-end"): say("replay-keys-ends"),
        "P": say("replay-keys-play"),
        "R": say("replay-review"),
        "C": say("replay-keys-read-near"),
        "O": say("replay-keys-read-other"),
        "F": say("keys-read-piles"),
    }
