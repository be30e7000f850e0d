"""`<gin-hand>`: reads its attributes."""

from ginrummy.errors import malformed
from ginrummy.rules import STANDARD
from ginrummy.typed import read_cards
from ginrummy_widget.attributes import own_rules
from ginrummy_widget.screens.checker.screen import Checker
from ginrummy_widget.screens.checker.state import FIELDS, room_beside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page") -> Checker:
    rules = own_rules(page) or STANDARD
    given = [page.attribute(field) for field in FIELDS]
    texts = [text or "" for text in given]
    hands = [read_cards(text) for text in texts]
    for card in hands[0]:
        if card in hands[1]:
            raise malformed("checker-in-both-hands", card=card)
    for at in (0, 1):
        most = room_beside(hands[0] if at else [])
        if len(hands[at]) > most:
            raise malformed(
                "checker-attribute-too-long", count=len(hands[at]), most=most, attribute=FIELDS[at]
            )
    return Checker(page, rules, None if given == [None, None] else texts)
