"""A fact as a clause, from `coach/facts.ftl`."""

from ginrummy.cards import Card
from ginrummy.words.phrasing import Speaker, speak, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach.facts import Fact

# The chance below which each band ends.
_BANDS = {"seldom": 0.045, "sometimes": 0.42, "half": 0.58, "often": 0.72}


def clause(fact: "Fact", speaker: Speaker, named: Card | None = None) -> str:
    """`named` is the card that the sentence has just named, which may then be called "it"."""
    slots = dict(fact.slots)
    slots["named"] = slots.get("card") == named
    if "chance" in slots:
        slots.update(_odds(slots["chance"]))
    return speak("fact-" + fact.kind, speaker, slots)


def _odds(chance: float) -> dict[str, object]:
    """A chance as roughly as people say it: its band and, for "sometimes", one in how many."""
    bands = [band for band, end in _BANDS.items() if chance < end]
    times = whole(1 / max(chance, _BANDS["seldom"]))
    return {
        "band": bands[0] if bands else "mostly",
        "times": max(3, times) if times <= 10 else 5 * whole(times / 5),
    }
