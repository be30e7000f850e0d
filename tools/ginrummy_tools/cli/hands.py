"""`hand`, `score` and `check`: what cards are worth, and how a record ends."""

import argparse
import json
from collections.abc import Callable
from typing import Any

from ginrummy.cards import CODE, codes, name, without
from ginrummy.errors import GinError, MalformedError
from ginrummy.melds import Melding
from ginrummy.moves import SEATS
from ginrummy.rules import STANDARD, Rules, read_rules
from ginrummy.scoring import melding_to_show, settle
from ginrummy.solver import best_discard, deadwood
from ginrummy.typed import read_card, read_hand
from ginrummy_tools.cli import Commands
from ginrummy_tools.files import input_lines, load_record
from ginrummy_tools.terminal import printable
from ginrummy_tools.words import commands as words
from ginrummy_widget.markup.showdown import headline, the_sum

Answer = tuple[dict[str, Any], str]  # for --json, and for people


def register(commands: Commands) -> None:
    hand = commands.add_parser("hand", help=words.HAND)
    hand.add_argument("cards", nargs="*", help=words.HAND_CARDS)
    hand.add_argument("--taken", metavar="CARD", help=words.TAKEN)
    hand.set_defaults(run=_hand)

    score = commands.add_parser("score", help=words.SCORE)
    score.add_argument("knocker", nargs="?", help=words.SCORE_HANDS)
    score.add_argument("defender", nargs="?")
    score.set_defaults(run=_score)

    check = commands.add_parser("check", help=words.CHECK)
    check.add_argument("files", nargs="+", metavar="FILE")
    check.set_defaults(run=_check)

    for command in (hand, score):
        command.add_argument("--upcard", metavar="CARD", help=words.UPCARD)
    for command in (hand, score, check):
        command.add_argument("--rules", help=words.RULES)
        command.add_argument("--json", action="store_true", help=words.JSON_LINES)


def _hand(args: argparse.Namespace) -> int:
    rules, upcard = _rules(args)
    taken = None if args.taken is None else read_card(args.taken)
    limit = rules.knock_limit if upcard is None else rules.limit(upcard)

    def answer(text: str) -> Answer:
        cards, discard = read_hand(text, [10, 11]), None
        if taken is not None and taken not in cards:
            raise MalformedError(f"the taken card, the {name(taken)}, is not in the hand")
        if len(cards) == 11 and not (rules.big_gin and deadwood(cards) == 0):
            discard = best_discard(cards, taken)[0]
        pile = [] if discard is None else [discard]
        melding = melding_to_show(without(cards, pile), pile)
        lines = [f"Discard   {CODE[card]}" for card in pile] + _lines(melding)
        if melding.deadwood == 0:
            lines.append("Big Gin." if len(cards) - len(pile) == 11 else "Gin.")
        elif melding.deadwood <= limit:
            unsure = rules.oklahoma and upcard is None
            lines.append("Can knock" + (", if the first upcard allows it." if unsure else "."))
        return {
            "deadwood": melding.deadwood,
            "melds": [[CODE[card] for card in meld] for meld in melding.melds],
            "leftover": [CODE[card] for card in melding.leftover],
            "discard": None if discard is None else CODE[discard],
        }, "\n".join(lines)

    return _answer(args, " ".join(args.cards) if args.cards else None, answer)


def _score(args: argparse.Namespace) -> int:
    rules, upcard = _rules(args)

    def settled(knocker: str, defender: str) -> Answer:
        showdown = settle(
            read_hand(knocker, [10, 11] if rules.big_gin else [10], "the knocker's hand"),
            read_hand(defender, [10], "the defender's hand"),
            rules,
            upcard,
        )
        laid = [layoff.card for layoff in showdown.layoffs]
        lines = ["Knocker", *("  " + line for line in _lines(showdown.knocker)), "Defender"]
        lines += [f"  Lays off  {codes(laid)}"] if laid else []
        lines += ["  " + line for line in _lines(showdown.defender)]
        names = ["The knocker", "The defender"]
        lines.append(f"{headline(showdown, names)} ({the_sum(showdown)})")
        return {
            "outcome": showdown.outcome,
            "points": showdown.points,
            "knocker_deadwood": showdown.knocker.deadwood,
            "defender_deadwood": showdown.defender.deadwood,
            "layoffs": [CODE[card] for card in laid],
        }, "\n".join(lines)

    def answer(text: str) -> Answer:
        if args.defender is not None:
            return settled(args.knocker, args.defender)
        if text.count("/") != 1:
            raise MalformedError(words.TWO_HANDS)
        return settled(*text.split("/"))

    return _answer(args, args.knocker, answer)


def _check(args: argparse.Namespace) -> int:
    rules = None if args.rules is None else read_rules(args.rules)
    for path in args.files:
        deal = load_record(path, rules).deal
        result = deal.result
        winner = None if result is None or result.winner is None else SEATS[result.winner]
        facts = {
            "outcome": result.outcome if result else "unfinished",
            "winner": winner,
            "points": result.points if result else 0,
            "file": path,
        }
        if result is None:
            text = f"unfinished, {SEATS[deal.turn]} to move"
        else:
            text = f"{result.outcome}, " + (
                f"{winner} scores {result.points}" if winner else "no winner"
            )
        print(json.dumps(facts) if args.json else f"{printable(path)}: {text}")
    return 0


def _rules(args: argparse.Namespace) -> tuple[Rules, int | None]:
    rules = STANDARD if args.rules is None else read_rules(args.rules)
    return rules, None if args.upcard is None else read_card(args.upcard)


def _lines(melding: Melding) -> list[str]:
    return [
        "Melds     " + (" / ".join(codes(meld) for meld in melding.melds) or "none"),
        "Leftover  " + (codes(melding.leftover) or "none"),
        f"Deadwood  {melding.deadwood}",
    ]


def _answer(args: argparse.Namespace, given: str | None, answer: Callable[[str], Answer]) -> int:
    """Answers what was given, or else each line of standard input."""

    def show(text: str) -> None:
        facts, told = answer(text)
        print(json.dumps(facts) if args.json else told + "\n" * (given is None))

    if given is not None:
        show(given)
        return 0
    for number, line in input_lines():
        try:
            if text := line.strip("\ufeff \t\r\n"):
                show(text)
        except GinError as error:
            raise type(error)(error.cause, number) from None
    return 0
