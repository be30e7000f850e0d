"""`narrate`: a step-through page for one deal, which works from disk."""

import argparse
import random
from pathlib import Path

from ginrummy.cards import DECK, shuffled
from ginrummy.deal import Deal
from ginrummy.errors import GinError
from ginrummy.record import Record
from ginrummy.rules import PRESETS, STANDARD, Rules, read_rules
from ginrummy_tools.cli import Commands
from ginrummy_tools.terminal import printable


def register(commands: Commands) -> None:
    narrate = commands.add_parser("narrate", help="write a page that explains a deal step by step")
    narrate.add_argument(
        "file", nargs="?", metavar="FILE", help="a record, or - for standard input"
    )
    narrate.add_argument("--seed", type=int, metavar="N", help="a deal that the computer plays")
    narrate.add_argument("--out", required=True, type=Path, metavar="DIR", help="for index.html")
    narrate.add_argument("--rules", help=f"{', '.join(PRESETS)}; then any name=value changes")
    narrate.set_defaults(run=_narrate)


def _narrate(args: argparse.Namespace) -> int:
    from ginrummy_tools.files import load_record, write_text
    from ginrummy_tools.pages import deals

    if (args.file is None) == (args.seed is None):
        raise GinError("give either a record's file or --seed N")
    rules = None if args.rules is None else read_rules(args.rules)
    if args.file is None:
        record, stem = _played(args.seed, rules or STANDARD), f"Deal {args.seed}"
    else:
        record, stem = load_record(args.file, rules), Path(args.file).stem.strip("-")
    html = deals.standalone(record, deals.title_of(record, stem or "A deal"))
    if args.out.exists() and not args.out.is_dir():
        raise GinError(f"{args.out} is a file, not a folder")
    page = args.out / "index.html"
    if page.exists() and deals.ALONE.encode() not in page.read_bytes()[:200]:
        raise GinError(f"{page} is not a narrated deal, so it is left alone; choose another folder")
    args.out.mkdir(parents=True, exist_ok=True)
    write_text(page, html)
    print(printable(str(page)))
    return 0


def _played(seed: int, rules: Rules) -> Record:
    from ginrummy.bots.expert import expert
    from ginrummy_tools.lab.arena.match import play_out

    deal = Deal(shuffled(DECK, random.Random(str(seed)).randrange), rules=rules)
    play_out(deal, [expert, expert])
    return Record(deal)
