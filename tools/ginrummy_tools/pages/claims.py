"""`expect:` lines: what a page's text says of an example, held against what the engine finds."""

import re

from ginrummy.cards import Card, codes
from ginrummy.errors import IllegalError, MalformedError
from ginrummy.typed import read_cards
from ginrummy_tools.words import pages_errors as errors

Fact = bool | int | str | list[Card]


class AnyOf(list[Card]):
    """Cards that are equally right: a claim may name any of them."""


def check_claims(text: str, facts: dict[str, Fact]) -> None:
    """`text` is like `leftover=8 layoffs=9♣ 10♣`."""
    stray, *parts = re.split(r"(?<![A-Za-z])([A-Za-z]++)\s*+=", text)
    if stray.strip() or not parts:
        raise MalformedError(errors.not_claims(text))
    for name, typed in zip(parts[::2], parts[1::2]):
        if name not in facts:
            raise MalformedError(errors.no_such_fact(name, facts))
        fact, claimed = facts[name], typed.strip(" ,;")
        if not _holds(claimed.lower(), fact):
            raise IllegalError(errors.untrue(name, claimed, _printed(fact)))


def _holds(claimed: str, fact: Fact) -> bool:
    if not isinstance(fact, list):
        return claimed == _printed(fact)
    cards = set() if claimed == "none" else set(read_cards(claimed))
    if isinstance(fact, AnyOf):
        return bool(cards) and cards <= set(fact)
    return cards == set(fact)


def _printed(fact: Fact) -> str:
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    if isinstance(fact, list):
        return codes(fact).replace(" ", " or " if isinstance(fact, AnyOf) else " ") or "none"
    return str(fact)
