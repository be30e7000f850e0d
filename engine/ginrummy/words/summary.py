"""The rules in force, and what is at stake in a deal, in one line each."""

from ginrummy.language import say
from ginrummy.moves import OTHER, Seat
from ginrummy.rules import STANDARD, Rules
from ginrummy.words.players import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.deal import Deal
    from ginrummy.view import View

# Each house rule that the summary would not otherwise show, those that change the play first.
NAMED_RULES = [
    "eleven-cards",
    "last-discard",
    "big-gin",
    "ace-knocks",
    "tie-undercuts",
    "next-dealer",
    "shutout",
    "gin",
    "big-gin-bonus",
    "undercut",
    "game",
    "box",
]


def rules_summary(
    rules: Rules, limit: int | None = None, stakes: int = 1, game: bool = True
) -> str:
    """The rules in one line. `limit` and `stakes` are a deal's own, which may be in no `game`."""
    parts = []
    if rules.changes():
        parts.append(_house_rules(rules))
    elif str(rules) != "standard":
        parts.append(say(f"preset-{rules.preset}"))
    if limit is None and rules.oklahoma:
        parts.append(say("summary-oklahoma"))
    else:
        parts.append(say("summary-knock", {"limit": rules.knock_limit if limit is None else limit}))
    if stakes > 1:
        parts.append(say("summary-doubled"))
    elif rules.spades_double:
        parts.append(say("summary-spades-double"))
    if game:
        parts.append(say("summary-target", {"target": rules.target}))
    return say("summary-line", {"parts": parts})


def _house_rules(rules: Rules) -> str:
    """Names the one that matters most, as the line must fit the foot of a phone's table."""
    changes = rules.changes()
    changed = [rule for rule in NAMED_RULES if rule in changes]
    if not changed:
        return say("summary-house-rules")
    first = say(f"summary-rule-{changed[0]}", {"value": int(changes[changed[0]])})
    return say("summary-house-rules-named", {"rule": first, "more": len(changed) - 1})


def deal_terms(
    deal: "Deal | View", players: list[Player], first: Seat, in_play: bool = False
) -> str:
    """What sets this deal apart from a game's first under the standard rules."""
    sentences = []
    if deal.rules != STANDARD:
        rules = rules_summary(deal.rules, deal.limit, deal.stakes)
        sentences.append(say("summary-deal-rules", {"rules": rules}))
    if deal.score != [0, 0]:
        second = OTHER[first]
        sentences.append(
            say(
                "summary-deal-score",
                {
                    "in_play": in_play,
                    "first": players[first],
                    "first_score": deal.score[first],
                    "second": players[second],
                    "second_score": deal.score[second],
                },
            )
        )
    return " ".join(sentences)
