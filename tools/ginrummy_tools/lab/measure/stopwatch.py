"""Times Expert's decisions. This module runs in Brython."""

from ginrummy.bots.expert import expert, values
from ginrummy.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy.cards import Card


def times(decks: "list[list[Card]]", clock: "Callable[[], float]") -> list[list[float]]:
    """For each decision of self-play: the time to choose a move, and to value every move."""
    game = Game()
    taken = []
    for deck in decks:
        deal = game.deal(list(deck))
        while deal.result is None:
            view = deal.view()
            start = clock()
            move = expert(view)
            chosen = clock()
            values(view)
            taken.append([chosen - start, clock() - chosen])
            deal.play(move)
        game.add(deal.result)
        if game.winner is not None:
            game = Game()
    return taken
