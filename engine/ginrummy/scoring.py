"""The showdown: the melds shown, the lay-offs, and who scores what."""

from ginrummy.cards import DECK, Card, without
from ginrummy.errors import illegal, malformed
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


class LayOff:
    """A defender's card, and the place among the knocker's melds of the one that it joins."""

    def __init__(self, card: Card, meld: int) -> None:
        self.card = card
        self.meld = meld


class Reckoning:
    """The outcome and points for two deadwood counts: `(difference + bonus) * stakes`."""

    def __init__(
        self, knocker: int, defender: int, rules: Rules, stakes: int = 1, big_gin: bool = False
    ) -> None:
        self.counts = [knocker, defender]
        self.difference = abs(defender - knocker)
        if big_gin:
            self.outcome = BIG_GIN_WIN
            self.bonus = rules.big_gin_bonus
        elif knocker == 0:
            self.outcome = GIN
            self.bonus = rules.gin_bonus
        elif defender < knocker or (defender == knocker and rules.tie_undercuts):
            self.outcome = UNDERCUT
            self.bonus = rules.undercut_bonus
        else:
            self.outcome = KNOCK_WIN
            self.bonus = 0
        self.stakes = stakes
        self.points = (self.difference + self.bonus) * stakes


class Showdown(Reckoning):
    """Both hands on the table.

    `defender` is what remains after `layoffs`, which are in an order that can be played.
    """

    def __init__(
        self, knocker: Melding, hand: list[Card], rules: Rules = STANDARD, stakes: int = 1
    ) -> None:
        self.knocker = knocker
        self.layoffs = lay_offs(knocker.melds, hand) if knocker.deadwood > 0 else []
        self.defender = arrange(without(hand, [layoff.card for layoff in self.layoffs]))
        big_gin = knocker.deadwood == 0 and sum([len(meld) for meld in knocker.melds]) == 11
        super().__init__(knocker.deadwood, self.defender.deadwood, rules, stakes, big_gin)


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
        raise illegal("play-over-the-limit" if limit else "play-gin-only", left=left, limit=limit)


def settle(
    knocker: list[Card], defender: list[Card], rules: Rules = STANDARD, upcard: Card | None = None
) -> Showdown:
    """The showdown of two hands alone. `upcard` is the deal's first, where the rules look at it."""
    for card in knocker:
        if card in defender:
            raise malformed("play-in-both-hands", [card], card=card)
    melding = melding_to_show(knocker, [])
    if len(knocker) == 11 and not (rules.big_gin and melding.deadwood == 0):
        raise illegal("play-eleven-shown")
    check_knock(melding.deadwood, rules.limit(upcard))
    return Showdown(melding, defender, rules, rules.stakes(upcard))
