"""Links that carry real cards from one of the site's pages to the next.

They open in the same tab, since that is where the score pad has been kept. No site, no link.
"""

from ginrummy.cards import CODE, Card
from ginrummy.language import say
from ginrummy.moves import SOUTH
from ginrummy.rules import STANDARD, Rules
from ginrummy.scorepad import entry_of
from ginrummy.scoring import Showdown
from ginrummy_widget.markup.text import escape


def to_the_coach(
    site: str, hand: list[Card], rules: Rules, taken: Card | None, first_upcard: Card | None
) -> str:
    address = "analysis/#hand=" + "+".join([CODE[card] for card in hand])
    if taken is not None and taken in hand:
        address += "&taken=" + CODE[taken]
    if first_upcard is not None and rules.upcard_counts:
        address += "&first=" + CODE[first_upcard]
    return _link(site, address + _rules(rules) + "&v=1", say("board-ask-the-coach"))


def to_the_score_pad(site: str, showdown: Showdown, rules: Rules) -> str:
    entry = entry_of(showdown, SOUTH)  # the pad asks who knocked
    address = f"score/#showdown={entry.ending}.{entry.knocker_count}.{entry.defender_count}"
    if entry.doubled:
        address += "&doubled=yes"
    return _link(site, address + _rules(rules), say("board-to-score-pad"))


def _rules(rules: Rules) -> str:
    return "" if rules == STANDARD else "&rules=" + str(rules).replace(" ", ",")


def _link(site: str, address: str, label: str) -> str:
    if not site:
        return ""
    return f'<a class="gin-button gin-onward" href="{escape(site + address)}">{escape(label)}</a>'
