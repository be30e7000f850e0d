"""A game: the results of its deals, whose deal it is, and the final totals."""

from ginrummy.cards import Card
from ginrummy.deal import Deal, Result
from ginrummy.errors import IllegalError
from ginrummy.moves import BOTH, NORTH, OTHER, Seat
from ginrummy.rules import STANDARD, Rules


class Total:
    """One seat's line in the final reckoning."""

    def __init__(self, score: int, game_bonus: int, deals_won: int, box_bonus: int) -> None:
        self.score = score
        self.game_bonus = game_bonus
        self.deals_won = deals_won
        self.box_bonus = box_bonus
        self.total = score + game_bonus + box_bonus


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
            raise IllegalError("the game is already over")
        return Deal(deck, self.dealer, self.rules, self.score)

    def add(self, result: Result) -> None:
        self.results.append(result)
        if result.winner is not None:
            self.score[result.winner] += result.points
            self.dealer = OTHER[self.dealer]

    @property
    def shutout(self) -> bool:
        return self.winner is not None and min(self.score) == 0

    def total(self, seat: Seat) -> Total:
        won = len([result for result in self.results if result.winner == seat])
        bonus = self.rules.game_bonus * (2 if self.shutout else 1) if seat == self.winner else 0
        return Total(self.score[seat], bonus, won, won * self.rules.box_bonus)
