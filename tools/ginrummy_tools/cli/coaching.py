"""`ginrummy advise` and `ginrummy review`: the coach, on records."""

import argparse
import json
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ginrummy.errors import IllegalError
from ginrummy.moves import DRAW, SEATS, Move
from ginrummy.rules import read_rules
from ginrummy_tools.cli import Commands
from ginrummy_tools.terminal import printable

if TYPE_CHECKING:
    from ginrummy.coach import Advice, Decision
    from ginrummy.record import Record
    from ginrummy.review import Review

WIDTH = 100


def register(commands: Commands) -> None:
    for name, run, about in [
        ("advise", _advise, "value every option of an unfinished record's next decision"),
        ("review", _review, "grade every decision of both seats in a record"),
    ]:
        parser = commands.add_parser(name, help=about, description=about.capitalize() + ".")
        parser.add_argument(
            "files", nargs="+", metavar="FILE", help="a .gin record, or - for standard input"
        )
        parser.add_argument(
            "--rules", help="the rules of a record that names none, such as classic"
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object a record")
        parser.set_defaults(run=run)


def _records(args: argparse.Namespace) -> Iterator[tuple[str, "Record"]]:
    from ginrummy_tools.files import load_record

    rules = read_rules(args.rules) if args.rules is not None else None
    for number, path in enumerate(args.files):
        record = load_record(path, rules)
        if len(args.files) > 1 and not args.json:
            print(("\n" if number else "") + f"{printable(path)}:")
        yield path, record


def _choice(move: Move) -> str:
    """A move as it was chosen: nobody picks the card of a draw."""
    return DRAW if move.kind == DRAW else str(move)


def _paragraph(text: str, first: str = "") -> None:
    print(textwrap.fill(text, WIDTH, initial_indent=first, subsequent_indent=" " * len(first)))


def _advise(args: argparse.Namespace) -> int:
    from ginrummy.coach import advise

    for path, record in _records(args):
        if record.deal.result is not None:
            raise IllegalError(f"{printable(path)}: the deal is already over; try ginrummy review")
        advice = advise(record.deal.view())
        if args.json:
            print(json.dumps(_advice_json(path, advice)))
        else:
            _print_advice(advice)
    return 0


def _advice_json(path: str, advice: "Advice") -> dict[str, object]:
    from ginrummy.tutor import Tutor

    hint = Tutor().hint(advice)
    return {
        "file": path,
        "seat": SEATS[advice.view.seat],
        "pick": _choice(advice.pick.move),
        "hint": " ".join([hint.text, *hint.why]),
        "options": [
            {
                "move": _choice(option.move),
                "value": round(option.value, 2),
                "cost": round(option.cost, 2),
                "reason": option.reason,
            }
            for option in advice.options
        ],
    }


def _print_advice(advice: "Advice") -> None:
    from ginrummy.cards import label
    from ginrummy.melds import arrange
    from ginrummy.words.phrasing import whole

    melding = arrange(advice.view.hand)
    groups = [group for group in [*melding.melds, melding.leftover] if group]
    hand = " / ".join(" ".join(map(label, group)) for group in groups)
    print(f"{SEATS[advice.view.seat]} to move, holding {hand}\n")
    _paragraph(" ".join(advice.sentences()))
    print("\nMove        Points  Why")
    for option in advice.options:
        _paragraph(option.reason, f"{_choice(option.move):<12}{whole(option.value):>6}  ")


def _review(args: argparse.Namespace) -> int:
    from ginrummy.review import Review

    for path, record in _records(args):
        review = Review(record).finish()
        if args.json:
            summary = {SEATS[seat]: review.summary(seat) for seat in review.seats}
            decisions = [_decision_json(review, decision) for decision in review.decisions]
            print(json.dumps({"file": path, "summary": summary, "decisions": decisions}))
        else:
            _print_review(review)
    return 0


def _decision_json(review: "Review", decision: "Decision") -> dict[str, object]:
    from ginrummy.coach.grades import grade_of

    cost = round(decision.cost, 2)
    if grade_of(cost) != decision.grade:  # rounding must not carry it over a grade's boundary
        cost = round(cost - 0.01, 2)
    return {
        "step": decision.index + 1,
        "seat": SEATS[decision.seat],
        "move": _choice(decision.move),
        "best": _choice(decision.best),
        "cost": cost,
        "grade": decision.grade,
        "habit": decision.habit,
        "reason": review.explain(decision, False).text,
    }


def _print_review(review: "Review") -> None:
    from ginrummy.words.phrasing import whole

    for seat in review.seats:
        _paragraph(review.summary(seat))
        for decision in review.moments(seat):
            _paragraph(review.explain(decision).text, f"  Move {decision.index + 1}: ")
        print()
    print("Move  Seat   Played      Grade       Cost  Best")
    for made in review.decisions:
        line = f"{made.index + 1:>4}  {SEATS[made.seat]}  {_choice(made.move):<11} {made.grade:<11}"
        slip = f"{whole(made.cost):>5}  {_choice(made.best)}" if made.habit else ""
        print((line + slip).rstrip())
