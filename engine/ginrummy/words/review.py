"""A review's summing up."""

from ginrummy.habits import HABITS
from ginrummy.words.advice import about
from ginrummy.words.voice import Voice, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach import Decision
    from ginrummy.deal import Deal

_GRADES = [["blunder", "blunders"], ["mistake", "mistakes"], ["inaccuracy", "inaccuracies"]]
_NO_DECISION = "{You:have|has} had no decision to make in this deal."
_CLEAN = {
    "won": "Well played: {you} made no mistakes, and won {points:points}.",
    "lost": "Well played, and lost to the cards. {You} made no mistakes in this deal.",
    "void": "Well played: {you} made no mistakes, though the deal ended with no winner.",
    "open": "No mistakes by {you} so far.",
}
_SLIPS = {
    "won": "{You} won {points:points}, but {slips:as} gave away {about:as} on the way.",
    "lost": "{You} lost this deal, and {slips:as} cost {about:as}.",
    "unlucky": "{You} lost mostly to the cards: {slips:as} cost only {about:as}.",
    "void": "Nobody won this deal. {Slips:as} cost {you} {about:as}.",
    "open": "So far, {slips:as} {count?has|have} cost {you} {about:as}.",
}
_HABIT = " The costliest habit: {habit:as}."


def summary(deal: "Deal", seat: int, made: int, slips: "list[Decision]", voice: Voice) -> str:
    if made == 0:
        return voice.say([_NO_DECISION])
    result = deal.result
    ending = "open" if result is None else "void" if result.winner is None else "lost"
    ending = "won" if result is not None and result.winner == seat else ending
    points = result.points if result else 0
    if not slips:
        return voice.say([_CLEAN[ending]], {"points": points})
    cost = sum([slip.cost for slip in slips])
    if ending == "lost" and cost < 5 and 3 * cost < points:
        ending = "unlucky"
    counts = []
    for one, many in _GRADES:
        count = len([slip for slip in slips if slip.grade == one])
        if count:
            counts.append(
                voice.say(["{count:word} " + (one if count == 1 else many)], {"count": count})
            )
    slots = {"points": points, "slips": listed(counts), "about": about(cost), "count": len(slips)}
    text = voice.say([_SLIPS[ending]], slots)
    if len(slips) == 1:
        return text
    title = HABITS[_costliest(slips)].title
    return text + voice.say([_HABIT], {"habit": title[0].lower() + title[1:]})


def _costliest(slips: "list[Decision]") -> str:
    costs = {key: 0.0 for key in HABITS}
    for slip in slips:
        costs[slip.habit or ""] += slip.cost
    return max(list(costs), key=lambda key: costs[key])
