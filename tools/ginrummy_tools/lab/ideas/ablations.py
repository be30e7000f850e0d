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
from ginrummy_tools.lab.arena.match import Match, decks, play_out, points_for
from ginrummy_tools.lab.arena.players import Bot
from ginrummy_tools.lab.arena.workers import parallel_map
from ginrummy_tools.lab.ideas.unpaid import BAITING, UNPAID
from ginrummy_tools.lab.measure.study import SEED, Data, Study, mean, points, quick, wins

DEALS = 6000
# These change many deals by a little, so they need twice as many.
FREQUENT = [OUTS, SPECULATE, LOW, DEAD]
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
            gains = parallel_map(_endgame_gain, numbers, study.jobs, idea.key)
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
    """Measures baiting against Expert, since Veteran does not read discards."""
    gains = parallel_map(_bait_gain, range(study.size(UNPAID_DEALS)), study.jobs, BAITING)
    return {"points": mean([[gain] for gain in gains])}


def _bait_gain(number: int) -> int:
    deck = next(decks(f"{SEED} {number}"))
    won = []
    for south in (UNPAID[BAITING], with_ideas(len(IDEAS))):
        deal = play_out(Deal(deck, BOTH[number % 2]), [south, quick("expert")])
        won.append(points_for(deal, SOUTH))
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
    """Whether playing to the score won a game (1), lost it (-1) or changed nothing (0).

    The idea gives up points to win games, so it is measured in games. South is near the target, and
    the game is finished twice on the same cards: with the idea and without. North never has it.
    """
    target = STANDARD.target
    plain = with_ideas(SCORE.number - 1)
    score = [target - 1 - number % NEAR_TARGET, target // 2 + number // NEAR_TARGET % (target // 2)]
    won = []
    for south in (with_ideas(SCORE.number), plain):
        game = Game(dealer=BOTH[number // 7 % 2], score=score)
        shuffles = decks(f"{SEED} {number}")
        while game.winner is None:
            result = play_out(game.deal(next(shuffles)), [south, plain]).result
            assert result is not None
            game.add(result)
        won.append(1 if game.winner == SOUTH else 0)
    return won[0] - won[1]
