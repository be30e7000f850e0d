"""The card tracker: what a player with a perfect memory would know."""

from ginrummy.moves import BIG_GIN, DRAW, PASS
from ginrummy.view import View
from ginrummy_widget.markup.card_map import card_map
from ginrummy_widget.markup.text import checkbox, escape, prose
from ginrummy_widget.screens.table.markup.fold import fold
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import ODDS
from ginrummy_widget.words.table import coach as words


def tracker(state: TableState) -> str:
    view = state.play.deal.view(state.play.seat)
    opponent = state.play.opponent
    helpful, odds = (state.unseen.outs, state.unseen.odds) if state.unseen else ([], [])
    shade = checkbox(ODDS.name, escape(words.shade(opponent)), ODDS.is_on(state.settings))
    labels = [escape(occupant.label) for occupant in state.play.occupants]
    history = "history" in state.opened and (
        f'<ol class="gin-history">{"".join(_history(view, labels))}</ol>'
    )
    names = {kind: escape(name) for kind, name in words.tracked(opponent).items()}
    cards = card_map(
        view, helpful, odds, names, lambda chance: escape(words.odds(chance, opponent))
    )
    return cards + shade + fold("history", words.HISTORY, history)


def _history(view: View, labels: list[str]) -> list[str]:
    """One line a turn. Drawing from the stock passes over the upcard, which tells something too."""
    turns: list[list[str]] = []
    upcard, seat = view.first_upcard, -1
    for number, move in enumerate(view.moves):
        if move.seat != seat:
            seat = move.seat
            turns.append([labels[seat]])
        if move.kind == DRAW:
            offered = view.moves[number - 1].kind != PASS
            turns[-1].append(words.deed(PASS, upcard if offered else None))
        elif move.kind != BIG_GIN:
            upcard = upcard if move.card is None else move.card
            turns[-1].append(words.deed(move.kind, upcard))
    return [f"<li>{turn[0]} {prose(', '.join(turn[1:]))}</li>" for turn in turns]
