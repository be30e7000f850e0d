"""A game: the results of its deals, whose deal it is, and the final totals."""

from ginrummy.cards import Card
from ginrummy.deal import Deal, Result
from ginrummy.errors import illegal
from ginrummy.moves import BOTH, NORTH, OTHER, Seat
from ginrummy.rules import (
    ALTERNATE,
    DOUBLES_BONUS,
    DOUBLES_SCORE,
    DOUBLES_TOTAL,
    STANDARD,
    WINNER_DEALS,
    Rules,
)


class Total:
    """One seat's line in the final reckoning.

    `doubling` is what a shutout adds where it doubles the score or the total. Where it doubles the
    game bonus, that is in `game_bonus`.
    """

    def __init__(
        self, score: int, game_bonus: int, deals_won: int, box_bonus: int, doubling: int = 0
    ) -> None:
        self.score = score
        self.game_bonus = game_bonus
        self.deals_won = deals_won
        self.box_bonus = box_bonus
        self.doubling = doubling
        self.total = score + game_bonus + box_bonus + doubling


class Game:
    def __init__(
        self, rules: Rules = STANDARD, dealer: Seat = NORTH, score: list[int] | None = None
    ) -> None:
        self.rules = rules
        self.dealer = dealer  # of the next deal
        self.score = score[:] if score else [0, 0]
        self.results: list[Result] = []

    @property
    def winner(self) -> Seat | None:
        """The seat that reached the target. The bonuses never change it."""
        for seat in BOTH:
            if self.score[seat] >= self.rules.target:
                return seat
        return None

    def deal(self, deck: list[Card]) -> Deal:
        """The next deal. It counts only once its result is added."""
        if self.winner is not None:
            raise illegal("play-game-over")
        return Deal(deck, self.dealer, self.rules, self.score)

    def add(self, result: Result) -> None:
        self.results.append(result)
        if result.winner is not None:
            self.score[result.winner] += result.points
        self.dealer = next_dealer(self.rules, self.dealer, result.winner)

    @property
    def shutout(self) -> bool:
        return self.winner is not None and min(self.score) == 0

    def total(self, seat: Seat) -> Total:
        won = len([result for result in self.results if result.winner == seat])
        rules = self.rules
        score = self.score[seat]
        boxes = won * rules.box_bonus
        if seat != self.winner:
            return Total(score, 0, won, boxes)
        doubles = rules.shutout if self.shutout else None
        bonus = rules.game_bonus * (2 if doubles == DOUBLES_BONUS else 1)
        if doubles == DOUBLES_TOTAL:
            return Total(score, bonus, won, boxes, score + bonus + boxes)
        return Total(score, bonus, won, boxes, score if doubles == DOUBLES_SCORE else 0)


def next_dealer(rules: Rules, dealer: Seat, winner: Seat | None) -> Seat:
    """Who deals next. After a void deal it is the same player, whatever the rules."""
    if winner is None:
        return dealer
    if rules.next_dealer == ALTERNATE:
        return OTHER[dealer]
    return winner if rules.next_dealer == WINNER_DEALS else OTHER[winner]
