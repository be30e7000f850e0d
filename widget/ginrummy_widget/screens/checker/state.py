"""What has been given to the checker. Hands are counted 0 for the player's, and 1 for the other."""

from ginrummy.cards import HAND_SIZE, Card
from ginrummy.errors import as_sentence
from ginrummy.language import say
from ginrummy.rules import Rules
from ginrummy.typed import Scan
from ginrummy_widget.clipboard import Clipboard
from ginrummy_widget.markup.keypad import FIRST_KEY
from ginrummy_widget.rules_form import RulesForm

FIELDS = ["cards", "against"]
MOST = HAND_SIZE + 1  # in one of the hands: the one that has drawn
LONGEST = 400
_HALF_TYPED = ["no-suit", "no-rank"]


def scan(text: str) -> Scan:
    return Scan(text, [HAND_SIZE, MOST])


def room_beside(other: list[Card]) -> int:
    return HAND_SIZE if len(other) >= MOST else MOST


class Hands:
    def __init__(self, rules: Rules, texts: list[str], can_link: bool, site: str) -> None:
        self.usual_rules = self.rules = rules
        self.form = RulesForm(rules)
        self.site = site
        self.texts = texts
        self.can_link = can_link
        self.upcard: Card | None = None
        self.taken: Card | None = None
        self.filling = 0  # the hand that a tapped card joins
        self.stop = FIRST_KEY  # the keypad's one stop for Tab
        self.typing = False
        self.problem = ""  # with the rules
        self.refusal = ""  # why the last tap did nothing
        self.clipboard = Clipboard()

    @property
    def empty(self) -> bool:
        return not "".join(self.texts).strip()

    def read(self) -> tuple[list[list[Card]], list[str]]:
        """Both hands, as far as they can be read, and what is wrong with each."""
        hands: list[list[Card]] = []
        problems = []
        for at in (0, 1):
            found = scan(self.texts[at])
            cards, errors = found.cards, found.faults
            if self.typing and at == self.filling and errors and errors[-1].kind in _HALF_TYPED:
                errors = errors[:-1]
            faults = [error.cause for error in errors]
            if at == 1:
                faults += [
                    say("checker-in-both-hands", {"card": one}) for one in cards if one in hands[0]
                ]
            most = room_beside(hands[0] if at else [])
            if len(cards) > most:
                faults.append(say("checker-too-many", {"count": len(cards), "most": most}))
            hands.append(cards)
            problems.append(" ".join([as_sentence(fault) for fault in faults[:3]]))
        return hands, problems
