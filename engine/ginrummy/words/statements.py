"""A statement as a sentence, from `coach/statements.ftl`."""

from ginrummy.language import say
from ginrummy.words.ideas import idea_name
from ginrummy.words.phrasing import Speaker, speak, whole_cost
from ginrummy.words.reasons import clause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach.facts import Statement


def sentence(
    statement: "Statement", speaker: Speaker, more: dict[str, object] | None = None
) -> str:
    slots = {**statement.slots, **(more or {})}
    if statement.fact is not None:
        slots["why"] = clause(statement.fact, speaker, statement.subject)
    if "cost" in slots:
        slots["cost"] = whole_cost(slots["cost"])
    idea = slots.get("idea")
    if idea:
        slots["name"], slots["rule"] = idea_name(idea), say(f"idea-rule-{idea}")
    return speak("statement-" + statement.kind, speaker, slots)
