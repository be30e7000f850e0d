"""The felt once a deal is over: both hands, the result and, at the end of a game, the totals."""

from ginrummy.melds import arrange
from ginrummy.rules import DOUBLES_BONUS
from ginrummy_widget.markup.cards import hand
from ginrummy_widget.markup.remembering import offer
from ginrummy_widget.markup.showdown import seat, seats, verdict
from ginrummy_widget.markup.text import escape
from ginrummy_widget.screens.table import status
from ginrummy_widget.screens.table.markup.controls import afterwards
from ginrummy_widget.screens.table.markup.felt import bubble, foot
from ginrummy_widget.screens.table.play import Play
from ginrummy_widget.screens.table.state import GAME, TableState
from ginrummy_widget.words.cards import leftover_points
from ginrummy_widget.words.showdown import the_sum
from ginrummy_widget.words.table import ending as words
from ginrummy_widget.words.table.status import COMPUTER_PLATE, YOU_PLATE

_ZONES = ["hand", "opponent"]


def ending_felt(state: TableState) -> str:
    play, showdown = state.play, state.play.deal.showdown
    title, text = status.ending(play)
    mine, theirs = _hands(play)
    result = verdict(title, text, the_sum(showdown) if showdown else "")
    if state.purpose == GAME:
        result += _score(play) if play.game.winner is None else _totals(play)
    link = f'<input type="text" readonly aria-label="{words.LINK}" value="{escape(state.to_copy)}">'
    return (
        f'<div class="gin-showdown" data-key="showdown">{theirs}'
        f'<div class="gin-results">{result}</div>{mine}</div>'
        f'<div class="gin-next">{bubble(state)}{link if state.to_copy else ""}'
        f"{offer() if state.offering else ''}{afterwards(state)}</div>{foot(state)}"
    )


def _hands(play: Play) -> list[str]:
    """The player's, then the opponent's."""
    deal, players = play.deal, [play.players[play.seat], play.players[play.other]]
    if deal.showdown is not None:
        order = 1 if deal.turn == play.seat else -1
        return seats(deal.showdown, players[::order], _ZONES[::order])[::order]
    meldings = [arrange(play.hand), arrange(deal.hands[play.other])]
    return [
        seat(player.title, leftover_points(melding.deadwood), hand(melding, zone=zone))
        for player, melding, zone in zip(players, meldings, _ZONES)
    ]


def _score(play: Play) -> str:
    mine, theirs = play.scores
    return (
        f'<p class="gin-tally"><span>{YOU_PLATE} <b>{mine}</b></span> '
        f"<span>{COMPUTER_PLATE} <b>{theirs}</b></span> "
        f"<small>{words.deals_next(play.players[play.game.dealer])}</small></p>"
    )


def _totals(play: Play) -> str:
    game = play.game
    mine, theirs = game.total(play.seat), game.total(play.other)
    bonuses = [
        (
            words.game_bonus(game.shutout and game.rules.shutout == DOUBLES_BONUS),
            mine.game_bonus,
            theirs.game_bonus,
        ),
        (words.box_bonus(game.rules.box_bonus), mine.box_bonus, theirs.box_bonus),
        (words.DOUBLING, mine.doubling, theirs.doubling),
    ]
    rows = [
        (words.SCORE, mine.score, theirs.score),
        *[row for row in bonuses if row[1] or row[2]],
        (words.FINAL_TOTAL, mine.total, theirs.total),
    ]
    cells = [f'<tr><th scope="row">{name}</th><td>{a}</td><td>{b}</td></tr>' for name, a, b in rows]
    behind = mine.total <= theirs.total if game.winner == play.seat else theirs.total <= mine.total
    note = f"<p>{words.first_to(game.rules.target)}</p>" * behind
    return (
        f'<div class="gin-verdict gin-totals"><p class="gin-ending">{status.game_ending(play)}</p>'
        f'<table><tr><td></td><th scope="col">{YOU_PLATE}</th><th scope="col">{COMPUTER_PLATE}</th>'
        f"</tr>{''.join(cells)}</table>{note}</div>"
    )
