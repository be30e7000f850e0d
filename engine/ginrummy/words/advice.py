"""Old names, until the puzzles have moved to `Tutor`."""

from ginrummy.cards import Card
from ginrummy.words.phrasing import Speaker, about
from ginrummy.words.reasons import clause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach.advice import Option
    from ginrummy.coach.facts import Fact

__all__ = ["about", "because", "hint"]


def because(lead: str, facts: "list[Fact]", speaker: Speaker, card: Card | None) -> str:
    return f"{lead}: {clause(facts[0], speaker, card)}." if facts else lead + "."


def hint(option: "Option", speaker: Speaker) -> str:
    from ginrummy.coach.tips import solution
    from ginrummy.words.statements import sentence

    said = solution(option.advice).said
    return " ".join([sentence(one, speaker) for one in said if one.kind != "ahead"])
