"""The card tracker: what a player with a perfect memory would know."""

from ginrummy.cards import DECK, RANK, RANK_FACES, SUIT_LETTERS, SUIT_NAMES, SUIT_SIGNS
from ginrummy.moves import BIG_GIN, DRAW, PASS
from ginrummy.view import View
from ginrummy_widget.markup.text import prose
from ginrummy_widget.words.cards import SPOKEN
from ginrummy_widget.words.table import coach as words
from ginrummy_widget.words.table.status import COMPUTER_PLATE, YOU_PLATE


def tracker(view: View) -> str:
    from ginrummy.coach import outs

    states = ["unseen"] * 52
    helpful = outs(view)
    known = [(view.hand, "yours"), (view.pile, "gone"), (view.known, "theirs"), (helpful, "out")]
    for cards, state in known:
        for card in cards:
            states[card] = state
    rows = []
    for suit in (3, 2, 0, 1):
        cells = [
            f'<span class="gin-is-{states[card]}" role="img" aria-label="{SPOKEN[card]}, '
            f'{words.TRACKED[states[card]]}">{RANK_FACES[RANK[card]]}</span>'
            for card in DECK[13 * suit : 13 * suit + 13]
        ]
        rows.append(
            f'<span class="gin-chip gin-{SUIT_LETTERS[suit]}" role="img" '
            f'aria-label="{SUIT_NAMES[suit]}"><i>{SUIT_SIGNS[suit]}</i></span>{"".join(cells)}'
        )
    key = [
        f'<li><span class="gin-is-{state}" aria-hidden="true">7</span> {text}</li>'
        for state, text in words.TRACKED.items()
    ]
    return (
        f'<div class="gin-tracker">{"".join(rows)}</div><ul class="gin-legend">{"".join(key)}</ul>'
        f'<ol class="gin-history">{"".join(_history(view))}</ol>'
    )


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
            turns[-1].append(words.deed(PASS if offered else DRAW, upcard))
        elif move.kind != BIG_GIN:
            upcard = upcard if move.card is None else move.card
            turns[-1].append(words.deed(move.kind, upcard))
    return [f"<li>{turn[0]} {prose(', '.join(turn[1:]))}</li>" for turn in turns]
