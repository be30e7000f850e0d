"""What the score pad saves: the pad, which tabs share, and what is being typed in this one."""

from ginrummy.moves import BOTH
from ginrummy.scorepad import ENDINGS, ScorePad
from ginrummy.scorepad.link import write_pad
from ginrummy_widget.screens.score.state import Draft, PadState
from ginrummy_widget.storage.area import stored_count
from ginrummy_widget.storage.copies import Copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def pad_copy(pad: ScorePad) -> Copy:
    score = pad.sheets[-1].games[0].score[:]
    summary = {"names": pad.names, "score": score, "deals": len(pad.entries)}
    return Copy({"pad": write_pad(pad)}, summary if pad.entries or any(pad.names) else None)


def typing_copy(shown: PadState) -> Copy:
    draft = shown.draft
    state = {
        "pad": write_pad(shown.pad),
        "settled": shown.settled,
        "half-finished": shown.half_finished,
        "number": draft.number,
        "ending": draft.ending,
        "knocker": draft.knocker,
        "counts": draft.counts[:],
        "doubled": draft.doubled,
    }
    return Copy(state, None if draft.knocker is None and not shown.pad.entries else {})


def restore_typing(shown: PadState, data: "dict[str, Any]") -> None:
    """A correction is to one line of one pad. A new deal goes on whatever the pad has become."""
    pad, number = shown.pad, data["number"]
    if data["pad"] == write_pad(pad):
        shown.settled = stored_count(data["settled"])
        shown.half_finished = bool(data["half-finished"])
    elif number is not None or data["knocker"] is None:
        return
    draft = Draft(None if number is None else pad.entries[number - 1], number)
    draft.ending = ENDINGS[ENDINGS.index(data["ending"])]
    draft.knocker = None if data["knocker"] is None else BOTH[data["knocker"]]
    draft.counts, draft.doubled = [str(data["counts"][at]) for at in (0, 1)], bool(data["doubled"])
    shown.draft = draft
