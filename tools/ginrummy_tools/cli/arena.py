"""`ginrummy arena`: two computer players against each other."""

import argparse
import json
from typing import TYPE_CHECKING

from ginrummy.bots import LEVELS
from ginrummy.rules import read_rules
from ginrummy_tools.arguments import Commands, add_jobs, how_many
from ginrummy_tools.words import arena as words
from ginrummy_tools.words.commands import RULES

if TYPE_CHECKING:
    from ginrummy_tools.lab.arena.match import Standing


def register(commands: Commands) -> None:
    players = [*LEVELS, "simple", "patient", "openspiel"]
    arena = commands.add_parser("arena", help=words.ABOUT, description=words.description(players))
    arena.add_argument("first", metavar="A", help=words.FIRST)
    arena.add_argument("second", metavar="B", help=words.SECOND)
    length = arena.add_mutually_exclusive_group()
    length.add_argument("--games", type=how_many, metavar="N", help=words.GAMES)
    length.add_argument("--deals", type=how_many, metavar="N", help=words.DEALS)
    arena.add_argument("--seed", type=int, default=0, metavar="S", help=words.SEED)
    arena.add_argument("--rules", default="standard", help=RULES)
    arena.add_argument("--json", action="store_true", help=words.JSON)
    add_jobs(arena)
    arena.set_defaults(run=_arena)


def _arena(args: argparse.Namespace) -> int:
    from ginrummy_tools.lab.arena.match import Match

    rules = read_rules(args.rules)
    single = args.deals is not None
    match = Match(args.first, args.second, args.seed, rules, single)
    standing = match.play(args.deals or args.games or 200, args.jobs, words.PAIRS)
    if args.json:
        named = {"players": [args.first, args.second], "rules": str(rules), "seed": args.seed}
        print(json.dumps(named | standing.figures()))
    else:
        length = words.played(standing.games, None if single else rules.target)
        print(words.heading(args.first, args.second, length, rules, args.seed))
        _report(standing, args.first, args.second)
    return 0


def _report(standing: "Standing", first: str, second: str) -> None:
    print(words.won(first, standing.win_rate, *standing.interval))
    print(words.points(standing.points, standing.points_interval, standing.deals) + "\n")
    width = max(len(first), len(second), 6) + 2
    print(f"{words.WON_BY:<12}{first:>{width}}{second:>{width}}")
    for outcome, label in words.ENDINGS.items():
        shares = [standing.endings[outcome, side] / standing.deals for side in (0, 1)]
        if outcome != "big-gin" or any(shares):
            print(f"{label:<12}{shares[0]:>{width}.1%}{shares[1]:>{width}.1%}")
    print(words.void(standing.endings["void", None] / standing.deals))
