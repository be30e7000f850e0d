"""A review's summing up, and the label of each decision."""

from ginrummy.words.habits import habit_title
from ginrummy.words.phrasing import Speaker, capital, listed, whole_cost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach import Decision
    from ginrummy.coach.facts import Statement

_GRADES = {
    "blunder": "{count:word} {count?blunder|blunders}",
    "mistake": "{count:word} {count?mistake|mistakes}",
    "inaccuracy": "{count:word} {count?inaccuracy|inaccuracies}",
}
SUMMARIES = {
    "no-decision": "{You:have|has} had no decision to make in this deal.",
    "clean-won": "Well played: {you} made no mistakes, and won {points:points}.",
    "clean-lost": "Well played, and lost to the cards. {You} made no mistakes in this deal.",
    "clean-void": "Well played: {you} made no mistakes, though the deal ended with no winner.",
    "clean-open": "No mistakes by {you} so far.",
    "clean-unknown": "Well played: {you} made no mistakes in this deal.",
    "clean-lessons": "Well played: by the lessons so far, {you} made no mistakes.",
    "slips-unknown": "{Counts:as} cost {you} {cost:about}.",
    "full-count": "The full coach, which knows more, counts {cost:about} lost in all.",
    "slips-won": "{You} won {points:points}, but {counts:as} gave away {cost:about} on the way.",
    "slips-lost": "{You} lost this deal, and {counts:as} cost {cost:about}.",
    "slips-unlucky": "{You} lost mostly to the cards: {counts:as} cost only {cost:about}.",
    "slips-void": "Nobody won this deal. {Counts:as} cost {you} {cost:about}.",
    "slips-open": "So far, {counts:as} {slips?has|have} cost {you} {cost:about}.",
    "costliest": "The costliest habit: {title:as}.",
}


def summary(statements: "list[Statement]", speaker: Speaker) -> str:
    return " ".join([_sentence(statement, speaker) for statement in statements])


def verdict(decision: "Decision") -> str:
    """A decision's label: `Best move`, `Mistake: 6 points`."""
    if decision.faulted:
        points = Speaker().say(["{cost:points}"], {"cost": whole_cost(decision.cost)})
        return f"{capital(decision.grade)}: {points}"
    if decision.close_call:
        return "Close call"
    return "Best move" if decision.is_best else "Fine"


def _sentence(statement: "Statement", speaker: Speaker) -> str:
    slots = dict(statement.slots)
    if "slips" in slots:
        counts = {grade: slots["slips"].count(grade) for grade in _GRADES}
        slots["counts"] = listed(
            [speaker.say([_GRADES[one]], {"count": counts[one]}) for one in counts if counts[one]]
        )
    if "habit" in slots:
        title = habit_title(slots["habit"])
        slots["title"] = title[0].lower() + title[1:]
    return speaker.say([SUMMARIES[statement.kind]], slots)
