"""Adds up the records of one file as a game."""

from ginrummy.errors import illegal
from ginrummy.game import Game
from ginrummy.record.model import Record


def game_of(records: list[Record]) -> Game:
    """The game that these deals make. Raises IllegalError unless they are one game, in order.

    A deal that gives no score follows on from the one before. An unfinished one counts for nothing.
    """
    first = records[0].deal
    game = Game(first.rules, first.dealer, first.score)
    for number, record in enumerate(records, 1):
        deal = record.deal
        if deal.rules != game.rules:
            raise illegal("record-rules-differ", number=number)
        if game.winner is not None:
            raise illegal("record-after-the-end", number=number)
        if deal.score not in ([0, 0], game.score):
            given, reached = [f"{score[0]}-{score[1]}" for score in (deal.score, game.score)]
            raise illegal("record-score-differs", number=number, given=given, reached=reached)
        if deal.result_unknown:
            raise illegal("record-result-unknown", number=number)
        game.dealer = deal.dealer
        if deal.result is not None:
            game.add(deal.result)
    return game
