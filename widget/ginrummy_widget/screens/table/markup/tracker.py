"""The card tracker: what a player with a perfect memory would know."""

from ginrummy.cards import RANK_FACES, SUIT_LETTERS, SUIT_NAMES, SUIT_SIGNS, label
from ginrummy.moves import DISCARD, DRAW, KNOCK, PASS, TAKE
from ginrummy.view import View
from ginrummy_widget.markup.text import SPOKEN, prose

_STATES = {
    "yours": "in your hand",
    "gone": "discarded",
    "theirs": "the computer holds it",
    "out": "unseen, and makes a group for you",
    "unseen": "unseen",
}
_DEEDS = {PASS: "passed", TAKE: "took", DISCARD: "discarded", KNOCK: "knocked with"}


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
            f'{_STATES[states[card]]}">{RANK_FACES[card - 13 * suit]}</span>'
            for card in range(13 * suit, 13 * suit + 13)
        ]
        rows.append(
            f'<span class="gin-chip gin-{SUIT_LETTERS[suit]}" role="img" '
            f'aria-label="{SUIT_NAMES[suit]}"><i>{SUIT_SIGNS[suit]}</i></span>{"".join(cells)}'
        )
    key = [
        f'<li><span class="gin-is-{state}" aria-hidden="true">7</span> {text}</li>'
        for state, text in _STATES.items()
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
            turns.append(["You" if seat == view.seat else "Computer"])
        if move.kind == DRAW:
            offered = view.moves[number - 1].kind != PASS
            turns[-1].append(f"passed {label(upcard)}" if offered else "drew")
        elif move.kind in _DEEDS:
            upcard = upcard if move.card is None else move.card
            turns[-1].append(f"{_DEEDS[move.kind]} {label(upcard)}")
    return [f"<li>{turn[0]} {prose(', '.join(turn[1:]))}</li>" for turn in turns]
