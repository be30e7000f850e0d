"""The showdown: the melds shown, the lay-offs, and who scores what."""

from ginrummy.cards import DECK, Card, name, without
from ginrummy.errors import IllegalError, MalformedError
from ginrummy.melds import Melding, arrange, best_meldings, extensions
from ginrummy.rules import STANDARD, Rules
from ginrummy.solver import deadwood

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NewType

    Outcome = NewType("Outcome", str)
else:
    Outcome = str

KNOCK_WIN, GIN, BIG_GIN_WIN = Outcome("knock"), Outcome("gin"), Outcome("big-gin")
UNDERCUT, VOID = Outcome("undercut"), Outcome("void")
KNOCK, BIG_GIN = KNOCK_WIN, BIG_GIN_WIN  # their names in release 1


class LayOff:
    """A defender's card, and the place among the knocker's melds of the one that it joins."""

    def __init__(self, card: Card, meld: int) -> None:
        self.card = card
        self.meld = meld


class Showdown:
    """Both hands on the table. `points` is `(difference + bonus) * stakes`.

    `defender` is what remains after `layoffs`, which are in an order that can be played.
    """

    def __init__(
        self, knocker: Melding, hand: list[Card], rules: Rules = STANDARD, stakes: int = 1
    ) -> None:
        self.knocker = knocker
        self.layoffs = lay_offs(knocker.melds, hand) if knocker.deadwood > 0 else []
        self.defender = arrange(without(hand, [layoff.card for layoff in self.layoffs]))
        self.difference = abs(self.defender.deadwood - knocker.deadwood)
        if knocker.deadwood == 0 and sum([len(meld) for meld in knocker.melds]) == 11:
            self.outcome, self.bonus = BIG_GIN_WIN, rules.big_gin_bonus
        elif knocker.deadwood == 0:
            self.outcome, self.bonus = GIN, rules.gin_bonus
        elif self.defender.deadwood <= knocker.deadwood:
            self.outcome, self.bonus = UNDERCUT, rules.undercut_bonus
        else:
            self.outcome, self.bonus = KNOCK_WIN, 0
        self.stakes = stakes
        self.points = (self.difference + self.bonus) * stakes


def lay_offs(melds: list[list[Card]], hand: list[Card]) -> list[LayOff]:
    """The lay-offs that leave `hand` the least deadwood; among equals, the fewest."""
    choices: list[list[LayOff]] = [[]]
    for place in range(len(melds)):
        for end in extensions(melds[place]):
            longer = []
            for choice in choices:
                spent = [layoff.card for layoff in choice]
                chain = choice
                for card in end:
                    if card not in hand or card in spent:
                        break
                    chain = [*chain, LayOff(card, place)]
                    longer.append(chain)
            choices += longer

    def cost(choice: list[LayOff]) -> int:
        return 16 * deadwood(without(hand, [layoff.card for layoff in choice])) + len(choice)

    return min(choices, key=cost)


def melding_to_show(
    hand: list[Card], pile: list[Card], locks: list[list[Card]] | None = None
) -> Melding:
    """Of the knocker's best meldings, the one that the fewest cards out of sight could join.

    Cards that join at once count first, then those that could follow them in a chain.
    """
    meldings = best_meldings(hand, locks)
    if len(meldings) == 1:
        return meldings[0]
    hidden = without(DECK, hand + pile)

    def exposure(melding: Melding) -> int:
        nearest, chained = set(), set()
        for end in [end for meld in melding.melds for end in extensions(meld)]:
            for card in end:
                if card not in hidden:
                    break
                nearest.add(end[0])
                chained.add(card)
        return 64 * len(nearest) + len(chained)

    return min(meldings, key=exposure)


def check_knock(left: int, limit: int) -> None:
    if left > limit:
        allowed = f"a knock needs {limit} or less" if limit else "only gin ends this deal"
        raise IllegalError(f"the knocker has {left} leftover points, but {allowed}")


def settle(
    knocker: list[Card], defender: list[Card], rules: Rules = STANDARD, upcard: Card | None = None
) -> Showdown:
    """The showdown of two hands alone. `upcard` is the deal's first, where the rules look at it."""
    for card in knocker:
        if card in defender:
            raise MalformedError(f"the {name(card)} is in both hands")
    melding = melding_to_show(knocker, [])
    if len(knocker) == 11 and not (rules.big_gin and melding.deadwood == 0):
        raise IllegalError("a knocker shows 11 cards only for Big Gin, with all of them in melds")
    check_knock(melding.deadwood, rules.knock_limit if upcard is None else rules.limit(upcard))
    return Showdown(melding, defender, rules, 1 if upcard is None else rules.stakes(upcard))
