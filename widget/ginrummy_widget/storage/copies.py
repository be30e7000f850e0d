"""A screen's saved state, and what happens when two tabs have each changed it.

Each entry has a version vector, so a copy that is merely behind can be told from one that went its
own way. Merging drops only the first kind. The second stays, as a rival, until the player chooses.
"""

from ginrummy_widget.storage.area import stored_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]
    Edit = tuple[str, int]  # a page load's random name, and how many edits it had made by then

_MOST_EDITS = 20  # a copy that is further behind than this many page loads counts as a rival


class Copy:
    """`state` is what the player made. `notes` are saved with it, but a change to them is no edit.

    `summary` holds the numbers and names that tell this copy from another in a question. It is
    None while there is nothing to lose, as with an empty pad.
    """

    def __init__(self, state: "Data", summary: "Data | None", notes: "Data | None" = None) -> None:
        self.state = state
        self.summary = summary
        self.notes = notes or {}

    def data(self) -> "Data":
        return {"state": self.state, "summary": self.summary, "notes": self.notes}


class Entry:
    """`rivals` wait for the player to choose, and those that were not chosen are put `aside`."""

    def __init__(
        self, copy: Copy, rivals: list[Copy], aside: list[Copy], edits: "list[Edit]"
    ) -> None:
        self.copy = copy
        self.rivals = _distinct(rivals, [copy])
        self.aside = _distinct(aside, [copy, *rivals])
        self.edits = edits

    def includes(self, other: "Entry") -> bool:
        """Whether this one was made from `other`, or is the same."""
        if not other.edits:
            return True
        author, count = other.edits[-1]
        return any([name == author and number >= count for name, number in self.edits])

    def data(self) -> "Data":
        return {
            **self.copy.data(),
            "rivals": [one.data() for one in self.rivals],
            "aside": [one.data() for one in self.aside],
            "edits": [list(edit) for edit in self.edits],
        }


def with_edit(edits: "list[Edit]", edit: "Edit") -> "list[Edit]":
    return [*[one for one in edits if one[0] != edit[0]], edit][-_MOST_EDITS:]


def merged(ours: Entry, theirs: Entry, edit: "Edit") -> Entry:
    """Whichever includes the other, or else a new entry that holds both."""
    if theirs.includes(ours):
        return theirs
    if ours.includes(theirs):
        return ours
    both = [theirs.copy, ours.copy, *theirs.rivals, *ours.rivals]
    copies = [one for one in both if one.summary is not None] or [ours.copy]
    edits: list[Edit] = []
    for one in sorted([*theirs.edits[:-1], *ours.edits[:-1]], key=lambda one: one[1]):
        edits = with_edit(edits, one)
    for name, count in [theirs.edits[-1], ours.edits[-1], edit]:
        known = [number for author, number in edits if author == name]
        edits = with_edit(edits, (name, max([count, *known])))
    return Entry(copies[0], copies[1:], theirs.aside + ours.aside, edits)


def entry_of(data: "Data") -> Entry:
    """Reads `Entry.data()`."""
    if "state" not in data:
        return _migrated(data)
    edits = [(str(name), stored_count(count)) for name, count in data["edits"]]
    rivals, aside = [[_copy_of(one) for one in data[name]] for name in ("rivals", "aside")]
    return Entry(_copy_of(data), rivals, aside, edits)


def _migrated(data: "Data") -> Entry:
    """Version 1 of a game, pad or daily deal was its bare state. Every tab must name it alike."""
    state = {name: value for name, value in data.items() if name not in ("format", "version")}
    checksum = 0
    for letter in state.get("record") or state.get("pad") or state["link"]:
        checksum = (31 * checksum + ord(letter)) % 1_000_000_007
    return Entry(Copy(state, {}), [], [], [(str(checksum), 0)])


def _copy_of(data: "Data") -> Copy:
    summary = None if data["summary"] is None else dict(data["summary"].items())
    return Copy(dict(data["state"].items()), summary, dict(data["notes"].items()))


def _distinct(copies: list[Copy], others: list[Copy]) -> list[Copy]:
    """Those worth keeping, less any with the same state as another."""
    found: list[Copy] = []
    for copy in copies:
        if copy.summary is not None and copy.state not in [one.state for one in others + found]:
            found.append(copy)
    return found
