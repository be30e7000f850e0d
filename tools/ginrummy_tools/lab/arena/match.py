"""A match: seeded games in mirrored pairs, so that both players get the same cards."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ginrummy.cards import DECK, Card, shuffled
from ginrummy.deal import Deal
from ginrummy.errors import GinError
from ginrummy.game import Game
from ginrummy.moves import NORTH, SOUTH, Seat
from ginrummy.rules import STANDARD, Rules
from ginrummy.scoring import BIG_GIN_WIN, GIN, KNOCK_WIN, UNDERCUT, VOID
from ginrummy_tools.lab.arena.intervals import mean_interval, paired_interval
from ginrummy_tools.lab.arena.players import Bot, find_player
from ginrummy_tools.lab.arena.workers import parallel_map, stoppable
from ginrummy_tools.words import arena as words

MOST_VOIDS = 500  # in a row. Two players who never knock would otherwise play for ever.


@dataclass
class Tally:
    """Games, or single deals, from the first player's side."""

    games: int = 0
    wins: int = 0
    deals: int = 0
    points: int = 0  # won less lost, without the bonuses at the end of a game
    # Deals by outcome and by who scored: 0 for the first player, 1 for the second, or None.
    endings: Counter[tuple[str, int | None]] = field(default_factory=Counter)

    def add_deal(self, deal: Deal, seat: Seat) -> None:
        assert deal.result is not None
        winner = deal.result.winner
        self.deals += 1
        self.points += points_for(deal, seat)
        self.endings[deal.result.outcome, None if winner is None else int(winner != seat)] += 1


class Standing:
    """A match's figures. The pairs are its independent samples."""

    def __init__(self, pairs: list[Tally]) -> None:
        self.games = sum(pair.games for pair in pairs)
        self.deals = sum(pair.deals for pair in pairs)
        self.endings = sum((pair.endings for pair in pairs), Counter[tuple[str, int | None]]())
        self.win_rate = sum(pair.wins for pair in pairs) / self.games
        self.interval = paired_interval([(pair.wins, pair.games) for pair in pairs])
        self.points = sum(pair.points for pair in pairs) / self.deals
        self.points_interval = mean_interval([(pair.points, pair.deals) for pair in pairs])

    def figures(self) -> dict[str, Any]:
        """As `--json` prints them. Each ending counts the deals that either player won by it."""
        outcomes = (KNOCK_WIN, GIN, BIG_GIN_WIN, UNDERCUT)
        return {
            "games": self.games,
            "win_rate": self.win_rate,
            "interval": self.interval,
            "deals": self.deals,
            "points_a_deal": self.points,
            "points_interval": self.points_interval,
            "endings": {name: [self.endings[name, 0], self.endings[name, 1]] for name in outcomes},
            "void": self.endings[VOID, None],
        }


@dataclass
class Match:
    """Two players and the terms that they play on.

    A player is a name that `find_player` knows, or a bot that can be pickled.
    """

    first: str | Bot
    second: str | Bot
    seed: int | str = 0
    rules: Rules = STANDARD
    single_deals: bool = False  # each "game" is one deal, and a void one is not won

    def play(self, games: int, jobs: int | None = None, label: str | None = None) -> Standing:
        with stoppable():
            self._bots()  # a wrong name is reported before any work starts
        numbers = range((games + 1) // 2)
        return Standing(parallel_map(partial(self._pair, games), numbers, jobs, label))

    def _bots(self) -> list[Bot]:
        return [find_player(p) if isinstance(p, str) else p for p in (self.first, self.second)]

    def _pair(self, games: int, number: int) -> Tally:
        tally = Tally()
        bots = self._bots()
        odd_one_out = 2 * number + 1 == games
        seats = [SOUTH] if odd_one_out else [SOUTH, NORTH]
        for seat in seats:
            seed = f"arena {self.seed} {number}"
            random.seed(f"{seed} {seat}")  # for bots that use it
            winner = self._game(bots if seat == SOUTH else bots[::-1], seed, seat, tally)
            tally.games += 1
            if winner == seat:
                tally.wins += 1
        return tally

    def _game(self, bots: list[Bot], seed: str, seat: Seat, tally: Tally) -> Seat | None:
        game = Game(self.rules)
        voids = 0
        for deck in decks(seed):
            deal = play_out(game.deal(deck), bots)
            assert deal.result is not None
            game.add(deal.result)
            tally.add_deal(deal, seat)
            if self.single_deals:
                return deal.result.winner
            if game.winner is not None:
                break
            voids = voids + 1 if deal.result.winner is None else 0
            if voids == MOST_VOIDS:
                raise GinError(words.never_ending(MOST_VOIDS))
        return game.winner


def points_for(deal: Deal, seat: Seat) -> int:
    """What a finished deal scored for the seat: negative if the other seat won."""
    assert deal.result is not None
    return deal.result.points if deal.result.winner == seat else -deal.result.points


def decks(seed: str) -> Iterator[list[Card]]:
    rng = random.Random(seed)
    while True:
        yield shuffled(DECK, rng.randrange)


def play_out(deal: Deal, bots: list[Bot], watch: Callable[[Deal], None] | None = None) -> Deal:
    """Plays to the end, with a bot for each seat. `watch` sees the deal before each move."""
    while deal.result is None:
        if watch:
            watch(deal)
        deal.play(bots[deal.turn](deal.view()))
    return deal
