"""`bench`: the speed table."""

import argparse
from pathlib import Path

from ginrummy.errors import GinError
from ginrummy_tools.cli import Commands


def _bench(args: argparse.Namespace) -> int:
    from ginrummy_tools.lab.bench.report import page_with

    if args.write:
        page_with(args.write, "")  # a wrong page is better known now than in four minutes
    try:
        from ginrummy_tools.lab.bench.run import measure
    except ModuleNotFoundError as error:
        raise GinError(f'{error.name} is not installed: pip install ".[dev]" adds it') from error
    table = measure()
    print(table, end="")
    if args.write:
        args.write.write_text(page_with(args.write, table), "utf-8")
    return 0


def register(commands: Commands) -> None:
    bench = commands.add_parser("bench", help="measure how fast the site builds, loads and answers")
    bench.add_argument("--write", type=Path, metavar="FILE", help="also put the table in this page")
    bench.set_defaults(run=_bench)
