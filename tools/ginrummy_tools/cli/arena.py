"""`ginrummy arena`: two computer players against each other."""

import argparse
import json
from typing import TYPE_CHECKING

from ginrummy.rules import read_rules
from ginrummy_tools.cli import Commands, add_jobs, how_many

if TYPE_CHECKING:
    from ginrummy_tools.lab.arena.match import Standing

ENDINGS = {"knock": "knock", "gin": "gin", "big-gin": "Big Gin", "undercut": "undercut"}


def register(commands: Commands) -> None:
    arena = commands.add_parser(
        "arena",
        help="play two computer players against each other",
        description="Plays games in mirrored pairs: the same cards, with the seats swapped. "
        "A player is beginner, club, expert, simple, patient, openspiel, or your own module:name.",
    )
    arena.add_argument("first", metavar="A", help="the player whose results are shown")
    arena.add_argument("second", metavar="B", help="the opponent")
    length = arena.add_mutually_exclusive_group()
    length.add_argument("--games", type=how_many, metavar="N", help="games in all (default: 200)")
    length.add_argument("--deals", type=how_many, metavar="N", help="play single deals instead")
    arena.add_argument("--seed", type=int, default=0, metavar="S", help="fixes the cards")
    arena.add_argument("--rules", default="standard", help="a preset, then any name=value changes")
    arena.add_argument("--json", action="store_true", help="print one JSON object")
    add_jobs(arena)
    arena.set_defaults(run=_arena)


def _arena(args: argparse.Namespace) -> int:
    from ginrummy_tools.lab.arena.match import Match

    rules, single = read_rules(args.rules), args.deals is not None
    match = Match(args.first, args.second, args.seed, rules, single)
    standing = match.play(args.deals or args.games or 200, args.jobs, "pairs")
    if args.json:
        named = {"players": [args.first, args.second], "rules": str(rules), "seed": args.seed}
        print(json.dumps(named | standing.figures()))
    else:
        unit = "single deal{}" if single else f"game{{}} to {rules.target}"
        played = f"{standing.games:,} {unit.format('' if standing.games == 1 else 's')}"
        print(f"{args.first} v {args.second}: {played}, {rules} rules, seed {args.seed}")
        _report(standing, args.first, args.second)
    return 0


def _report(standing: "Standing", first: str, second: str) -> None:
    low, high = standing.interval
    print(f"{first} won {standing.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})")
    span = standing.points_interval
    within = f" ({span[0]:+.1f} to {span[1]:+.1f})" if span else ""
    print(f"{standing.points:+.1f} points a deal{within} over {standing.deals:,} deals\n")
    width = max(len(first), len(second), 6) + 2
    print(f"{'Deals won by':<12}{first:>{width}}{second:>{width}}")
    for outcome, label in ENDINGS.items():
        shares = [standing.endings[outcome, side] / standing.deals for side in (0, 1)]
        if outcome != "big-gin" or any(shares):
            print(f"{label:<12}{shares[0]:>{width}.1%}{shares[1]:>{width}.1%}")
    print(f"Void deals: {standing.endings['void', None] / standing.deals:.1%}")
