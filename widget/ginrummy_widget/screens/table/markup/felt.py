"""The felt while a deal is being played."""

from ginrummy.cards import CODE
from ginrummy.language import say
from ginrummy.moves import DISCARD, DRAW, TAKE, Move, MoveKind, Seat
from ginrummy.words.players import Player
from ginrummy.words.summary import rules_summary
from ginrummy_widget.markup.cards import back, face
from ginrummy_widget.markup.text import button, escape, prose
from ginrummy_widget.screens.table import status
from ginrummy_widget.screens.table.markup.controls import actions, label
from ginrummy_widget.screens.table.markup.hand import hand_markup
from ginrummy_widget.screens.table.play import MELDING, Play
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.progress import has_played
from ginrummy_widget.storage.store import Kept

_TOP_OF_STOCK = back('data-spot="stock"')


def playing_felt(state: TableState, kept: Kept) -> str:
    play, kind = state.play, state.suggested.kind if state.suggested else ""
    took = ' class="gin-took"' if status.opponent_took(play) else ""
    target = "" if status.why_not_now(play, DISCARD) else ' data-drop="discard"'
    return (
        f'<div class="gin-far">{_opponent(play)}</div><div class="gin-says">{bubble(state)}</div>'
        f'<div class="gin-middle"{target}>'
        f"{_plate(state, play.seat)}{_stock(play, kind == DRAW)}"
        f"{_discards(play, kind == TAKE)}{_plate(state, play.other)}</div>"
        f'<p class="gin-status"><span{took}>{prose(status.last_move(play))}</span> '
        f"<strong>{prose(status.next_step(state))}</strong></p>"
        + hand_markup(state)
        + f'<div class="gin-count">{_count(state, kept)}</div>'
        + actions(state)
        + foot(state)
    )


def bubble(state: TableState) -> str:
    """The one message over the felt. On a wide table, hints and tips show in the panel."""
    hint, tip, why = state.hint, state.play.mine.tip, False
    if state.notice:
        look, text = "gin-notice-bubble", state.notice
    elif state.objection is not None:
        look, text = "gin-notice-bubble", state.objection.text
    elif state.wants_hint:
        look, text = "gin-hint-bubble", say("panel-thinking")
    elif hint is not None:
        look, text = "gin-hint-bubble", status.hint_text(state)
        why = bool(hint.why or hint.has_alternatives)
    elif tip is not None and not state.lesson:
        look, text = "gin-tip-bubble", tip.text
        why = bool(tip.why or (tip.link and state.site))
    else:
        look, text = "", state.lesson
    if not text:
        return ""
    more = " " + button("why", escape(say("panel-why")), look="gin-link") if why else ""
    return f'<p class="gin-bubble {look}"><span>{prose(text)}{more}</span></p>'


def foot(state: TableState) -> str:
    """The rules in force, and the controls that few people need."""
    play, deal = state.play, state.play.deal
    links = []
    if deal.result is None and play.mine.order:
        links.append(button("sort", label("sort"), look="gin-link"))
    if deal.result is None and state.helped and state.options.locks and play.mode != MELDING:
        links.append(
            button("meld", label("meld"), "", "gin-link", not status.why_not_now(play, None))
        )
    if state.coached and (not state.options.brief_coach or play.mine.log):
        text = escape(say("panel-new-tip" if play.mine.unread else "panel-coach"))
        look = "gin-link gin-to-coach gin-unread" if play.mine.unread else "gin-link gin-to-coach"
        links.append(button("coach", text + ' <span aria-hidden="true">↓</span>', look=look))
    rules = escape(rules_summary(deal.rules, deal.limit, deal.stakes, state.has_score))
    return f'<div class="gin-foot"><p>{rules}</p>{"".join(links)}</div>'


def plate(name: str, score: int, dealer: bool, to_move: bool) -> str:
    look = "gin-plate gin-to-move" if to_move else "gin-plate"
    note = say("felt-dealer") if dealer else ""
    return (
        f'<p class="{look}"><span>{escape(name)}</span> <b>{score}</b> '
        f'<span class="gin-dealer">{escape(note)}</span></p>'
    )


