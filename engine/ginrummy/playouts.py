"""Monte Carlo estimates of moves, by playing each to the end of the deal many times.

A trial samples the hidden cards, and Expert's net plays both seats. To reduce variance, every move
is tried on the same sample (common random numbers), and the luck of each draw is subtracted (a
control variate). Each batch of trials has its own random stream, so the results are the same
however the work is sliced or shared among processes.
"""

from ginrummy.bots.expert import plain, think
from ginrummy.bots.expert.determinization import determinize
from ginrummy.bots.expert.objective import objective_for, objective_of
from ginrummy.bots.expert.possible import LATE_STOCK
from ginrummy.bots.expert.reading import Reading
from ginrummy.bots.expert.sampling import HandSampler
from ginrummy.bots.expert.shape import Shape
from ginrummy.deal import Deal
from ginrummy.errors import illegal
from ginrummy.moves import DRAW, OTHER, TAKE, Move, Seat
from ginrummy.rng import Rng
from ginrummy.solver import deadwood
from ginrummy.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

BATCH = 8  # trials
SWAPS = 40  # of the guessed hand, between trials
WARM_UP = 8  # times as many before a batch's first
FEWEST = 24  # trials before any moves are told apart
Z = 1.96
# What a draw brings: this share of the gin that it makes, or these points for each card it melds.
# They were fitted to leave the least noise. Any others would leave the means as they are.
GIN_LUCK, MELD_LUCK = 0.75, 5.0


class Estimate:
    """One move's results. `mean` is on the scale of Expert's values.

    It is `behind` the leading move, give or take `margin` (95%), and `apart` if surely worse.
    """

    def __init__(self, move: Move, mean: float, behind: float, margin: float, apart: bool) -> None:
        self.move = move
        self.mean = mean
        self.behind = behind
        self.margin = margin
        self.apart = apart


class Playouts:
    """Runs `trials` play-outs of each of `moves`.

    To share the work, give each process one `part` of `parts`, and `merge` their `results`.
    """

    def __init__(
        self,
        view: View,
        moves: list[Move],
        trials: int,
        seed: int = 0,
        part: int = 0,
        parts: int = 1,
    ) -> None:
        legal = view.legal_moves()
        for move in moves:
            if not [one for one in legal if one.same_choice(move)]:
                raise illegal("play-not-a-move", move=move)
        self.view = view
        self.moves = moves
        self.trials = trials
        self.seed = seed
        self.results: dict[int, list[list[float]]] = {}  # by batch, then trial, then move
        self._endings: dict[str, Move] = {}  # of the turn, by the card drawn or taken
        self._work = self._slices(list(range(part, (trials + BATCH - 1) // BATCH, parts)))

    @property
    def played(self) -> int:
        return sum([len(rows) for rows in self.results.values()])

    def step(self) -> bool:
        """Works for a few milliseconds, and says whether all is done."""
        for _ in self._work:
            return False
        return True

    def run(self) -> "Playouts":
        while not self.step():
            pass
        return self

    def merge(self, results: dict[int, list[list[float]]]) -> None:
        self.results.update(results)

    def estimates(self) -> list[Estimate]:
        """Of the trials so far, best first. Empty until there are two."""
        return estimates(self.moves, [self.results[batch] for batch in sorted(self.results)])

    def decided(self) -> bool:
        """Whether the leading move can be told apart from every other."""
        found = self.estimates()
        return bool(found) and not [one for one in found[1:] if not one.apart]

    def _slices(self, batches: list[int]) -> "Iterator[None]":
        view = self.view
        reading = Reading(self.view)
        for batch in batches:
            hidden = HandSampler(reading, Rng(self.seed, batch))
            rows = self.results[batch] = []
            for _ in range(WARM_UP):
                hidden.walk(SWAPS)
                yield None
            for _ in range(min(BATCH, self.trials - batch * BATCH)):
                hidden.walk(SWAPS)
                theirs = hidden.hand()
                stock = hidden.stock()
                row = []
                for move in self.moves:
                    deal = determinize(view, theirs, stock)
                    luck = _play(deal, move, view.seat)
                    if view.stock <= LATE_STOCK and move.kind in (DRAW, TAKE):
                        yield from self._finish_turn(deal)
                    while deal.result is None:
                        yield None
                        luck = luck + _play(deal, plain(deal.view()), view.seat)
                    row.append((_utility(view, deal) - luck) * view.stakes)
                rows.append(row)

    def _finish_turn(self, deal: Deal) -> "Iterator[None]":
        """Ends the turn that is being tried by counting cards, since a late take may be for a knock
        that only counting finds."""
        key = str(deal.moves[-1])
        if key not in self._endings:
            thinking = think(deal.view())
            while not thinking.step():
                yield None
            self._endings[key] = thinking.move
        deal.play(self._endings[key])


def estimates(moves: list[Move], batches: list[list[list[float]]]) -> list[Estimate]:
    rows = [row for batch in batches for row in batch]
    if len(rows) < 2:
        return []
    means = [_total([row[at] for row in rows]) / len(rows) for at in range(len(moves))]
    order = sorted(range(len(moves)), key=lambda at: -means[at])
    found = []
    for at in order:
        behind = means[order[0]] - means[at]
        gaps = [[row[order[0]] - row[at] - behind for row in batch] for batch in batches if batch]
        margin = Z * _standard_error(gaps, len(rows))
        apart = len(rows) >= FEWEST and behind > margin
        found.append(Estimate(moves[at], means[at], behind, margin, apart))
    return found


def _standard_error(batches: list[list[float]], count: int) -> float:
    """The standard error of a mean whose samples are correlated within each batch.

    It is the larger of two estimates: one from the single trials, and one from the batch totals.
    """
    variance = _total([gap * gap for batch in batches for gap in batch]) * count / (count - 1)
    if len(batches) > 1:
        totals = [_total(batch) for batch in batches]
        among = _total([total * total for total in totals]) * len(totals) / (len(totals) - 1)
        variance = max(variance, among)
    return float(variance**0.5) / count


def _total(numbers: list[float]) -> float:
    total = 0.0
    for number in numbers:
        total = total + number
    return total


def _play(deal: Deal, move: Move, seat: Seat) -> float:
    """Makes the move, and gives the luck that it brought to `seat`."""
    if move.kind == DRAW:
        luck = _luck_of_draw(deal)
        deal.play(Move(move.seat, DRAW))  # from a record, it would name the card that it found
        return luck if move.seat == seat else -luck
    # A take sends the card that it did not draw to the bottom, so later turns draw the same cards
    # whichever move was tried. Nobody has seen the stock, so its order is as fair as before.
    if move.kind == TAKE:
        deal.stock.append(deal.stock.pop(0))
    deal.play(move)
    return 0.0


def _luck_of_draw(deal: Deal) -> float:
    """What the top card brings, less the mean over the stock, so that it averages nothing."""
    seat, rules = deal.turn, deal.rules
    shape = Shape(deal.hands[seat])
    objective = objective_for(rules, deal.score, seat, deal.stakes)
    gin = GIN_LUCK * objective.utility(rules.gin_bonus + deadwood(deal.hands[OTHER[seat]]))
    brings = []
    for card in deal.stock:
        left, unmelded = shape.after(card)
        brings.append(gin if left == 0 else MELD_LUCK * (shape.fewest + 1 - unmelded))
    return brings[0] - _total(brings) / len(brings)


def _utility(view: View, deal: Deal) -> float:
    result = deal.result
    assert result is not None
    points = result.points if result.winner == view.seat else -result.points
    return objective_of(view, True).utility(points // view.stakes)
