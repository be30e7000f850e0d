"""Drills on the rules, for any hand. The engine works out each answer."""

from ginrummy.cards import CARD, RANK, VALUE, by_rank, label, points, without
from ginrummy.errors import MalformedError, quoted
from ginrummy.melds import Melding, arrange, best_meldings, extensions, melded
from ginrummy.rules import Rules
from ginrummy.scoring import settle
from ginrummy.solver import best_discard, deadwood
from ginrummy.typed import read_hand
from ginrummy.words.voice import listed
from ginrummy_widget.markup.cards import card, card_button, group, hand, meld_kind
from ginrummy_widget.markup.showdown import headline, seat, seats, the_sum
from ginrummy_widget.markup.text import button, counted
from ginrummy_widget.screens.exercise.question import RIGHT, SHOWN, WRONG, Question
from ginrummy_widget.study.board import choosing, hand_to_choose_from

ASKS = ["groups", "count", "discard", "layoffs"]


def drill(ask: str, cards: str, against: str | None, rules: Rules) -> Question:
    if ask not in ASKS:
        raise MalformedError(f"ask must be {listed(ASKS, 'or')}, not {quoted(ask)}")
    if (ask == "layoffs") != (against is not None):
        raise MalformedError('"against", the knocker\'s hand, goes with "layoffs" and nothing else')
    held = read_hand(cards, [11 if ask == "discard" else 10], "this exercise's hand")
    if against is not None:
        return LayOffs(held, read_hand(against, [10], "the knocker's hand"), rules)
    if ask == "discard":
        return Discard(held, rules)
    return Groups(held) if ask == "groups" else Count(held, rules)


def _named(cards: list[int]) -> str:
    return "the " + listed([label(one) for one in by_rank(cards)])


def _left(points: int) -> str:
    return counted(points, "leftover point") if points else "no leftover points"


def _knocking(left: int, rules: Rules) -> str:
    limit = rules.knock_limit
    if left == 0:
        return "That is gin."
    if limit == 0:
        return "Under these rules only gin ends the deal."
    if left > limit:
        return f"That is too many to knock, which takes {limit} or less."
    if rules.oklahoma:
        return "Whether you can knock depends on the first face-up card."
    return f"That is {limit} or less, so you can knock."


def _buttons(buttons: list[str]) -> str:
    return f'<div class="gin-buttons">{"".join(buttons)}</div>'


class _Selection(Question):
    """Pick any number of cards, then check."""

    def __init__(self, prompt: str, cards: list[int]) -> None:
        super().__init__(prompt)
        self.cards = by_rank(cards)
        self.picked: list[int] = []

    def fault(self) -> str:
        """What is wrong with the cards picked, if anything."""
        raise NotImplementedError

    def solution(self) -> list[str]:
        raise NotImplementedError

    def solved(self) -> bool:
        return self.outcome in (RIGHT, SHOWN)

    def act(self, action: str, value: str) -> None:
        if action == "pick":
            one = CARD[value]
            self.picked = without(self.picked, [one]) if one in self.picked else [*self.picked, one]
            self.outcome = ""
        elif action == "again":
            self.picked, self.outcome = [], ""
        elif action == "show":
            self.conclude(SHOWN, "The answer", self.solution())
        elif self.fault():
            self.conclude(WRONG, "Not yet", [self.fault()])
        else:
            self.conclude(RIGHT, "Right", self.solution())

    def picker(self) -> str:
        cards = [
            card_button(
                one,
                "pick",
                "gin-lifted gin-marked" if one in self.picked else "",
                more=f'aria-pressed="{"true" if one in self.picked else "false"}"',
            )
            for one in self.cards
        ]
        return choosing([group(cards)])

    def controls(self) -> str:
        if self.solved():
            return _buttons([button("again", "Start again", more="data-home")])
        check = button("check", "Check", look="gin-main", more="data-home")
        return _buttons([check, button("show", "Show me")])


class Groups(_Selection):
    def __init__(self, cards: list[int]) -> None:
        super().__init__("Pick every card that belongs in a group, then check.", cards)
        self.best = arrange(cards)

    def felt(self) -> str:
        return (hand(self.best, zone="hand") if self.solved() else self.picker()) + self.controls()

    def fault(self) -> str:
        strays = arrange(self.picked).leftover
        if strays:
            verb = "is" if len(strays) == 1 else "are"
            return (
                f"Among the cards you picked, {_named(strays)} {verb} in no group. A group is "
                "three or four of a rank, or three or more in a row in one suit."
            )
        left = points(without(self.cards, self.picked))
        if left == self.best.deadwood:
            return ""
        if not self.picked:
            return "There is a group here. Look for three of a rank, or three in a row in one suit."
        if self._can_grow():
            return "Good so far, but more of these cards belong in groups."
        return f"That works, and leaves {_left(left)}. Another way to group them leaves fewer."

    def _can_grow(self) -> bool:
        ways = best_meldings(self.cards)
        return bool([way for way in ways if not without(self.picked, melded(way.melds))])

    def solution(self) -> list[str]:
        # Where two groupings are equally good, the one that was picked is the one to show.
        if not self.fault():
            self.best = Melding(arrange(self.picked).melds, without(self.cards, self.picked))
        found = [
            f"the {meld_kind(meld)} {' '.join([label(one) for one in meld])}"
            for meld in self.best.melds
        ]
        text = f"This hand holds {listed(found)}." if found else "This hand has no group yet."
        if not self.best.leftover:
            return [text + " Nothing is left over: that is gin."]
        return [f"{text} That leaves {_named(self.best.leftover)}: {_left(self.best.deadwood)}."]