def _plate(state: TableState, seat: Seat) -> str:
    play = state.play
    if not state.has_score:
        return "<p></p>"
    name = play.occupants[seat].label
    return plate(name, play.game.score[seat], play.deal.dealer == seat, play.deal.turn == seat)


def _opponent(play: Play) -> str:
    """Ten backs that stay still, and an eleventh that comes from a pile and goes."""
    deal = play.deal
    backs = [back()] * 9 + [back('data-spot="opponent"')]
    if len(deal.hands[play.other]) == 11:
        taken = deal.taken  # everyone saw it, so it stays face up until the discard
        backs.append(
            back('data-fly="eleventh" data-from="stock"') if taken is None else face(taken)
        )
    return fan(backs, play.opponent)


def fan(backs: list[str], holder: Player) -> str:
    name = say("felt-their-cards", {"opponent": holder, "count": len(backs)})
    return (
        f'<div class="gin-fan" data-zone="opponent" role="img" '
        f'aria-label="{escape(name)}">{"".join(backs)}</div>'
    )


def pile(control: str, caption: str, more: str = "") -> str:
    return (
        f'<div class="gin-pile" {more}>{control}'
        f'<span class="gin-pile-name">{escape(caption)}</span></div>'
    )


def _drag(play: Play, kind: MoveKind) -> str:
    return "" if status.why_not_now(play, kind) else ' data-drag="hand"'


def _stock(play: Play, marked: bool) -> str:
    count = len(play.deal.stock)
    return pile(
        f'<span class="gin-beneath">{back()}</span>'
        f'<button type="button" class="gin-slot{" gin-marked" if marked else ""}" '
        f'data-action="stock" data-key="stock"{_drag(play, DRAW)} '
        f'aria-label="{escape(say("felt-stock", {"count": count}))}">'
        f'{_TOP_OF_STOCK}<span class="gin-left">{count}</span></button>',
        say("hand-stock"),
    )


def _discards(play: Play, marked: bool) -> str:
    """The discard pile. Its second card shows too, so that it is not bare while one lands."""
    deal = play.deal
    named, beneath, card, code = say("felt-no-upcard"), "", "", ""
    if deal.pile:
        top, last = deal.pile[-1], deal.moves[-1] if deal.moves else None
        thrown = last == Move(play.other, DISCARD, top)
        named, code = say("felt-upcard", {"card": top}), f' data-card="{CODE[top]}"'
        beneath = "".join([face(one) for one in deal.pile[-2:-1]])
        card = face(top, "opponent" if thrown else "")
    return pile(
        f'<span class="gin-beneath" aria-hidden="true">{beneath}</span>'
        f'<button type="button" class="gin-slot gin-discards{" gin-marked" if marked else ""}" '
        f'data-action="upcard" data-key="upcard"{code}{_drag(play, TAKE)} '
        f'aria-label="{escape(named)}">{card}</button>',
        say("hand-upcard"),
        'data-zone="discard"',
    )


def _count(state: TableState, kept: Kept) -> str:
    if not state.helped:
        return ""
    count = f"<p>{escape(say('felt-deadwood'))} <b>{state.play.melding.deadwood}</b></p>"
    return count + (_discard_note(state.play) or _invitation(state, kept))


def _discard_note(play: Play) -> str:
    """The discard that leaves the least, and what any lock costs."""
    lines = []
    if play.best is not None:
        lines.append(
            say("felt-discard-leaves", {"card": play.best, "left": play.left_after[play.best]})
        )
    lines.append(status.lock_cost(play))
    shown = "".join([f"<span>{prose(line)}</span> " for line in lines if line])
    return f'<p class="gin-aside">{shown}</p>' if shown else ""


def _invitation(state: TableState, kept: Kept) -> str:
    if not state.counts_progress or state.play.under_way or has_played(kept.all_time):
        return ""
    return button("guide", escape(say("felt-invitation")), look="gin-link")
