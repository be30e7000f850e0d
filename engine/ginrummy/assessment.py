"""A hand on its own, outside any deal: its melds, its lowest count, and whether it can knock."""

from ginrummy.cards import HAND_SIZE, Card, without
from ginrummy.errors import malformed
from ginrummy.rules import STANDARD, Rules
from ginrummy.scoring import Showdown, melding_to_show, settle
from ginrummy.solver import best_discard, deadwood, deadwood_after


class Assessment:
    """The best arrangement of 10 or 11 cards, and whether it can knock.

    `upcard` is the deal's first, and `taken` may not be discarded. `discards` all leave the least
    deadwood, and `discard` is the one chosen: None for ten cards and for Big Gin. `melding`
    arranges the cards `kept`. `unsure` means that the knock depends on a first upcard that was not
    given.
    """

    def __init__(
        self,
        cards: list[Card],
        rules: Rules = STANDARD,
        upcard: Card | None = None,
        taken: Card | None = None,
    ) -> None:
        if taken is not None and taken not in cards:
            raise malformed("play-taken-not-held", [taken], card=taken)
        self.rules = rules
        self.upcard = upcard
        self.big_gin = rules.big_gin and len(cards) > HAND_SIZE and deadwood(cards) == 0
        self.discard: Card | None = None
        self.discards: list[Card] = []
        if len(cards) > HAND_SIZE and not self.big_gin:
            self.discard, least = best_discard(cards, taken)
            after = zip(cards, deadwood_after(cards))
            self.discards = [card for card, left in after if left == least and card != taken]
        thrown = [] if self.discard is None else [self.discard]
        self.kept = without(cards, thrown)
        self.melding = melding_to_show(self.kept, thrown)
        self.deadwood = self.melding.deadwood
        self.limit = rules.limit(upcard)
        self.gin = self.deadwood == 0
        self.can_knock = self.deadwood <= self.limit
        self.unsure = rules.oklahoma and upcard is None and self.can_knock and not self.gin

    def showdown(self, defender: list[Card]) -> Showdown:
        """What follows if the cards kept knock against these ten."""
        return settle(self.kept, defender, self.rules, self.upcard)
