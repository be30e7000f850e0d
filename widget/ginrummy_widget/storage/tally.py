"""The progress counts, with a note of where each part of them came from.

A source is one page load, and its counts only ever rise. So meeting a source again, in a duplicated
tab or an imported file, adds just what is new, and nothing is counted twice.
"""

from ginrummy_widget.storage.area import stored_count
from ginrummy_widget.storage.progress import added

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Tally:
    """`sources` stay text (`deals=2 won=1`), since there may be thousands, and few are looked at.

    `reset` is a random name for the last time that the counts were reset or replaced, or "".
    """

    def __init__(self, counts: dict[str, int], sources: dict[str, str], reset: str = "") -> None:
        self.counts = counts
        self.sources = sources
        self.reset = reset

    def counted(self, source: str, more: dict[str, int]) -> "Tally":
        return self.merged({source: spelled(added(self._of(source), more))})

    def merged(self, sources: dict[str, str]) -> "Tally":
        """With whatever those sources have counted beyond this. If nothing, this very tally."""
        counts, changed = self.counts, {}
        for source, text in sources.items():
            if self.sources.get(source) == text:
                continue
            had = self._of(source)
            new = beyond(counts_in(text), had)
            if new:
                counts, changed[source] = added(counts, new), spelled(added(had, new))
        return Tally(counts, {**self.sources, **changed}, self.reset) if changed else self

    def data(self) -> "dict[str, Any]":
        return {"counts": self.counts, "sources": self.sources, "reset": self.reset}

    def _of(self, source: str) -> dict[str, int]:
        return counts_in(self.sources.get(source, ""))


def tally_of(data: "dict[str, Any]") -> Tally:
    """Reads `Tally.data()`. Version 1 had the counts alone."""
    counts = {name: stored_count(number) for name, number in data["counts"].items()}
    sources = {name: str(text) for name, text in data.get("sources", {}).items()}
    return Tally(counts, sources, str(data.get("reset", "")))


def spelled(counts: dict[str, int]) -> str:
    return " ".join([f"{name}={counts[name]}" for name in sorted(counts)])


def counts_in(text: str) -> dict[str, int]:
    """Reads `spelled`. The totals stand apart, so a damaged part can simply be passed over."""
    parts = [part.partition("=") for part in text.split()]
    return {name: int(number) for name, _, number in parts if number.isdecimal()}


def beyond(counts: dict[str, int], had: dict[str, int]) -> dict[str, int]:
    more = {name: number - had.get(name, 0) for name, number in counts.items()}
    return {name: number for name, number in more.items() if number > 0}
