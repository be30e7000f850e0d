"""A sentence for each kind of statement. `{why:as}` is its facts, as clauses from `reasons`."""

from ginrummy.words.news import NEWS
from ginrummy.words.phrasing import Speaker
from ginrummy.words.reasons import clauses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach.facts import Statement

_OVERALL = "o one thing decides it, but over the whole hand nothing does much better."
_EXCEPTION = (
    "This hand is an exception. The rule of thumb would {move:verb}, but here that costs"
    " {cost:about}"
)
_WORTH_MORE = {
    "outs": "the chance of a group with {card} is worth more.",
    "gin": "keeping {card} leaves more ways to gin.",
    "danger": "{card} is more likely to help {they}.",
}
_KEPT_FOR = {
    "outs": "for its chance of a group.",
    "gin": "for its chance of gin.",
    "danger": "as the riskier discard.",
}
SENTENCES = {
    "hint": ["{move:order}: {why:as}."],
    "hint-overall": ["{move:order}: n" + _OVERALL],
    "plain": ["{Why:as}."],
    "overall": ["N" + _OVERALL],
    "behind-overall": [
        "No one thing decides it, but over the whole hand {better:noun} comes out ahead."
    ],
    "worth-keeping": ["Worth keeping: {why:as}."],
    "risky": ["Risky: {why:as}."],
    "waiting-pays": ["Waiting pays: {why:as}."],
    "passes-up-take": ["This passes up a useful card: {why:as}."],
    "passes-up-knock": ["This passes up a good knock: {why:as}."],
    "exception": [_EXCEPTION + "[: {why:as}]."],
    "score": [
        "The score matters here: {you:need|needs} {mine:points} to win and {they:need|needs}"
        " {theirs:as}. {Move:noun} would earn more points on average, but win the game less often."
    ],
    "costs": [
        "{Played:noun} {~costs|cost} {cost:about}[: {why:as}].",
        "{Played:noun} {~gives|gave} away {cost:about}[: {why:as}].",
    ],
    "better": [
        "{Better:noun} {~is|was} better.",
        "The coach {~prefers|preferred} {better:noun}.",
        "The best move {~is|was} {better:noun}.",
    ],
    "own-melds": ["{Your} own choice of groups {~costs|cost} {cost:about}: {why:as}."],
    "lead": ["That is {cost:about} better than any other move."],
}
for _key, _lead in (
    ("lowest-", "Discarding {card} would leave {left:left} rather than {kept:as}"),
    ("level-", "Discarding {card} would leave the same leftover points"),
):
    SENTENCES[_key + "as-good"] = [_lead + ", and is about as good."]
    SENTENCES[_key + "behind"] = [_lead + ", but over the whole hand it comes out behind."]
    SENTENCES[_key + "but"] = [_lead + ", but {why:as}."]
    for _why in _WORTH_MORE:
        _close = ". The two are close in value, and the hint keeps it "
        SENTENCES[_key + "close-" + _why] = [_lead + _close + _KEPT_FOR[_why]]
        SENTENCES[_key + "but-" + _why] = [_lead + ", but " + _WORTH_MORE[_why]]
        SENTENCES["exception-" + _why] = [_EXCEPTION + ": " + _WORTH_MORE[_why]]
SENTENCES.update(NEWS)


def sentence(statement: "Statement", speaker: Speaker) -> str:
    slots = dict(statement.slots)
    slots["why"] = clauses(statement.facts, speaker, statement.subject)
    return speaker.say(SENTENCES[statement.kind], slots)
