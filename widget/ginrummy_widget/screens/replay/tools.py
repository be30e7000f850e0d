"""What else can be done with a deal: play its cards, send it, embed it or keep it."""

from ginrummy.moves import NORTH, SOUTH
from ginrummy.record import Record, write_record
from ginrummy.record.link import write_link
from ginrummy_widget.markup.text import button, escape
from ginrummy_widget.screens.replay.position import rest_of_stock
from ginrummy_widget.study.board import small, terms
from ginrummy_widget.study.copier import Copier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.dom.page import Page

SIDES = ["south", "north"]


class Tools:
    """Throughout, `reviewed` is the seat under review, if any."""

    def __init__(self, page: "Page", record: Record, names: list[str]) -> None:
        self.page, self.record, self.names = page, record, names
        self.copier = Copier(page)
        self._link = ""

    def link(self) -> str:
        self._link = self._link or write_link(self.record)
        return self._link

    def fragment(self, step: int, reviewed: int | None) -> str:
        if reviewed is not None:
            return f"step={step}&review={SIDES[reviewed]}&{self.link()}"
        return f"step={step}&{self.link()}" if step else self.link()

    def act(self, action: str, step: int, reviewed: int | None) -> None:
        if action == "copy-link":
            self.copier.copy("Link", self.page.link(self.fragment(step, reviewed)))
        elif action == "copy-embed":
            more = f' step="{step}"' if step or reviewed is not None else ""
            more += "" if reviewed is None else f' review="{SIDES[reviewed]}"'
            loader = f'<script src="{escape(self.page.script)}"></script>'
            self.copier.copy(
                "Embed code", f'{loader}\n<gin-deal link="{self.link()}"{more}></gin-deal>'
            )
        elif action == "download":
            words = "".join([ch if ch.isalnum() else " " for ch in self.record.title[:60].lower()])
            self.page.download(
                ("-".join(words.split()) or "deal") + ".gin", write_record(self.record)
            )

    def reviews(self, reviewed: int | None) -> list[str]:
        """The buttons that go into a review, and out of it."""
        if reviewed is None:
            return [button("review", "Review", look="gin-quiet")]
        name = self.names[1 - reviewed]
        whose = "your" if name == "You" else escape(name).replace("The ", "the ") + "’s"
        return [
            button("review", f"Review {whose} moves", SIDES[1 - reviewed], "gin-quiet"),
            button("story", "Close the review", look="gin-quiet"),
        ]

    def markup(self, first: list[str], stock: list[int]) -> str:
        """`first` are buttons to put before its own."""
        seats = ["Play South’s cards", "Play North’s cards"]
        if self.names[SOUTH] == "You":
            seats = ["Play it again", "Play their cards"]
        buttons = [
            *first,
            *[button("replay", seats[one], SIDES[one], "gin-quiet") for one in (SOUTH, NORTH)],
            button("copy-link", "Copy link", look="gin-quiet"),
            button("copy-embed", "Copy embed code", look="gin-quiet"),
            button("download", "Download", look="gin-quiet"),
        ]
        return (
            f'<div class="gin-panel gin-stack"><div class="gin-buttons">{"".join(buttons)}</div>'
            f"{self.copier.markup()}{rest_of_stock(stock, self.record.stock_known)}"
            f"{small(terms(self.record.deal))}</div>"
        )
