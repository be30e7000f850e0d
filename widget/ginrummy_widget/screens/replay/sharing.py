"""A deal as a link, as code to embed and as a file. A link is `step=…&review=…&deal=…`."""

from ginrummy.moves import BOTH, Seat
from ginrummy.record import Record
from ginrummy.record.link import write_link
from ginrummy.rules import whole_number
from ginrummy_widget.fragment import fields
from ginrummy_widget.markup.text import escape

SIDES = ["south", "north"]


def seat_named(side: str) -> Seat | None:
    return BOTH[SIDES.index(side)] if side in SIDES else None


def is_deal_link(fragment: str) -> bool:
    """Whether this is the link of a deal, even if only its start."""
    given = fields(fragment)
    return "deal" in given or "step" in given or "review" in given


def linked_place(link: str) -> tuple[int | None, Seat | None]:
    """The step and the seat under review, where the link gives them."""
    given = fields("".join(link.split()).rpartition("#")[2])
    return whole_number(given.get("step", "")), seat_named(given.get("review", ""))


def fragment(link: str, step: int, reviewed: Seat | None) -> str:
    """`link` is the deal's own. A review's always has its step, even the first."""
    if reviewed is not None:
        return f"step={step}&review={SIDES[reviewed]}&{link}"
    return f"step={step}&{link}" if step else link


def embed_code(script: str, record: Record, step: int, reviewed: Seat | None) -> str:
    more = f' step="{step}"' if step or reviewed is not None else ""
    more += "" if reviewed is None else f' review="{SIDES[reviewed]}"'
    loader = f'<script src="{escape(script)}"></script>'
    return f'{loader}\n<gin-deal link="{write_link(record)}"{more}></gin-deal>'


def file_name(record: Record) -> str:
    title = "".join([ch if ch.isalnum() else " " for ch in record.title[:60].lower()])
    return ("-".join(title.split()) or "deal") + ".gin"