class LayOffs(_Selection):
    def __init__(self, cards: list[int], knocker: list[int], rules: Rules) -> None:
        prompt = "Your opponent has knocked. Pick the cards to add to their groups, then check."
        super().__init__(prompt, cards)
        self.showdown = settle(knocker, cards, rules)
        self.names = ["Your opponent", "You"]

    def felt(self) -> str:
        if self.solved():
            return "".join(seats(self.showdown, self.names, ["opponent", "hand"])) + self.controls()
        knocker = self.showdown.knocker
        theirs = seat(self.names[0], _left(knocker.deadwood), hand(knocker, zone="opponent"))
        return theirs + seat("You", "", self.picker()) + self.controls()

    def fault(self) -> str:
        knocker = self.showdown.knocker
        if self.picked and knocker.deadwood == 0:
            return "Your opponent has gin, and nothing can be added to a gin hand."
        fitting = []
        for meld in knocker.melds:
            for end in extensions(meld):
                for one in end:
                    if one not in self.picked:
                        break
                    fitting.append(one)
        misfits = without(self.picked, fitting)
        if misfits:
            return (
                f"You cannot add {_named(misfits)}. A card must be the fourth of their set, "
                "or carry on their run without a gap."
            )
        left, least = deadwood(without(self.cards, self.picked)), self.showdown.defender.deadwood
        return (
            "" if left == least else f"That leaves you {_left(left)}. You can get down to {least}."
        )

    def solution(self) -> list[str]:
        showdown = self.showdown
        laid = [layoff.card for layoff in showdown.layoffs]
        left = _left(showdown.defender.deadwood)
        text = (
            f"Adding {_named(laid)} leaves you {left}."
            if laid
            else f"You add none, and have {left}."
        )
        return [text, f"{headline(showdown, self.names)} ({the_sum(showdown)})."]


class Count(Question):
    def __init__(self, cards: list[int], rules: Rules) -> None:
        super().__init__("How many leftover points does this hand have?")
        self.melding, self.rules = arrange(cards), rules
        self.given = -1
        loose, right = self.melding.leftover, self.melding.deadwood
        aces = len([one for one in loose if RANK[one] == 0])
        # The slips that beginners make: a king as 13, an ace as 11, counting cards, missing one.
        slips = [sum([RANK[one] + 1 for one in loose]), right + 10 * aces, len(loose)]
        slips += [points(loose[:-1]), right + 2, right + 5, right + 10]
        numbers = [right]
        for slip in slips:
            if slip not in numbers and len(numbers) < 4:
                numbers.append(slip)
        self.numbers = sorted(numbers)

    def felt(self) -> str:
        groups = [
            group([card(one, "", "in a " + meld_kind(meld)) for one in meld], meld_kind(meld), True)
            for meld in self.melding.melds
        ]
        if self.melding.leftover:
            loose = [card(one, "", "left over") for one in self.melding.leftover]
            groups.append(group(loose, "left over"))
        numbers = [
            button(
                "number",
                str(one),
                str(one),
                more=f'aria-pressed="{str(one == self.given).lower()}"',
            )
            for one in self.numbers
        ]
        return f'<div class="gin-hand" data-zone="hand">{"".join(groups)}</div>{_buttons(numbers)}'

    def act(self, action: str, value: str) -> None:
        self.given, right = int(value), self.melding.deadwood
        if self.given != right:
            rule = (
                "Add up the cards outside the groups. An ace is 1, a jack, queen or king is 10, "
                "and every other card is its number."
            )
            self.conclude(WRONG, f"Not {value}", [rule])
            return
        terms = " + ".join([str(VALUE[one]) for one in self.melding.leftover])
        total = f"{terms} = {right}. " if len(self.melding.leftover) > 1 else ""
        text = f"Cards in groups count nothing. {total}{_knocking(right, self.rules)}"
        self.conclude(RIGHT, "Right", [text])


class Discard(Question):
    def __init__(self, cards: list[int], rules: Rules) -> None:
        super().__init__("You hold 11 cards. Which discard leaves the fewest leftover points?")
        self.cards, self.rules = cards, rules
        self.looks: dict[int, str] = {}

    def felt(self) -> str:
        return hand_to_choose_from(arrange(self.cards), "choose", self.looks)

    def act(self, action: str, value: str) -> None:
        one = CARD[value]
        left, least = deadwood(without(self.cards, [one])), best_discard(self.cards)[1]
        text = f"Without the {label(one)} you have {_left(left)}. "
        if left == least:
            self.looks = {one: "gin-lifted gin-marked"}
            self.conclude(RIGHT, "Right", [text + _knocking(left, self.rules)])
        else:
            self.looks = {one: "gin-lifted"}
            better = f"leaves only {least}" if least else "gives gin"
            self.conclude(WRONG, "Not that one", [f"{text}Another discard {better}."])
