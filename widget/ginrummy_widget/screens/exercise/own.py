"""An author's own answers: reading them, and the question that has no other judge."""

from ginrummy.cards import CODE, Card, label, without
from ginrummy.errors import illegal, malformed, quoted
from ginrummy.language import say
from ginrummy.moves import DISCARD, KINDS, KNOCK
from ginrummy.typed import read_cards
from ginrummy_widget.screens.exercise.lines import NO_CARDS, Line, Lines, number
from ginrummy_widget.screens.exercise.moves import NextMove
from ginrummy_widget.screens.exercise.question import CARD, CARDS, NUMBER, OPTION, Answer, Question
from ginrummy_widget.screens.exercise.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.screens.exercise.question import Form


class Own(Question):
    def __init__(self, form: "Form", prompt: str, scene: Scene) -> None:
        super().__init__(form, prompt, scene)
        self.accepted: list[Answer] = []

    def solution(self) -> Answer:
        return self.accepted[0]

    def is_right(self, given: Answer) -> bool:
        return str(given) in [str(answer) for answer in self.accepted]

    def explanation(self, given: Answer) -> list[str]:
        if self.form in (CARD, CARDS):
            return [say("question-answer-is-cards", {"cards": given.cards})]
        answer = self.options.get(given.option) or str(given)
        return [say("question-answer-is", {"answer": answer.rstrip(".")})]


def on_offer(question: Question) -> list[Card]:
    """The cards that can be picked."""
    scene = question.scene
    if isinstance(question, NextMove):
        return scene.hand if DISCARD in [move.kind for move in question.legal] else []
    return (scene.row or scene.hand) if question.form in (CARD, CARDS) else []


def _offered(question: Question, text: str) -> list[Card]:
    cards = [] if text.lower() == NO_CARDS else read_cards(text)
    for card in without(cards, on_offer(question)):
        raise illegal("authoring-not-on-offer", [card], card=card)
    return cards


def _either(text: str) -> list[str]:
    parts = [""]
    for word in text.split():
        if word.lower() == "or":
            parts.append("")
        else:
            parts[-1] = f"{parts[-1]} {word}".strip()
    return parts


def _moves(question: NextMove, text: str) -> list[Answer]:
    """`take`, `knock`, `knock K♠`, `discard K♠ or Q♥`, or cards alone for discards."""
    found: list[Answer] = []
    kind = str(DISCARD)
    for part in _either(text.lower().replace("big gin", "big-gin")):
        first, _, rest = part.partition(" ")
        kind, rest = (first, rest) if first in KINDS else (kind, part)
        cards = read_cards(rest.removeprefix("with "))
        moves = [move for move in question.legal if move.kind == kind]
        if cards:
            moves = [move for card in cards for move in moves if move.card == card]
        if not part or len(moves) < max(1, len(cards)):
            raise illegal("authoring-not-a-move", text=quoted(part), moves=_legal(question))
        found += [Answer(move=move) for move in moves]
    return found


def _legal(question: NextMove) -> list[str]:
    """The legal moves as an author would write them, each once."""
    named = [
        move.kind + (f" {label(move.card)}" if move.kind == KNOCK and move.card is not None else "")
        for move in question.legal
    ]
    return [one for at, one in enumerate(named) if one not in named[:at]]


def answers(question: Question, text: str) -> list[Answer]:
    """Those that the text names. Alternatives stand either side of `or`."""
    if isinstance(question, NextMove):
        return _moves(question, text)
    parts = _either(text)
    if question.form == NUMBER:
        return [Answer(number=number(part)) for part in parts]
    if question.form == CARDS:
        return [Answer(_offered(question, part)) for part in parts]
    if question.form == CARD:
        cards = _offered(question, " ".join(parts))
        if not cards:
            raise malformed("authoring-card-count", name="answer", least=1, most="any", count=0)
        return [Answer([card]) for card in cards]
    names = {option.lower(): option for option in question.options}
    for part in parts:
        if part.lower() not in names:
            raise malformed("authoring-no-such-option", text=quoted(part))
    return [Answer(option=names[part.lower()]) for part in parts]


def read_answer(question: Question, lines: Lines) -> None:
    """Where the rules settle the answer, the author's must agree with it."""
    if not isinstance(question, Own) and not lines.has("answer"):
        return
    found = lines.need("answer", lambda text: answers(question, text))
    if isinstance(question, Own):
        question.accepted = found
    elif isinstance(question, NextMove):
        question.accepted = [answer.move for answer in found if answer.move is not None]
    else:
        for answer in found:
            if question.refusal(answer) or not question.is_right(answer):
                right = str(question.solution()) or NO_CARDS
                error = illegal("authoring-disagrees", answer=str(answer) or NO_CARDS, right=right)
                raise error.at(lines.line("answer").number)


def faulted(question: Question, line: Line) -> list[Answer]:
    """The answers that a line `wrong …:` speaks of. Among several cards, each is one."""
    if question.form == CARDS:
        cards = line.within(lambda: _offered(question, " ".join(_either(line.subject))))
        return [Answer([card]) for card in cards]
    return line.within(lambda: answers(question, line.subject))


def read_feedback(question: Question, lines: Lines) -> None:
    feedback = question.feedback
    feedback.right, feedback.otherwise = lines.text("right"), lines.text("wrong")
    named = [(faulted(question, line), line.text) for line in lines.family("wrong")]
    # A line for one knock outranks a line for any knock, wherever each stands.
    for found, text in sorted(named, key=lambda pair: len(pair[0])):
        for answer in found:
            feedback.wrong[str(answer)] = feedback.wrong.get(str(answer), text)
    for line in lines.family("missed") if question.form == CARDS else []:
        for answer in faulted(question, line):
            card = answer.cards[0]
            if card not in question.solution().cards:
                raise illegal("authoring-not-missable", [card], card=card).at(line.number)
            feedback.missed[CODE[card]] = line.text
    if isinstance(question, Own) and not feedback.otherwise:
        for answer in _wrong_answers(question):
            if not question.is_right(answer) and not feedback.on(answer, question.form):
                raise malformed("authoring-unexplained", answer=str(answer) or NO_CARDS)


def _wrong_answers(question: Own) -> list[Answer]:
    """Enough of the answers that if each wrong one is explained, all are."""
    if question.form == OPTION:
        return [Answer(option=option) for option in question.options]
    if question.form == NUMBER:
        return [Answer(number=one) for one in range(1000)]
    if question.form == CARD:
        return [Answer([card]) for card in on_offer(question)]
    right = question.solution().cards
    changed = [
        without(right, [one]) if one in right else [*right, one] for one in on_offer(question)
    ]
    return [Answer(cards) for cards in changed]
