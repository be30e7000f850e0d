"""`ginrummy measure`: the figures that the pages quote."""

import argparse
from pathlib import Path

from ginrummy_tools.arguments import Commands, add_jobs
from ginrummy_tools.terminal import printable
from ginrummy_tools.words import measuring as words


def register(commands: Commands) -> None:
    measure = commands.add_parser("measure", help=words.MEASURE)
    measure.add_argument("parts", nargs="*", metavar="PART", help=words.PARTS)
    measure.add_argument("--out", type=Path, metavar="FILE", help=words.DATA_FILE)
    measure.add_argument("--scale", type=_scale, default=1.0, help=words.SCALE)
    add_jobs(measure)
    measure.set_defaults(run=_measure)


def _scale(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= 1000:
        raise argparse.ArgumentTypeError(words.bad_scale(text))
    return float(text)


def _measure(args: argparse.Namespace) -> int:
    from ginrummy_tools.lab.measure import DATA_FILE
    from ginrummy_tools.lab.measure.parts import regenerate

    path = args.out or DATA_FILE
    regenerate(path, args.parts, args.scale, args.jobs)
    print(words.wrote(printable(args.out or path.parent)))
    return 0
