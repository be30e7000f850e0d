"""The guided first deal: one idea at each move, whichever move the player makes."""

from ginrummy.bots.basics import decline
from ginrummy.bots.beginner import folk_discard, wants
from ginrummy.cards import CARD, Card
from ginrummy.deal import Deal
from ginrummy.language import say
from ginrummy.moves import DISCARD, DISCARDING, KNOCK, OPENING, SOUTH, TAKE, Move
from ginrummy.view import View
from ginrummy_widget.screens.table.options import Options
from ginrummy_widget.screens.table.play import KNOCKING, Play, lone_play
from ginrummy_widget.screens.table.restoring import restore
from ginrummy_widget.screens.table.screen import Table, side_state
from ginrummy_widget.screens.table.seats import against_computer
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.progress import GUIDED_DEALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ginrummy_widget.page import Page

# Three turns make a knock, with gin too far off to wait for. The stock goes on with cards that
# help, for a player who strays.
_DECK = (
    "7C 7D 7H 3S 4S 2H JH KC AD 9S  5C 5D 5H 8C 9C TC 7S 2C 4H QS  5S  "
    "KD 3C QD 6S QH 2S JC AC JD 2D KS AS TD KH 8D 9H 9D AH JS TH TS 3D QC 3H 6D 8S 6C 4D 6H 4C 8H"
)


def make_screen(page: "Page") -> Table:
    return _table(page, _state(page))


def reopen(page: "Page", bookmark: "dict[str, Any]") -> Table:
    state = _state(page)
    restore(state, bookmark)
    return _table(page, state)


def _state(page: "Page") -> TableState:
    deal = Deal([CARD[code] for code in _DECK.split()])
    options = Options(
        ["course", "real-game"] if page.site else ["real-game", "once-more"],
        title=say("guide-title"),
        way_out="leave",
        hints=False,
        locks=False,
        second_chances=False,
        always_helped=True,
    )
    return side_state(page, options, lone_play(deal, against_computer(SOUTH, go_easy)))


def _table(page: "Page", state: TableState) -> Table:
    table = Table(page, state, lambda: page.store.count({GUIDED_DEALS: 1}), guide=Guide())
    table.reopened_by = "table.guided"
    page.say(state.lesson)
    return table


def go_easy(view: View) -> Move:
    """The opponent throws back what it draws, so the prepared cards reach the player."""
    if view.phase == DISCARDING:
        return Move(view.seat, DISCARD, view.moves[-1].card)
    return decline(view)


class Guide:
    def asked(self, play: Play) -> Move | None:
        """The move that the guide asks the player for."""
        if not play.my_turn:
            return None
        view = play.deal.view()
        if view.phase == DISCARDING:
            if play.can_knock():
                return Move(play.seat, KNOCK, play.best)
            return Move(play.seat, DISCARD, folk_discard(view))
        if not view.must_draw and view.upcard is not None and wants(view.hand, view.upcard):
            return Move(play.seat, TAKE, view.upcard)
        return decline(view)

    def lesson(self, play: Play, move: Move | None) -> str:
        """What to say as it asks for that move."""
        if play.deal.result is not None:
            return say("guide-score", {"outcome": play.deal.result.outcome})
        if move is None:
            return say("guide-their-turn", {"opponent": play.opponent})
        turns = len(
            [one for one in play.deal.moves if one.seat == play.seat and one.kind == DISCARD]
        )
        if play.deal.phase == OPENING:
            return say("guide-opening", {"card": play.deal.pile[-1]})
        if move.card is None or move.kind == TAKE:
            return _picking_up(move.card, turns)
        if play.mode == KNOCKING:
            return say("guide-knock-card", {"card": move.card})
        if move.kind == KNOCK:
            return say("guide-knock", {"gin": play.has_gin()})
        return say("guide-discard", {"card": move.card, "turns": turns})


def _picking_up(fitting: Card | None, turns: int) -> str:
    """`fitting` is the upcard if it makes a meld, and `turns` how many the player has had."""
    step = say("guide-draw") if fitting is None else say("guide-take", {"card": fitting})
    if turns < 2:
        return say("guide-each-turn") + " " + step
    return say("guide-no-fit") + " " + step if fitting is None else step
