"""The `ginrummy` command. Each module here adds its own commands in `register(commands)`."""

import argparse
import importlib
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from ginrummy.errors import GinError
from ginrummy_tools.terminal import printable, spell_what_cannot_be_encoded
from ginrummy_tools.words import commands as words

# In the order of `--help`. Any other command is a maintainer's, and may change between releases.
FOR_USERS = "serve build bundle hand score check advise review narrate arena".split()
MOST = 100_000_000


class Commands:
    """The commands, each with the line that `--help` gives it."""

    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._parsers = parser.add_subparsers(metavar="COMMAND", required=True, help=words.COMMAND)
        self._about: dict[str, str] = {}

    def add_parser(self, name: str, help: str, **more: Any) -> argparse.ArgumentParser:
        self._about[name] = help
        more.setdefault("description", f"{help[0].upper()}{help[1:]}.")
        return self._parsers.add_parser(name, **more)

    def listing(self) -> str:
        others = [name for name in self._about if name not in FOR_USERS]
        return "\n\n".join(
            "\n".join([title, *(f"  {name:<9} {self._about[name]}" for name in names)])
            for title, names in [(words.FOR_USERS, FOR_USERS), (words.FOR_MAINTAINERS, others)]
        )


def how_many(text: str) -> int:
    if not text.isdecimal() or len(text) > 20 or not 1 <= int(text) <= MOST:
        raise argparse.ArgumentTypeError(words.not_a_count(text, MOST))
    return int(text)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=how_many, metavar="N", help=words.JOBS)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GinError(words.see_help(message, self.prog))


class _Version(argparse.Action):
    def __call__(self, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import version  # slow to import, so only on demand

        print("ginrummy", version("ginrummy"))
        sys.exit(0)


def _parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="ginrummy", description=words.ABOUT, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--version", action=_Version, nargs=0, help=words.VERSION)
    commands = Commands(parser)
    for found in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{found.name}")
        if hasattr(module, "register"):
            module.register(commands)
    parser.epilog = commands.listing()
    return parser


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. Bad input is one line on standard error and exit status 2."""
    spell_what_cannot_be_encoded()
    try:
        args = _parser().parse_args(argv)
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader left, as `head` does. Python would flush again on exit, and fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (GinError, OSError) as error:
        print("ginrummy:", printable(" ".join(_cause(error).splitlines())), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
