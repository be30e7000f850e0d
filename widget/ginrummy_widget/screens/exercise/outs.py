"""Questions on outs: the cards that could still come, and would make or lengthen a meld."""

from ginrummy.cards import DECK, Card, by_rank, without
from ginrummy.language import say
from ginrummy.melds import arrange, melds_with
from ginrummy.outs import outs_among
from ginrummy_widget.screens.exercise.question import CARDS, NUMBER, Answer, Question
from ginrummy_widget.screens.exercise.scene import Scene

_ROW, _DECOYS = 10, 3


def _helping(hand: list[Card]) -> list[Card]:
    return outs_among(hand, without(DECK, hand))


def _seen(scene: Scene) -> list[Card]:
    view = scene.knowledge.view if scene.knowledge else None
    return scene.gone + (view.pile + view.known if view else [])


def _ways(hand: list[Card], outs: list[Card]) -> list[tuple[list[Card], list[Card]]]:
    """The held cards that outs would join, each lot with its outs."""
    ways: list[tuple[list[Card], list[Card]]] = []
    for out in by_rank(outs):
        meld = [meld for meld in arrange([*hand, out]).melds if out in meld][0]
        held = without(meld, [out])
        if held not in [way[0] for way in ways]:
            ways.append((held, []))
        [way[1] for way in ways if way[0] == held][0].append(out)
    return ways


def _outs_found(hand: list[Card], outs: list[Card]) -> str:
    if not outs:
        return say("question-no-outs")
    sentences = [
        say("question-outs-join", {"outs": joining, "held": held})
        for held, joining in _ways(hand, outs)
    ]
    return " ".join([*sentences, say("question-outs-total", {"count": len(outs)})])


def near_misses(hand: list[Card]) -> list[Card]:
    """Every card that would help, live or not, and some that would only make a pair."""
    helping, loose = _helping(hand), arrange(hand).leftover
    decoys = [
        card
        for card in by_rank(without(DECK, hand + helping))
        if [pair for pair in melds_with(card) if pair[0] in loose or pair[1] in loose]
    ]
    wanted = min(len(decoys), max(_DECOYS, _ROW - len(helping)))
    return by_rank(helping + [decoys[at * len(decoys) // wanted] for at in range(wanted)])


class FindOuts(Question):
    """Of the cards in the scene's row."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(CARDS, say("question-find-outs"), scene)
        self.helping = _helping(scene.hand)
        self.outs = [card for card in without(self.helping, _seen(scene)) if card in scene.row]

    def solution(self) -> Answer:
        return Answer(self.outs)

    def fault(self, given: Answer) -> str:
        useless, dead = without(given.cards, self.helping), without(given.cards, self.outs)
        if useless:
            return say("question-no-help", {"cards": useless})
        if dead:
            return say("question-gone", {"cards": dead})
        missed = without(self.outs, given.cards)
        return say(
            "question-outs-missing",
            {"count": len(missed), "near": _ways(self.scene.hand, missed)[0][0]},
        )

    def explanation(self, given: Answer) -> list[str]:
        return [_outs_found(self.scene.hand, self.outs)]


class CountOuts(Question):
    def __init__(self, scene: Scene) -> None:
        super().__init__(NUMBER, say("question-count-outs"), scene)
        helping = _helping(scene.hand)
        self.outs = without(helping, _seen(scene))
        self.dead = without(helping, self.outs)

    def solution(self) -> Answer:
        return Answer(number=len(self.outs))

    def fault(self, given: Answer) -> str:
        if (given.number or 0) < len(self.outs):
            return say(
                "question-too-few-outs",
                {"lots": [held for held, _ in _ways(self.scene.hand, self.outs)]},
            )
        return (
            say("question-gone", {"cards": self.dead})
            if self.dead
            else say("question-too-many-outs")
        )

    def explanation(self, given: Answer) -> list[str]:
        return [_outs_found(self.scene.hand, self.outs)]
