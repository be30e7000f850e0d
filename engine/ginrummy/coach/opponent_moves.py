"""What the opponent's takes and knocks tell the player."""

from ginrummy.cards import RANK, Card
from ginrummy.coach import risks
from ginrummy.coach.facts import Fact, Speech, Statement, as_statements
from ginrummy.coach.memory import Memory
from ginrummy.coach.survey import Survey
from ginrummy.moves import BIG_GIN, KNOCK, TAKE, Move
from ginrummy.view import View


def news_of(view: View, move: Move, memory: Memory) -> Speech | None:
    """What the opponent's take or knock means, from the player's view after it."""
    if move.seat == view.seat:
        return None
    if move.kind == KNOCK or move.kind == BIG_GIN:
        knock = "news-knock" if view.limit else "news-gin-only"
        return Speech([Statement(knock if move.kind == KNOCK else "news-big-gin")], [], None)
    if move.kind != TAKE or move.card is None or view.must_knock:
        return None
    facts = after_take(Survey(view), move.card)
    if len(facts) > 1:
        memory.warned += facts[1].slots["risky"]
    return Speech(
        [Statement("news-take", facts[0], card=move.card), *as_statements(facts[1:])], [], None
    )


def after_take(survey: Survey, card: Card) -> list[Fact]:
    """What meld the opponent could want the card for, then the player's cards that go with it."""
    pairs = survey.hidden_pairs(card)
    sets = [pair for pair in pairs if RANK[pair[0]] == RANK[card]]
    runs = len(pairs) > len(sets)
    if sets:
        kind = "set-or-run" if runs else "set"
    else:
        kind = "run" if runs else "nothing"
    facts = [Fact("wants-" + kind, card=card)]
    threats = [risks.threat(survey, loose) for loose in survey.melding.leftover]
    risky = [one.slots["card"] for one in threats if one and card in one.slots["took"]]
    risky = [one for one in risky if (sets if RANK[one] == RANK[card] else runs)]
    return [*facts, Fact("close-to-take", took=card, risky=risky)] if risky else facts
