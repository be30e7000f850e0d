"""What the coach has told one player in this deal, so as not to repeat or contradict it."""

from ginrummy.cards import Card
from ginrummy.coach.facts import Statement
from ginrummy.coach.voices import Voice
from ginrummy.ideas import IDEAS, RULES, Idea

TERMS = ["stray", "live-pair", "out", "undercut", "undercut-strict"]  # that the coach can explain
RECENT_MOVES = 9  # moves: this turn, and the two before it


class Memory:
    def __init__(self) -> None:
        self.kept: list[Card] = []  # the cards that it said to keep
        self.warned: list[Card] = []  # those that it called close to a take
        self.waiting = False  # it said to play on where a knock was allowed
        self.invited = False
        self.explained: list[str] = []  # the terms
        self._used: dict[str, int] = {}  # for each idea, the move at which it last came up

    def lead(self, key: str, now: int, voice: Voice, fault: bool = False) -> list[Statement]:
        """The statement that introduces an idea, if it needs one.

        A learner hears the whole rule of their newest ideas once, and after that the name. A hint
        needs neither if it continues with the same idea, or if a later idea has overruled this one.
        """
        idea = [one for one in IDEAS if one.key == key][0]
        first = key not in self._used
        lately = self.came_up(key, now)
        if first and not voice.full and idea.number > voice.ideas - RULES:
            return [Statement("rule", idea=key)]
        later = [
            one for one in IDEAS[RULES:] if one.key in self._used and _same_decision(idea, one)
        ]
        if fault or not (lately or (later and idea.number <= RULES)):
            return [Statement("name", idea=key)]
        return []

    def came_up(self, topic: str, now: int) -> bool:
        """Notes the topic, and says whether it had come up lately."""
        last = self._used.get(topic)
        self._used[topic] = now
        return last is not None and now - last <= RECENT_MOVES

    def unexplained(self, terms: list[str]) -> list[Statement]:
        known = len(self.explained)
        for term in terms:
            if term not in self.explained:
                self.explained.append(term)
        return [Statement(f"term-{term}") for term in self.explained[known:]]


def _same_decision(one: Idea, other: Idea) -> bool:
    """Whether both are about the same decision."""
    pairs = [(one.take, other.take), (one.discard, other.discard), (one.knock, other.knock)]
    return any([mine is not None and theirs is not None for mine, theirs in pairs])
