"""`ginrummy measure`: the figures that the pages quote."""

import argparse
from pathlib import Path

from ginrummy.errors import quoted
from ginrummy_tools.cli import Commands, add_jobs


def register(commands: Commands) -> None:
    measure = commands.add_parser("measure", help="regenerate the figures that the pages quote")
    measure.add_argument("parts", nargs="*", metavar="PART", help="only these parts (default: all)")
    measure.add_argument("--out", type=Path, metavar="FILE", help="default: the package's own file")
    measure.add_argument("--scale", type=_scale, default=1.0, help="multiplies every sample size")
    add_jobs(measure)
    measure.set_defaults(run=_measure)


def _scale(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= 1000:
        raise argparse.ArgumentTypeError(f"give a number above 0, such as 0.1, not {quoted(text)}")
    return float(text)


def _measure(args: argparse.Namespace) -> int:
    from ginrummy_tools.lab.measure import DATA_FILE
    from ginrummy_tools.lab.measure.parts import regenerate

    path = args.out or DATA_FILE
    regenerate(path, args.parts, args.scale, args.jobs)
    print(f"Wrote {path}")
    return 0
