"""The `ginrummy` command. Each module here adds its own commands in `register(commands)`."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import NoReturn, TypeAlias

from ginrummy.errors import GinError, quoted

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def how_many(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 100_000_000:
        raise argparse.ArgumentTypeError(f"give a whole number from 1 up, not {quoted(text)}")
    return int(text)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=how_many, metavar="N", help="cores to use (default: all)")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GinError(f"{message} (see {self.prog} --help)")


class _Version(argparse.Action):
    def __call__(self, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import version  # slow to import, so only on demand

        print("ginrummy", version("ginrummy"))
        sys.exit(0)


def _parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="ginrummy", description="Play, study and publish Gin Rummy."
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{found.name}")
        if hasattr(module, "register"):
            module.register(commands)
    return parser


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. Bad input is one line on standard error and exit status 2."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a suit sign must not crash an ASCII terminal
    try:
        args = _parser().parse_args(argv)
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader left, as `head` does. Python would flush again on exit, and fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (GinError, OSError) as error:
        print("ginrummy:", " ".join(_cause(error).splitlines()), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
