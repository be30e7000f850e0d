"""Each idea against the same player without it, and the same for advice that was turned down."""

from functools import partial

from ginrummy.deal import Deal
from ginrummy.game import Game
from ginrummy.ideas import IDEAS
from ginrummy.ideas.knocks import NEAR_TARGET
from ginrummy.ideas.order import DEAD, LOW, OUTS, SCORE, SPECULATE
from ginrummy.ideas.playing import move_by
from ginrummy.moves import BOTH, SOUTH
from ginrummy.rules import STANDARD
from ginrummy_tools.lab.arena.match import Match, decks, play_out
from ginrummy_tools.lab.arena.players import Bot
from ginrummy_tools.lab.arena.workers import spread
from ginrummy_tools.lab.ideas.unpaid import BAITING, UNPAID
from ginrummy_tools.lab.measure.study import SEED, Data, Study, mean, points, quick, wins

DEALS = 6000
FREQUENT = [
    OUTS,
    SPECULATE,
    LOW,
    DEAD,
]  # these change many deals by a little, so need twice as many
UNPAID_DEALS = 4000
ENDGAMES = 1500
VETERAN_GAMES = {"club": 2000, "beginner": 1000}


def with_ideas(reached: int) -> Bot:
    return partial(move_by, reached=reached)


def ideas(study: Study) -> Data:
    found: Data = {}
    for idea in IDEAS:
        if idea is SCORE:
            numbers = range(study.size(ENDGAMES))
            gains = spread(_endgame_gain, numbers, study.jobs, idea.key)
            found[idea.key] = {"wins": mean([[gain] for gain in gains])}
        else:
            players = with_ideas(idea.number), with_ideas(idea.number - 1)
            deals = DEALS * (2 if idea in FREQUENT else 1)
            found[idea.key] = _points_a_deal(study, *players, deals, idea.key)
    unpaid = {
        name: _points_a_deal(study, bot, with_ideas(len(IDEAS)), UNPAID_DEALS, name)
        for name, bot in UNPAID.items()
        if name != BAITING
    }
    return {"ideas": found, "unpaid": {BAITING: baiting(study), **unpaid}}


def baiting(study: Study) -> Data:
    """Bait is wasted on an opponent who does not read discards, so it is tried on Expert."""
    gains = spread(_bait_gain, range(study.size(UNPAID_DEALS)), study.jobs, BAITING)
    return {"points": mean([[gain] for gain in gains])}


def _bait_gain(number: int) -> int:
    deck, won = next(decks(f"{SEED} {number}")), []
    for south in (UNPAID[BAITING], with_ideas(len(IDEAS))):
        result = play_out(Deal(deck, BOTH[number % 2]), [south, quick("expert")]).result
        assert result is not None
        won.append(result.points if result.winner == SOUTH else -result.points)
    return won[0] - won[1]


def veteran(study: Study) -> Data:
    found = {}
    for other, games in VETERAN_GAMES.items():
        standing = Match("veteran", other, SEED).play(study.size(games), study.jobs, other)
        found[other] = {"wins": wins(standing), "points": points(standing)}
    return {"veteran": found}


def _points_a_deal(study: Study, first: Bot, second: Bot, deals: int, name: str) -> Data:
    match = Match(first, second, SEED, single_deals=True)
    return {"points": points(match.play(study.size(deals), study.jobs, name))}


def _endgame_gain(number: int) -> int:
    """Playing to the score gives up points to win games, so it is measured in games.

    South is near the target, and the game is finished twice on the same cards: with the idea and
    without. North never has it.
    """
    target, plain = STANDARD.target, with_ideas(SCORE.number - 1)
    score = [target - 1 - number % NEAR_TARGET, target // 2 + number // NEAR_TARGET % (target // 2)]
    won = []
    for south in (with_ideas(SCORE.number), plain):
        game, shuffles = Game(dealer=BOTH[number // 7 % 2], score=score), decks(f"{SEED} {number}")
        while game.winner is None:
            result = play_out(game.deal(next(shuffles)), [south, plain]).result
            assert result is not None
            game.add(result)
        won.append(game.winner == SOUTH)
    return won[0] - won[1]
