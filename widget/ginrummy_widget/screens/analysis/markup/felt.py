"""The cards as they were told, laid out as on the table, so that a slip is easy to see."""

from ginrummy.cards import HAND_SIZE
from ginrummy.language import say
from ginrummy.melds import arrange
from ginrummy.words.players import OPPONENT, YOU, seated
from ginrummy_widget.markup.board import hidden_hand, piles
from ginrummy_widget.markup.cards import hand
from ginrummy_widget.markup.showdown import showdown_markup
from ginrummy_widget.markup.text import prose
from ginrummy_widget.page_links import to_the_score_pad
from ginrummy_widget.screens.analysis.account import DISCARDS, HAND, TOOK, UPCARD
from ginrummy_widget.screens.analysis.state import Asked

_FULL_STOCK = 31


def felt_markup(asked: Asked, site: str) -> str:
    account, view, settled = asked.account, asked.situation.view, asked.situation.settled
    if settled is not None and settled.showdown is not None:
        link = to_the_score_pad(site, settled.showdown, account.rules)
        return _felt(showdown_markup(settled.showdown, seated(settled.turn, YOU, OPPONENT)) + link)
    if view is None:
        told = {step: account.cards.get(step, []) for step in account.steps}
        mine, known, under = told[HAND], told.get(TOOK, []), told.get(DISCARDS, [])
        top = told.get(UPCARD, [])
        drawn = 1 if len(mine) > HAND_SIZE else 0
        stock = max(0, _FULL_STOCK - len(under) - drawn)
    else:
        mine, known, stock = view.hand, view.known, view.stock
        top = [] if view.upcard is None else [view.upcard]
        under = [card for card in view.pile if card not in top]
    marks = asked.opinion.hint.marks if asked.opinion else []
    discards = say("analysis-discards", {"cards": under}) if under else ""
    return _felt(
        hidden_hand(known, max(HAND_SIZE, len(known)), [])
        + piles(stock, top[0] if top else None, marks)
        + f'<p class="gin-under">{prose(discards)}</p>'
        + hand(arrange(mine[: HAND_SIZE + 1]), marks, zone="hand")
    )


def _felt(cards: str) -> str:
    return f'<div class="gin-felt gin-as-told">{cards}</div>'
