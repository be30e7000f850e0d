"""`ginrummy samples` and `ginrummy puzzles`: remake the site's teaching material."""

import argparse
from collections import Counter
from pathlib import Path

from ginrummy.errors import GinError, quoted
from ginrummy_tools.cli import Commands, how_many


def register(commands: Commands) -> None:
    about = "search self-play for the sample deals"
    samples = commands.add_parser("samples", help=about, description=about.capitalize() + ".")
    samples.add_argument("names", nargs="*", metavar="NAME", help="only these deals, such as gin")
    samples.add_argument(
        "--out", type=Path, default=Path("docs/deals"), metavar="DIR", help="default: %(default)s"
    )
    samples.set_defaults(run=_samples)
    about = "mine the puzzles from self-play"
    puzzles = commands.add_parser("puzzles", help=about, description=about.capitalize() + ".")
    puzzles.add_argument(
        "--deals", type=how_many, default=6000, help="deals to search (default: %(default)s)"
    )
    puzzles.add_argument(
        "--each",
        type=how_many,
        default=20,
        help="puzzles of each theme and grade (default: %(default)s)",
    )
    puzzles.add_argument(
        "--out",
        type=Path,
        default=Path("engine/ginrummy/puzzles/data.py"),
        metavar="FILE",
        help="default: %(default)s",
    )
    puzzles.set_defaults(run=_puzzles)
    for parser in (samples, puzzles):
        parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
        parser.add_argument("--jobs", type=how_many, help="processes to use (default: every core)")


def _samples(args: argparse.Namespace) -> int:
    from ginrummy.record import write_record
    from ginrummy_tools.lab.arena.workers import spread
    from ginrummy_tools.lab.samples.lessons import LESSONS
    from ginrummy_tools.lab.samples.search import find_sample

    names = args.names or list(LESSONS)
    for name in names:
        if name not in LESSONS:
            raise GinError(
                f"there is no sample deal {quoted(name)}; choose from {', '.join(LESSONS)}"
            )
    args.out.mkdir(parents=True, exist_ok=True)
    records = spread(find_sample, [(name, args.seed) for name in names], args.jobs, "Searching")
    for name, record in zip(names, records):
        path = args.out / f"{name}.gin"
        path.write_text(write_record(record), encoding="utf-8", newline="\n")
        print(f"{path}: {record.title}, {len(record.deal.moves)} moves")
    return 0


def _puzzles(args: argparse.Namespace) -> int:
    from ginrummy_tools.lab.mining.puzzles import mine, module_text

    if not args.out.parent.is_dir():
        raise GinError(
            f"{args.out.parent} is not a folder; run this in the checkout, or give --out"
        )
    puzzles = mine(args.seed, args.deals, args.each, args.jobs)
    if not puzzles:
        raise GinError("no puzzle was found, so nothing was written; search more --deals")
    text = module_text(puzzles, args.seed, args.deals, args.each)
    args.out.write_text(text, encoding="utf-8", newline="\n")
    for (theme, grade), count in Counter((one.theme, one.grade) for one in puzzles).items():
        print(f"{theme}, grade {grade}: {count}")
    print(f"{args.out}: {len(puzzles)} puzzles")
    return 0
