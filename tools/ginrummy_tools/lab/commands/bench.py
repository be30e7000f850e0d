"""`bench`: the speed table."""

import argparse
from pathlib import Path

from ginrummy.errors import GinError
from ginrummy_tools.arguments import Commands
from ginrummy_tools.files import write_text
from ginrummy_tools.terminal import printable
from ginrummy_tools.words import bench as words

ROWS = ["cold", "slow", "clicks", "drag", "reviews"]


def _bench(args: argparse.Namespace) -> int:
    from ginrummy_tools.lab.bench.report import page_with

    if args.write:
        page_with(
            args.write, ""
        )  # a wrong page is better known now than after minutes of measuring
    if args.beside and not (args.beside / "index.html").exists():
        raise GinError(words.not_a_build(printable(args.beside)))
    try:
        from ginrummy_tools.lab.bench.run import measure
    except ModuleNotFoundError as error:
        raise GinError(words.not_installed(error.name)) from error
    table = measure(args.rows, args.beside)
    print(table, end="")
    if args.write:
        write_text(args.write, page_with(args.write, table))
    return 0


def register(commands: Commands) -> None:
    bench = commands.add_parser("bench", help=words.HELP)
    bench.add_argument("--write", type=Path, metavar="FILE", help=words.WRITE)
    bench.add_argument("--beside", type=Path, metavar="FOLDER", help=words.BESIDE)
    bench.add_argument(
        "--rows", nargs="+", choices=ROWS, default=ROWS, metavar="NAME", help=words.ROWS
    )
    bench.set_defaults(run=_bench)
