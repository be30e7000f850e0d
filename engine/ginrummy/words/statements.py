"""A sentence for each kind of statement. `{why:as}` is its fact, as a clause from `reasons`."""

from ginrummy.language import say
from ginrummy.words.ideas import idea_name
from ginrummy.words.phrasing import Speaker
from ginrummy.words.reasons import clause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach.facts import Statement

SENTENCES = {
    "plain": ["{Why:as}."],
    # The idea.
    "rule": ["The rule: {rule:lower}"],
    "rule-in-full": ["{rule:as}"],
    "name": [
        "The rule: {name:lower}.",
        "Remember: {name:lower}.",
        "Keep to the rule: {name:lower}.",
        "The idea to use: {name:lower}.",
    ],
    "exception": ["This hand is an exception.", "Here the usual rule does not hold."],
    # Hints.
    "hint": ["{move:order}: {why:as}."],
    "hint-let-go": ["Now let {card} go: {why:as}.", "It is time to discard {card}: {why:as}."],
    "hint-after-all": ["Stop waiting, and {move:verb}: {why:as}."],
    "keep": ["Keep {card}: {why:as}.", "Hold on to {card}: {why:as}."],
    "keep-still": ["{Card} is still worth keeping: {why:as}.", "Go on keeping {card}: {why:as}."],
    "lower-but": [
        "Discarding {card} would leave {left:left}, not {kept:as}, but the count is not"
        " everything.",
        "{Card} would take off more leftover points, leaving {left:as}, but it can wait.",
    ],
    "despite": [
        "It is close to {took:and} that {they} took, but that risk is worth running.",
        "It may go with {their} {took:bare}, but {you} cannot hold every risky card.",
    ],
    "despite-unsaid": [
        "There is some risk, since {they} took {took:and}.",
        "It may go with {took:and} that {they} took.",
    ],
    "usual": [
        "The usual move is to {move:verb}, but here that costs {cost:about}.",
        "By the lessons {you} would {move:verb}, and give up {cost:about}.",
    ],
    "near-thing": [
        "{Move:noun} may be a little better, but it is too close to call.",
        "It is a close call between this and {move:noun}.",
    ],
    "score": [
        "The score matters: {you:need|needs} {mine:points} to win and {they:need|needs}"
        " {theirs:as}. {Move:noun} earns more points on average, but wins the game less often.",
        "{Move:noun} would score more on average, but with {you} {mine:points} from winning and"
        " {they} {theirs:as}, it wins fewer games.",
    ],
    # Moves that were made.
    "costs": [
        "{Played:noun} {~costs|cost} {cost:about}: {why:as}.",
        "{Played:noun} {~gives|gave} away {cost:about}: {why:as}.",
    ],
    "costs-overall": [
        "{Played:noun} {~costs|cost} {cost:about}.",
        "{Played:noun} {~gives|gave} away {cost:about}.",
    ],
    "better-for": ["{Better:noun} {~is|was} better: {why:as}."],
    "against": ["{Played:noun} misses something: {why:as}."],
    "against-idea": ["{Played:noun} goes against “{name:as}”: {why:as}."],
    "better": ["{Better:noun} {~is|was} better.", "It {~is|was} better to {better:verb}."],
    "instead": ["{Card} {~can|could} go: {why:as}.", "As for {card}, {why:as}."],
    "own-melds": ["{Your} own choice of groups {~costs|cost} {cost:about}: {why:as}."],
    "overall": [
        "No one thing decides it: the cost comes from weighing the whole hand.",
        "The cost is for the hand as a whole, and no one thing decides it.",
    ],
    "close-call": ["A close call: {move:noun} may be a little better."],
    "within-lessons": ["That move keeps to the rules so far."],
    "off-lessons": ["The lessons so far would {move:verb}, but that gains nothing here."],
    "further": [
        "The full coach prefers {move:noun}, by {cost:about}.",
        "Beyond the lessons so far, {move:noun} gains {cost:about}.",
    ],
    "invite": ["A later lesson, “{name:as}”, would {move:verb} and gain {cost:about}."],
    "ahead": ["That is {cost:about} better than any other move."],
    # Every move, side by side.
    "better-kept": ["Better kept: {why:as}."],
    "against-take": ["Better left: {why:as}."],
    "waiting-pays": ["Waiting pays: {why:as}."],
    "passes-up-take": ["This passes up a useful card: {why:as}."],
    "passes-up-knock": ["This passes up a good knock: {why:as}."],
    # The opponent's moves.
    "news-take": ["{They} took {card}, {why:as}."],
    "news-knock": [
        "{They} knocked, which ends the deal. Unless it is gin, {you} may add cards to the groups"
        " shown."
    ],
    "news-big-gin": [
        "{They} declared Big Gin: all eleven cards are in groups, and nothing can be added to them."
    ],
    "news-gin-only": ["{They} went gin, so nothing can be added to the groups shown."],
    # Card-room terms.
    "term-stray": ["A stray is a leftover card above a three that is in no live pair."],
    "term-live-pair": [
        "A pair is two cards that one more would make a group, and is live while that card can"
        " still come."
    ],
    "term-out": ["An out is a card, still to come, that would make one of your pairs a group."],
    "term-undercut": [
        "A knock is undercut when the other player has no more leftover points than the knocker,"
        " and scores instead."
    ],
    "term-undercut-strict": [
        "A knock is undercut when the other player has fewer leftover points than the knocker,"
        " and scores instead."
    ],
}


def sentence(statement: "Statement", speaker: Speaker) -> str:
    slots = dict(statement.slots)
    if statement.fact is not None:
        slots["why"] = clause(statement.fact, speaker, statement.subject)
    if slots.get("idea"):
        slots["name"], slots["rule"] = idea_name(slots["idea"]), say(f"idea-rule-{slots['idea']}")
    return speaker.say(SENTENCES[statement.kind], slots)
