"""Where the checker leads, as addresses within the site."""

from ginrummy.cards import CODE, Card
from ginrummy.moves import SOUTH
from ginrummy.rules import STANDARD
from ginrummy.scorepad import entry_of
from ginrummy.scoring import Showdown
from ginrummy_widget.screens.checker.state import Hands


def to_the_coach(given: Hands, mine: list[Card]) -> str:
    link = "analysis/#hand=" + "+".join([CODE[card] for card in mine])
    if given.taken is not None and given.taken in mine:
        link += "&taken=" + CODE[given.taken]
    if given.upcard is not None and given.rules.upcard_counts:
        link += "&first=" + CODE[given.upcard]
    return link + _rules(given) + "&v=1"


def to_the_score_pad(given: Hands, showdown: Showdown) -> str:
    entry = entry_of(showdown, SOUTH)  # the pad asks who knocked
    link = f"score/#showdown={entry.ending}.{entry.knocker_count}.{entry.defender_count}"
    return link + "&doubled=yes" * entry.doubled + _rules(given)


def _rules(given: Hands) -> str:
    return "" if given.rules == STANDARD else "&rules=" + str(given.rules).replace(" ", ",")
