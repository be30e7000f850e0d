"""`ginrummy arena`, `train` and `measure`: the commands that play many deals."""

import argparse
import json
import os
from pathlib import Path
from typing import TYPE_CHECKING

from ginrummy.errors import GinError, quoted
from ginrummy.rules import read_rules
from ginrummy_tools.cli import Commands, how_many

if TYPE_CHECKING:
    from ginrummy_tools.arena.match import Standing

TRAINING_DEALS = 120_000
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
    arena.set_defaults(run=_arena)

    train = commands.add_parser("train", help="train Expert's weights by self-play (needs numpy)")
    train.add_argument("--out", type=Path, required=True, metavar="FILE", help="a Python module")
    train.add_argument(
        "--deals", type=how_many, default=TRAINING_DEALS, metavar="N", help="default: %(default)s"
    )
    train.add_argument("--seed", type=int, default=1, metavar="S", help="default: %(default)s")
    train.set_defaults(run=_train)

    measure = commands.add_parser("measure", help="regenerate the figures that the pages quote")
    measure.add_argument("parts", nargs="*", metavar="PART", help="only these parts (default: all)")
    measure.add_argument("--out", type=Path, metavar="FILE", help="default: the package's own file")
    measure.add_argument("--scale", type=_scale, default=1.0, help="multiplies every sample size")
    measure.set_defaults(run=_measure)

    for parser in (arena, train, measure):
        parser.add_argument(
            "--jobs", type=how_many, metavar="N", help="cores to use (default: all)"
        )


def _scale(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= 1000:
        raise argparse.ArgumentTypeError(f"give a number above 0, such as 0.1, not {quoted(text)}")
    return float(text)


def _arena(args: argparse.Namespace) -> int:
    from ginrummy_tools.arena.match import Match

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


def _train(args: argparse.Namespace) -> int:
    # The matrices are small, and the cores are busy with self-play.
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    try:
        from ginrummy_tools.training.course import Course
    except ModuleNotFoundError as error:
        raise GinError(f"training needs {error.name}: pip install {error.name}") from None
    if args.out.exists() and not args.out.read_bytes().startswith(b'"""Written by `ginrummy train'):
        raise GinError(f"{args.out} is not a weights file, so it is left as it is")
    if not os.access(args.out.parent, os.W_OK):
        raise GinError(f"cannot write in the folder {args.out.parent}")
    course = Course(args.seed)
    course.run(args.deals, args.jobs)
    text = course.module(f"ginrummy train --deals {args.deals} --seed {args.seed}")
    args.out.write_text(text, encoding="utf-8")
    print(f"Wrote {args.out}")
    return 0


def _measure(args: argparse.Namespace) -> int:
    from ginrummy_tools.measure import DATA_FILE
    from ginrummy_tools.measure.parts import regenerate

    path = args.out or DATA_FILE
    regenerate(path, args.parts, args.scale, args.jobs)
    print(f"Wrote {path}")
    return 0
