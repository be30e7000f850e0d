"""The card tracker: what a player with a perfect memory would know."""

from ginrummy.cards import Card
from ginrummy.language import say
from ginrummy.moves import DRAW, PASS, TAKE, Move
from ginrummy.view import View
from ginrummy_widget.markup.card_map import card_map
from ginrummy_widget.markup.text import checkbox, escape, prose
from ginrummy_widget.screens.table.markup.fold import fold
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import ODDS


def tracker(state: TableState) -> str:
    play = state.play
    view, opponent = play.deal.view(play.seat), play.opponent
    outs, odds = (state.unseen.outs, state.unseen.odds) if state.unseen else ([], [])
    legend = {
        "yours": escape(say("tracker-yours")),
        "gone": escape(say("tracker-gone")),
        "theirs": escape(say("tracker-theirs", {"opponent": opponent})),
        "out": escape(say("tracker-out")),
        "unseen": escape(say("tracker-unseen")),
    }

    def likelihood(chance: float) -> str:
        percent = 5 * int(20 * chance + 0.5)
        return escape(say("tracker-odds", {"percent": percent, "opponent": opponent}))

    shade = escape(say("settings-odds", {"opponent": opponent}))
    labels = [occupant.label for occupant in play.occupants]
    history = _history(view, labels) if "history" in state.opened else None
    return (
        card_map(view, outs, odds, legend, likelihood)
        + checkbox(ODDS.name, shade, ODDS.is_on(state.settings))
        + fold("history", say("tracker-history"), history)
    )


def _history(view: View, labels: list[str]) -> str:
    """One line a turn. `labels` names the players, by seat."""
    turns: list[list[Move]] = []
    for move in view.moves:
        if turns and turns[-1][0].seat == move.seat:
            turns[-1].append(move)
        else:
            turns.append([move])
    items, upcard, after_pass = [], view.first_upcard, False
    for turn in turns:
        items.append(f"<li>{prose(_turn(turn, labels[turn[0].seat], upcard, after_pass))}</li>")
        after_pass = turn[-1].kind == PASS
        if not after_pass:
            upcard = turn[-1].card
    return f'<ol class="gin-history">{"".join(items)}</ol>'


def _turn(moves: list[Move], player: str, upcard: Card | None, after_pass: bool) -> str:
    """A draw is told as passing the upcard, which shows more, unless both have just passed it."""
    first, last = moves[0], moves[-1]
    if first.kind not in (PASS, DRAW, TAKE):
        return say("tracker-first-turn", {"player": player, "end": last.kind, "card": last.card})
    start = PASS if first.kind == DRAW and not after_pass else first.kind
    return say(
        "tracker-turn",
        {"player": player, "start": start, "upcard": upcard, "end": last.kind, "card": last.card},
    )
