"""Questions on a hand, which the rules alone can answer."""

from ginrummy.cards import HAND_SIZE, RANK, VALUE, Card, by_rank, points, without
from ginrummy.language import say
from ginrummy.melds import Melding, arrange, best_meldings, extensions, melded
from ginrummy.rules import Rules
from ginrummy.scoring import Showdown
from ginrummy.solver import best_discard, deadwood
from ginrummy.words.players import Player
from ginrummy.words.showdown import headline, the_sum
from ginrummy_widget.screens.exercise.question import CARD, CARDS, NUMBER, Answer, Question
from ginrummy_widget.screens.exercise.scene import Scene, shown_down

DRILLS = ["groups", "count", "discard", "layoffs"]


class Groups(Question):
    def __init__(self, cards: list[Card]) -> None:
        super().__init__(CARDS, say("question-find-melds"), Scene(by_rank(cards), plain=True))
        self.cards = cards

    def solution(self) -> Answer:
        return Answer(melded(arrange(self.cards).melds))

    def is_right(self, given: Answer) -> bool:
        return not self.fault(given)

    def fault(self, given: Answer) -> str:
        picked, ways = given.cards, best_meldings(self.cards)
        strays = arrange(picked).leftover
        if strays:
            return say("question-in-no-meld", {"cards": strays})
        left = points(without(self.cards, picked))
        if left == ways[0].deadwood:
            return ""
        if not picked:
            return say("question-a-meld-is-here")
        if [way for way in ways if not without(picked, melded(way.melds))]:
            return say("question-more-in-melds")
        return say("question-better-melds", {"left": left})

    def _melding(self, given: Answer) -> Melding:
        """Where two groupings are equally good, the one that was picked is the one to show."""
        return Melding(arrange(given.cards).melds, without(self.cards, given.cards))

    def explanation(self, given: Answer) -> list[str]:
        return [_melds_found(self._melding(given), len(self.cards) >= HAND_SIZE)]

    def outcome(self, given: Answer) -> Scene:
        scene = Scene(self.cards)
        scene.melding = self._melding(given)
        scene.counted = len(self.cards) >= HAND_SIZE  # a few cards are no hand to count
        return scene


class Count(Question):
    def __init__(self, scene: Scene, rules: Rules) -> None:
        super().__init__(NUMBER, say("question-count"), scene)
        scene.counted = False
        self.melding, self.rules = arrange(scene.hand), rules

    def _slips(self) -> list[tuple[int, str]]:
        """The counts that beginners reach, each with what went wrong."""
        loose, right = self.melding.leftover, self.melding.deadwood
        aces = len([one for one in loose if RANK[one] == 0])
        return [
            (sum([RANK[one] + 1 for one in loose]), say("question-pictures-are-ten")),
            (right + 10 * aces, say("question-aces-are-one")),
            (len(loose), say("question-not-the-cards")),
        ]

    def offer_four(self) -> None:
        """Numbers to choose among, in place of typing one."""
        right = self.melding.deadwood
        slips = [number for number, _ in self._slips()]
        numbers = [right]
        for slip in [*slips, points(self.melding.leftover[:-1]), right + 2, right + 5, right + 10]:
            if slip not in numbers and len(numbers) < 4:
                numbers.append(slip)
        self.options = {str(number): str(number) for number in sorted(numbers)}

    def solution(self) -> Answer:
        return Answer(number=self.melding.deadwood)

    def fault(self, given: Answer) -> str:
        right = self.melding.deadwood
        unseen = [
            (right + points(meld), say("question-overlooked", {"meld": meld}))
            for meld in self.melding.melds
        ]
        found = [why for number, why in self._slips() + unseen if number == given.number]
        return found[0] if len(found) == 1 else say("question-how-to-count")

    def explanation(self, given: Answer) -> list[str]:
        melding = self.melding
        sentences = []
        if melding.melds:
            sentences.append(say("question-melds-are-free"))
        if len(melding.leftover) == 1:
            sentences.append(
                say(
                    "question-one-card-counts",
                    {"card": melding.leftover[0], "total": melding.deadwood},
                )
            )
        elif melding.leftover:
            values = [VALUE[one] for one in melding.leftover]
            sentences.append(say("question-sum", {"values": values, "total": melding.deadwood}))
        if len(self.scene.hand) == HAND_SIZE:
            sentences.append(_whether_to_knock(melding.deadwood, self.rules))
        return [" ".join(sentences)]

    def outcome(self, given: Answer) -> Scene:
        return Scene(self.scene.hand)


