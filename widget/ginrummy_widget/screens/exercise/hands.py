"""Questions on a hand, which the rules alone can answer."""

from ginrummy.cards import HAND_SIZE, RANK, Card, by_rank, points, without
from ginrummy.melds import Melding, arrange, best_meldings, extensions, melded
from ginrummy.rules import Rules
from ginrummy.scoring import Showdown
from ginrummy.solver import best_discard, deadwood
from ginrummy.words.players import Player
from ginrummy_widget.screens.exercise.question import CARD, CARDS, NUMBER, Answer, Question
from ginrummy_widget.screens.exercise.scene import Scene, shown_down
from ginrummy_widget.words import exercise_hands as words
from ginrummy_widget.words.exercise import just_taken

DRILLS = ["groups", "count", "discard", "layoffs"]


class Groups(Question):
    def __init__(self, cards: list[Card]) -> None:
        super().__init__(CARDS, words.FIND_GROUPS, Scene(by_rank(cards), plain=True))
        self.cards = cards

    def solution(self) -> Answer:
        return Answer(melded(arrange(self.cards).melds))

    def is_right(self, given: Answer) -> bool:
        return not self.fault(given)

    def fault(self, given: Answer) -> str:
        picked, ways = given.cards, best_meldings(self.cards)
        strays = arrange(picked).leftover
        if strays:
            return words.in_no_group(strays)
        left = points(without(self.cards, picked))
        if left == ways[0].deadwood:
            return ""
        if not picked:
            return words.A_GROUP_IS_HERE
        if [way for way in ways if not without(picked, melded(way.melds))]:
            return words.MORE_IN_GROUPS
        return words.groups_better(left)

    def _melding(self, given: Answer) -> Melding:
        """Where two groupings are equally good, the one that was picked is the one to show."""
        return Melding(arrange(given.cards).melds, without(self.cards, given.cards))

    def explanation(self, given: Answer) -> list[str]:
        return [words.groups_found(self._melding(given), len(self.cards) >= HAND_SIZE)]

    def outcome(self, given: Answer) -> Scene:
        scene = Scene(self.cards)
        scene.melding = self._melding(given)
        scene.counted = len(self.cards) >= HAND_SIZE  # a few cards are no hand to count
        return scene


class Count(Question):
    def __init__(self, scene: Scene, rules: Rules) -> None:
        super().__init__(NUMBER, words.COUNT, scene)
        scene.counted = False
        self.melding, self.rules = arrange(scene.hand), rules

    def _slips(self) -> list[tuple[int, str]]:
        """The counts that beginners reach, each with what went wrong."""
        loose, right = self.melding.leftover, self.melding.deadwood
        aces = len([one for one in loose if RANK[one] == 0])
        return [
            (sum([RANK[one] + 1 for one in loose]), words.PICTURES_ARE_TEN),
            (right + 10 * aces, words.ACES_ARE_ONE),
            (len(loose), words.NOT_THE_CARDS),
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
        unseen = [(right + points(meld), words.overlooked(meld)) for meld in self.melding.melds]
        found = [why for number, why in self._slips() + unseen if number == given.number]
        return found[0] if len(found) == 1 else words.HOW_TO_COUNT

    def explanation(self, given: Answer) -> list[str]:
        full = len(self.scene.hand) == HAND_SIZE
        return [words.the_count(self.melding, self.rules if full else None)]

    def outcome(self, given: Answer) -> Scene:
        return Scene(self.scene.hand)


class LowestDiscard(Question):
    def __init__(self, scene: Scene, rules: Rules, taken: Card | None = None) -> None:
        super().__init__(CARD, words.LOWEST_DISCARD, scene)
        self.rules, self.taken = rules, taken
        self.best, self.least = best_discard(scene.hand, taken)

    def _left(self, given: Answer) -> int:
        return deadwood(without(self.scene.hand, given.cards))

    def solution(self) -> Answer:
        return Answer([self.best])

    def refusal(self, given: Answer) -> str:
        return just_taken(given.cards[0]) if given.cards[0] == self.taken else ""

    def is_right(self, given: Answer) -> bool:
        return self._left(given) == self.least

    def fault(self, given: Answer) -> str:
        left = words.without_card(given.cards[0], self._left(given))
        return f"{left} {words.discard_better(self.least)}"

    def explanation(self, given: Answer) -> list[str]:
        left = words.without_card(given.cards[0], self.least)
        return [f"{left} {words.knocking(self.least, self.rules)}"]


class LayOffs(Question):
    """The player holds `cards`, and defends in `showdown`."""

    def __init__(self, cards: list[Card], showdown: Showdown) -> None:
        self.gin = showdown.knocker.deadwood == 0
        super().__init__(CARDS, words.lay_off(self.gin), Scene(by_rank(cards), plain=True))
        self.scene.theirs = showdown.knocker
        self.cards, self.showdown = cards, showdown

    def solution(self) -> Answer:
        return Answer([layoff.card for layoff in self.showdown.layoffs])

    def is_right(self, given: Answer) -> bool:
        return not self.fault(given)

    def fault(self, given: Answer) -> str:
        knocker, picked = self.showdown.knocker, given.cards
        if picked and self.gin:
            return words.NOTHING_ON_GIN
        fitting = []
        for meld in knocker.melds:
            for end in extensions(meld):
                for one in end:
                    if one not in picked:
                        break
                    fitting.append(one)
        if without(picked, fitting):
            return words.misfits(without(picked, fitting))
        left, least = deadwood(without(self.cards, picked)), self.showdown.defender.deadwood
        return "" if left == least else words.lay_off_better(left, least)

    def explanation(self, given: Answer) -> list[str]:
        laid = words.laid_off(self.solution().cards, self.showdown.defender.deadwood)
        return [
            words.NOTHING_ON_GIN if self.gin else laid,
            words.outcome(self.showdown, self.scene.players),
        ]

    def outcome(self, given: Answer) -> Scene:
        return shown_down(self.showdown, self.scene.players)


class Score(Question):
    """`players` is the knocker, then the defender."""

    def __init__(self, showdown: Showdown, players: list[Player]) -> None:
        prompt = words.score(players[0], showdown.knocker.deadwood == 0)
        super().__init__(NUMBER, prompt, shown_down(showdown, players))
        self.showdown = showdown

    def solution(self) -> Answer:
        return Answer(number=self.showdown.points)

    def fault(self, given: Answer) -> str:
        return words.how_to_score(self.showdown)

    def explanation(self, given: Answer) -> list[str]:
        return [words.outcome(self.showdown, self.scene.players)]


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
