"""The coach speaking to one player through one deal. `coach` finds what to say, `words` how."""

from ginrummy.cards import Card
from ginrummy.coach import FULL, Advice, Decision, Option, Voice, hints, watching
from ginrummy.coach.facts import Statement
from ginrummy.moves import DRAW, PASS, Move
from ginrummy.view import View
from ginrummy.words.phrasing import Speaker
from ginrummy.words.players import OPPONENT, YOU, Player
from ginrummy.words.statements import sentence


class Remark:
    """`text` is short, and `why` holds the sentences for whoever asks for more.

    `move` is the move that it speaks for, and `idea` the key of the idea that it rests on. An
    `invitation` finds no fault: it only points to a later idea.
    """

    def __init__(
        self,
        text: str,
        why: list[str] | None = None,
        move: Move | None = None,
        idea: str | None = None,
        marks: list[Card] | None = None,
        invitation: bool = False,
    ) -> None:
        self.text = text
        self.why = why or []
        self.move = move
        self.idea = idea
        self.marks = marks or []
        self.invitation = invitation


class Tutor:
    def __init__(self, voice: Voice = FULL, player: Player = YOU, other: Player = OPPONENT) -> None:
        self.voice = voice
        self._speaker = Speaker(player, other)

    def hint(self, advice: Advice) -> Remark:
        said = self._say(hints.hint(advice), advice.view)
        move = advice.pick.move
        return Remark(said[0], said[1:], move, None, _cards([move]))

    def solution(self, advice: Advice) -> Remark:
        """The best move, and how far ahead it is."""
        said, options = [hints.case_for(advice.best)], advice.options
        if len(options) > 1 and options[1].cost >= hints.ABOUT_AS_GOOD:
            said.append(Statement("lead", cost=options[1].cost))
        move = advice.best.move
        return Remark(" ".join(self._say(said, advice.view)), [], move, None, _cards([move]))

    def judge(self, advice: Advice, move: Move) -> Decision:
        return Decision(advice, move, self.voice)

    def tip(self, decision: Decision) -> Remark | None:
        """What is worth saying once the move is made, if anything."""
        return self.explain(decision) if decision.faulted else None

    def explain(self, decision: Decision, past: bool = True) -> Remark:
        """Why the move was good, or what it cost and what was better."""
        said = self._say(decision.statements(), decision.advice.view, past and decision.faulted)
        marks = _cards([decision.move, decision.better])
        return Remark(" ".join(said), [], decision.better, decision.idea, marks)

    def news(self, view: View, move: Move) -> Remark | None:
        """On the opponent's take or knock, from the player's view after it."""
        found = watching.news_of(view, move)
        if found is None:
            return None
        return Remark(sentence(found, self._speaker.at(len(view.moves) + len(view.pile))))

    def compare(self, advice: Advice) -> list[tuple[Option, str]]:
        return [(option, self.reason(option)) for option in advice.options]

    def reason(self, option: Option) -> str:
        return self._say([hints.reason(option)], option.advice.view)[0]

    def _say(self, statements: list[Statement], view: View, past: bool = False) -> list[str]:
        speaker = self._speaker.at(len(view.moves) + len(view.pile) + view.hand[0], past)
        return [sentence(statement, speaker) for statement in statements]


def _cards(moves: list[Move]) -> list[Card]:
    cards = [move.card for move in moves if move.kind not in (DRAW, PASS)]
    return sorted(set([card for card in cards if card is not None]))