class LowestDiscard(Question):
    def __init__(self, scene: Scene, rules: Rules, taken: Card | None = None) -> None:
        super().__init__(CARD, say("question-lowest-discard"), scene)
        self.rules, self.taken = rules, taken
        self.best, self.least = best_discard(scene.hand, taken)

    def _left(self, given: Answer) -> int:
        return deadwood(without(self.scene.hand, given.cards))

    def solution(self) -> Answer:
        return Answer([self.best])

    def refusal(self, given: Answer) -> str:
        return (
            say("exercise-just-taken", {"card": given.cards[0]})
            if given.cards[0] == self.taken
            else ""
        )

    def is_right(self, given: Answer) -> bool:
        return self._left(given) == self.least

    def fault(self, given: Answer) -> str:
        left = say("question-without-card", {"card": given.cards[0], "left": self._left(given)})
        discard_better = say("question-better-discard", {"least": self.least})
        return f"{left} {discard_better}"

    def explanation(self, given: Answer) -> list[str]:
        left = say("question-without-card", {"card": given.cards[0], "left": self.least})
        return [f"{left} {_whether_to_knock(self.least, self.rules)}"]


class LayOffs(Question):
    """The player holds `cards`, and defends in `showdown`."""

    def __init__(self, cards: list[Card], showdown: Showdown) -> None:
        self.gin = showdown.knocker.deadwood == 0
        super().__init__(
            CARDS, say("question-lay-off", {"gin": self.gin}), Scene(by_rank(cards), plain=True)
        )
        self.scene.theirs = showdown.knocker
        self.cards, self.showdown = cards, showdown

    def solution(self) -> Answer:
        return Answer([layoff.card for layoff in self.showdown.layoffs])

    def is_right(self, given: Answer) -> bool:
        return not self.fault(given)

    def fault(self, given: Answer) -> str:
        knocker, picked = self.showdown.knocker, given.cards
        if picked and self.gin:
            return say("question-nothing-on-gin")
        fitting = []
        for meld in knocker.melds:
            for end in extensions(meld):
                for one in end:
                    if one not in picked:
                        break
                    fitting.append(one)
        if without(picked, fitting):
            return say("question-misfits", {"cards": without(picked, fitting)})
        left, least = deadwood(without(self.cards, picked)), self.showdown.defender.deadwood
        return (
            "" if left == least else say("question-better-lay-offs", {"left": left, "least": least})
        )

    def explanation(self, given: Answer) -> list[str]:
        laid = say(
            "question-laid-off",
            {"cards": self.solution().cards, "left": self.showdown.defender.deadwood},
        )
        return [
            say("question-nothing-on-gin") if self.gin else laid,
            _result(self.showdown, self.scene.players),
        ]

    def outcome(self, given: Answer) -> Scene:
        return shown_down(self.showdown, self.scene.players)


class Score(Question):
    """`players` is the knocker, then the defender."""

    def __init__(self, showdown: Showdown, players: list[Player]) -> None:
        prompt = say(
            "question-score", {"knocker": players[0], "gin": showdown.knocker.deadwood == 0}
        )
        super().__init__(NUMBER, prompt, shown_down(showdown, players))
        self.showdown = showdown

    def solution(self) -> Answer:
        return Answer(number=self.showdown.points)

    def fault(self, given: Answer) -> str:
        showdown = self.showdown
        text = say("question-how-to-score", {"outcome": showdown.outcome, "bonus": showdown.bonus})
        if showdown.stakes > 1:
            text += " " + say("question-doubled")
        return text

    def explanation(self, given: Answer) -> list[str]:
        return [_result(self.showdown, self.scene.players)]


def hand_drill(
    ask: str, scene: Scene, rules: Rules, knock: Showdown | None = None, taken: Card | None = None
) -> Question:
    """The question that one of `DRILLS` asks about the scene's hand.

    Lay-offs need the `knock` that the hand defends against. `taken` may not be discarded.
    """
    if ask == "groups":
        return Groups(scene.hand)
    if ask == "count":
        return Count(scene, rules)
    if ask == "discard":
        return LowestDiscard(scene, rules, taken)
    assert knock is not None
    return LayOffs(scene.hand, knock)


def _whether_to_knock(left: int, rules: Rules) -> str:
    if left == 0:
        return say("question-is-gin")
    if rules.knock_limit == 0:
        return say("question-gin-only")
    if left > rules.knock_limit:
        return say("question-cannot-knock", {"limit": rules.knock_limit})
    if rules.oklahoma:
        return say("question-may-knock")
    return say("question-can-knock", {"limit": rules.knock_limit})


def _melds_found(melding: Melding, full_hand: bool) -> str:
    sentences = [say("question-melds-held", {"melds": melding.melds})]
    if melding.leftover:
        sentences.append(
            say("question-cards-left", {"cards": melding.leftover, "left": melding.deadwood})
        )
    elif full_hand:
        sentences.append(say("question-nothing-left"))
    return " ".join(sentences)


def _result(showdown: Showdown, players: list[Player]) -> str:
    return say(
        "question-result", {"headline": headline(showdown, players), "sum": the_sum(showdown)}
    )
