"""The card tracker: what a player with a perfect memory would know."""

from ginrummy.cards import DECK, RANK, RANK_FACES, SUIT_LETTERS, SUIT_NAMES, SUIT_SIGNS, Card
from ginrummy.moves import BIG_GIN, DRAW, PASS
from ginrummy.view import View
from ginrummy_widget.markup.text import checkbox, prose
from ginrummy_widget.screens.table.markup.fold import fold
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import ODDS
from ginrummy_widget.words.cards import SPOKEN
from ginrummy_widget.words.settings import LABELS
from ginrummy_widget.words.table import coach as words
from ginrummy_widget.words.table.status import COMPUTER_PLATE, YOU_PLATE

_SHADES = [0.15, 0.3, 0.45, 0.6]  # the chances at which a card gets darker


def tracker(state: TableState) -> str:
    view = state.play.deal.view(state.play.seat)
    helpful, odds = (state.unseen.outs, state.unseen.odds) if state.unseen else ([], [])
    states = ["unseen"] * 52
    known = [(view.hand, "yours"), (view.pile, "gone"), (view.known, "theirs"), (helpful, "out")]
    for cards, where in known:
        for card in cards:
            states[card] = where
    rows = []
    for suit in (3, 2, 0, 1):
        cells = [_cell(card, states[card], odds) for card in DECK[13 * suit : 13 * suit + 13]]
        rows.append(
            f'<span class="gin-chip gin-{SUIT_LETTERS[suit]}" role="img" '
            f'aria-label="{SUIT_NAMES[suit]}"><i>{SUIT_SIGNS[suit]}</i></span>{"".join(cells)}'
        )
    key = [
        f'<li><span class="gin-is-{where}" aria-hidden="true">7</span> {text}</li>'
        for where, text in words.TRACKED.items()
    ]
    shade = checkbox(ODDS.name, LABELS[ODDS.name], ODDS.is_on(state.settings))
    history = (
        "history" in state.opened and f'<ol class="gin-history">{"".join(_history(view))}</ol>'
    )
    return (
        f'<div class="gin-tracker">{"".join(rows)}</div><ul class="gin-legend">{"".join(key)}</ul>'
        f"{shade}{fold('history', words.HISTORY, history)}"
    )


def _cell(card: Card, where: str, odds: list[float]) -> str:
    look, named = "gin-is-" + where, f"{SPOKEN[card]}, {words.TRACKED[where]}"
    if odds and where in ("unseen", "out"):
        look += f" gin-odds-{len([edge for edge in _SHADES if odds[card] >= edge])}"
        named += ", " + words.odds(odds[card])
    return f'<span class="{look}" role="img" aria-label="{named}">{RANK_FACES[RANK[card]]}</span>'


def _history(view: View) -> list[str]:
    """One line a turn. Drawing from the stock passes over the upcard, which tells something too."""
    turns: list[list[str]] = []
    upcard, seat = view.first_upcard, -1
    for number, move in enumerate(view.moves):
        if move.seat != seat:
            seat = move.seat
            turns.append([YOU_PLATE if seat == view.seat else COMPUTER_PLATE])
        if move.kind == DRAW:
            offered = view.moves[number - 1].kind != PASS
            turns[-1].append(words.deed(PASS, upcard if offered else None))
        elif move.kind != BIG_GIN:
            upcard = upcard if move.card is None else move.card
            turns[-1].append(words.deed(move.kind, upcard))
    return [f"<li>{turn[0]} {prose(', '.join(turn[1:]))}</li>" for turn in turns]
