"""The felt while a deal is being played."""

from ginrummy.cards import CODE, label
from ginrummy.deal import Deal
from ginrummy.moves import DISCARD, DRAW, KNOCK, NORTH, SOUTH, TAKE, Move
from ginrummy_widget.markup.cards import back, face
from ginrummy_widget.markup.rules import summary
from ginrummy_widget.markup.text import SPOKEN, button, escape, prose
from ginrummy_widget.screens.table import words
from ginrummy_widget.screens.table.coaching import hint_text
from ginrummy_widget.screens.table.markup.controls import actions
from ginrummy_widget.screens.table.markup.hand import hand_markup
from ginrummy_widget.screens.table.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.screens.table.screen import Table


def playing_felt(table: "Table") -> str:
    play, move = table.play, table.suggested()
    deal, kind = play.deal, move.kind if move else ""
    marked = move.card if move and kind in (DISCARD, KNOCK) else None
    return (
        f'<div class="gin-far">{_opponent(deal)}{bubble(table)}</div>'
        f'<div class="gin-middle">{_plate(table, SOUTH)}{_stock(deal, kind == DRAW)}'
        f"{_discards(deal, kind == TAKE)}{_plate(table, NORTH)}</div>"
        f'<p class="gin-status"><span>{prose(words.last_move(deal))}</span> '
        f"<strong>{prose(words.next_step(play))}</strong></p>"
        + hand_markup(play, table.settings["sort"], marked)
        + f'<div class="gin-count"><p>Leftover points <b>{play.melding.deadwood}</b></p>'
        + f"{_aside(play) or table.invitation()}</div>"
        + actions(play, kind, table.coached and not table.teaching)
        + foot(table)
    )


def bubble(table: "Table") -> str:
    """One message at a time. A coach that sits beside the table shows the hint itself."""
    hint = table.coaching.hint
    if table.notice:
        look, text = "gin-notice-bubble", table.notice
    elif hint is not None:
        look, text = "gin-hint-bubble", hint_text(table.play, hint)
    else:
        look, text = "", table.lesson()
    return (
        f'<p class="gin-bubble {look}" tabindex="0"><span>{prose(text)}</span></p>' if text else ""
    )


def foot(table: "Table") -> str:
    deal, unread = table.play.deal, table.coaching.unread
    label = "New tip" if unread else "More" if table.coaching.hint else "Coach"
    look = "gin-to-coach" + " gin-unread" * unread
    link = button("coach", label + ' <span aria-hidden="true">↓</span>', look=look)
    rules = escape(summary(deal.rules, deal.limit, deal.stakes))
    return f'<div class="gin-foot"><p>{rules}</p>{link if table.coached else ""}</div>'


def plate(name: str, score: str, dealer: bool, to_move: bool) -> str:
    return (
        f'<p class="gin-plate{" gin-to-move" * to_move}"><span>{name}</span> <b>{score}</b> '
        f'<span class="gin-dealer">{"dealer" * dealer}</span></p>'
    )


def _plate(table: "Table", seat: int) -> str:
    deal = table.play.deal
    name = "You" if seat == SOUTH else "Computer"
    return plate(name, str(table.play.game.score[seat]), deal.dealer == seat, deal.turn == seat)


def _opponent(deal: Deal) -> str:
    """Ten backs that stay still, and an eleventh that comes from a pile and goes."""
    backs = [back()] * 9 + [back('data-spot="opponent"')]
    if len(deal.hands[NORTH]) == 11:
        source = "stock" if deal.moves[-1].kind == DRAW else "discard"
        backs.append(back(f'data-fly="eleventh" data-from="{source}"'))
    return fan(backs)


def fan(backs: list[str]) -> str:
    return (
        f'<div class="gin-fan" data-zone="opponent" role="img" '
        f'aria-label="The computer\'s {len(backs)} cards, face down">{"".join(backs)}</div>'
    )


def pile(control: str, caption: str, more: str = "") -> str:
    return (
        f'<div class="gin-pile" {more}>{control}<span class="gin-pile-name">{caption}</span></div>'
    )


def _stock(deal: Deal, marked: bool) -> str:
    count = len(deal.stock)
    return pile(
        f'<button type="button" class="gin-slot gin-stock{" gin-marked" * marked}" '
        f'data-action="stock" data-key="stock" data-spot="stock" '
        f'aria-label="Draw pile, {count} cards">{back()}<span '
        f'class="gin-left">{count}</span></button>',
        "Draw pile",
    )


def _discards(deal: Deal, marked: bool) -> str:
    """The card beneath the top one shows too, so that the pile is not bare while one lands."""
    named, cards, code = "No face-up card", "", ""
    if deal.pile:
        top, last = deal.pile[-1], deal.moves[-1] if deal.moves else None
        thrown = last == Move(NORTH, DISCARD, top)
        named, code = "Face-up card, " + SPOKEN[top], f' data-card="{CODE[top]}"'
        cards = "".join([face(card) for card in deal.pile[-2:-1]]) + face(top, "opponent" * thrown)
    return pile(
        f'<button type="button" class="gin-slot gin-discards{" gin-marked" * marked}" '
        f'data-action="upcard" data-key="upcard" data-spot="discard"{code} '
        f'aria-label="{named}">{cards}</button>',
        "Face-up card",
        'data-zone="discard"',
    )


def _aside(play: Play) -> str:
    """The discard that leaves the least, and what any lock costs."""
    lines = []
    if play.best is not None:
        lines.append(f"Discarding {label(play.best)} leaves {play.left[play.best]}.")
    lines.append(words.lock_cost(play))
    shown = "".join([f"<span>{prose(line)}</span> " for line in lines if line])
    return f'<p class="gin-aside">{shown}</p>' if shown else ""
