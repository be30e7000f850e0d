"""The felt once a deal is over: both hands, the result and, at the end of a game, the totals."""

from ginrummy.game import Game
from ginrummy.melds import arrange
from ginrummy.moves import NORTH, SOUTH
from ginrummy_widget.markup.cards import hand
from ginrummy_widget.markup.showdown import seat, seats, the_sum, verdict
from ginrummy_widget.markup.text import counted, escape
from ginrummy_widget.screens.table import words
from ginrummy_widget.screens.table.markup.felt import bubble, foot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.screens.table.screen import Table

_ZONES = ["hand", "opponent"]


def ending_felt(table: "Table") -> str:
    deal, game = table.play.deal, table.play.game
    title, text = words.ending(deal)
    if deal.showdown is None:
        meldings = [arrange(cards) for cards in deal.hands]
        hands = [
            seat(name, counted(melding.deadwood, "leftover point"), hand(melding, zone=zone))
            for name, melding, zone in zip(words.NAMES, meldings, _ZONES)
        ]
    else:
        order = 1 if deal.turn == SOUTH else -1
        hands = seats(deal.showdown, words.NAMES[::order], _ZONES[::order])[::order]
    result = verdict(title, text, the_sum(deal.showdown) if deal.showdown else "")
    if table.scored:
        result += (
            _score(game) if game.winner is None else _totals(game, words.game_ending(table.play))
        )
    by_hand = f'<input type="text" readonly aria-label="Link" value="{escape(table.by_hand)}">'
    return (
        f'<div class="gin-showdown" data-key="showdown">{hands[NORTH]}'
        f'<div class="gin-results">{result}</div>{hands[SOUTH]}</div>'
        f'<div class="gin-next">{bubble(table)}{by_hand if table.by_hand else ""}'
        f"{table.afterwards()}</div>{foot(table)}"
    )


def _score(game: Game) -> str:
    mine, theirs = game.score
    dealer = "You deal" if game.dealer == SOUTH else "The computer deals"
    return (
        f'<p class="gin-tally"><span>You <b>{mine}</b></span> <span>Computer '
        f"<b>{theirs}</b></span> "
        f"<small>{dealer} next</small></p>"
    )


def _totals(game: Game, title: str) -> str:
    mine, theirs = game.total(SOUTH), game.total(NORTH)
    rows = [
        ("Score", mine.score, theirs.score),
        ("Game bonus" + ", doubled: a shutout" * game.shutout, mine.game_bonus, theirs.game_bonus),
        (f"{game.rules.box_bonus} for each deal won", mine.box_bonus, theirs.box_bonus),
        ("Final total", mine.total, theirs.total),
    ]
    cells = [f'<tr><th scope="row">{name}</th><td>{a}</td><td>{b}</td></tr>' for name, a, b in rows]
    behind = (mine.total <= theirs.total) if game.winner == SOUTH else (theirs.total <= mine.total)
    note = f"<p>First to {game.rules.target} wins, whatever the totals say.</p>" * behind
    return (
        f'<div class="gin-verdict gin-totals"><p class="gin-ending">{title}</p><table><tr><td></td>'
        '<th scope="col">You</th><th scope="col">Computer</th>'
        f"</tr>{''.join(cells)}</table>{note}</div>"
    )
