from ginrummy.bots import player
from ginrummy.bots.expert import values
from ginrummy.game import Game
from ginrummy.rules import read_rules


def main(levels, rules, decks):
    """A game's moves and scores, with Expert's values of South's moves."""
    game, log = Game(read_rules(rules)), []
    for deck in decks:
        deal = game.deal(list(deck))
        while deal.result is None:
            view = deal.view()
            if levels[deal.turn] == "expert" and deal.turn == 0:
                log.append([[str(move), value] for move, value in values(view)])
            log.append(str(deal.play(player(levels[deal.turn])(view))))
        game.add(deal.result)
        log.append(game.score[:])
        if game.winner is not None:
            return [game.winner, log]
    return [None, log]
