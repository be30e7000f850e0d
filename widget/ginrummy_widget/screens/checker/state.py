"""What has been given to the checker. Hands are counted 0 for the player's, and 1 for the other."""

from ginrummy.cards import Card
from ginrummy.rules import Rules
from ginrummy.typed import Scan
from ginrummy_widget.clipboard import Clipboard
from ginrummy_widget.words import checker as words
from ginrummy_widget.words.board import sentence

FIELDS = ["cards", "against"]
MOST = [11, 10]
LONGEST = 400
_HALF_TYPED = ["no-suit", "no-rank"]


class Hands:
    def __init__(self, rules: Rules, texts: list[str], can_link: bool) -> None:
        self.usual_rules = self.rules = rules
        self.texts = texts
        self.can_link = can_link
        self.upcard: Card | None = None
        self.taken: Card | None = None
        self.filling = 0  # the hand that a tapped card joins
        self.stop = Card(39)  # the keypad's one stop for Tab
        self.typing = False
        self.problem = ""
        self.clipboard = Clipboard()

    @property
    def empty(self) -> bool:
        return not "".join(self.texts).strip()

    @property
    def upcard_counts(self) -> bool:
        return self.rules.oklahoma or self.rules.spades_double

    def read(self) -> tuple[list[list[Card]], list[str]]:
        """Both hands, as far as they can be read, and what is wrong with each."""
        hands: list[list[Card]] = []
        problems = []
        for at in (0, 1):
            scan = Scan(self.texts[at])
            cards, errors = scan.cards, scan.faults
            if self.typing and at == self.filling and errors and errors[-1].kind in _HALF_TYPED:
                errors = errors[:-1]
            faults = [error.cause for error in errors]
            if at == 1:
                faults += [words.in_both_hands(one) for one in cards if one in hands[0]]
            if len(cards) > MOST[at]:
                faults.append(words.too_many(len(cards), MOST[at]))
            hands.append(cards)
            problems.append(" ".join([sentence(fault) for fault in faults[:3]]))
        return hands, problems
