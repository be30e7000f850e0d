"""7♠ or 6-7-8♣ in running text is drawn as cards, and named in words."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER, AtomicString

from ginrummy.cards import DECK, RANK_FACES, SUIT_SIGNS
from ginrummy_widget.markup.text import chip, escape

_RANK = "(?:10|[2-9AJQK])"
_CARDS = (
    rf"(?<![^\W_])(?P<ranks>{_RANK}(?:[-–]{_RANK}){{0,12}})"  # no run is longer than a suit
    r"(?P<suit>[♣♦♥♠])[\ufe0e\ufe0f]?(?P<stop>[.,;:?)]*)"
)
_CARDS_OR_TAG = re.compile(_CARDS + "|" + HTML_PLACEHOLDER % r"(?P<tag>\d+)")
_LITERAL = ("code", "kbd", "pre", "samp", "script", "textarea")
_LITERAL_TAG = re.compile(rf"<(/?)(?:{'|'.join(_LITERAL)})\b[^<>]*>", re.IGNORECASE)
_WIDEST_UNBROKEN = 5  # cards; more might not fit a phone's line


def with_cards(text: str) -> str:
    """Plain text, such as a caption, as markup with its cards drawn."""
    return re.sub(_CARDS, _drawn, escape(text))


def _drawn(found: re.Match[str]) -> str:
    ace = 13 * SUIT_SIGNS.index(found["suit"])
    chips = [chip(DECK[ace + RANK_FACES.index(face)]) for face in re.split("[-–]", found["ranks"])]
    # The punctuation goes inside, or a line could start with it.
    look = "gin-chips gin-unbroken" if len(chips) <= _WIDEST_UNBROKEN else "gin-chips"
    return f'<span class="{look}">{"".join(chips)}{found["stop"]}</span>'


class _Chips(Treeprocessor):
    """One pass over the finished text. An inline pattern would copy it for every card."""

    def run(self, root: Element) -> None:
        for block in root:
            self.open_tags = 0  # an author's own <code>, which Markdown keeps aside
            self.draw(block)

    def draw(self, element: Element) -> None:
        if element.tag in _LITERAL:
            return
        element.text = self.with_chips(element.text)
        for child in element:
            self.draw(child)
            child.tail = self.with_chips(child.tail)

    def with_chips(self, text: str | None) -> str | None:
        if not text or isinstance(text, AtomicString):
            return text
        return _CARDS_OR_TAG.sub(self.replaced, text)

    def replaced(self, found: re.Match[str]) -> str:
        stash = self.md.htmlStash
        if not found["tag"]:
            return found[0] if self.open_tags > 0 else stash.store(_drawn(found))
        if tag := _LITERAL_TAG.fullmatch(str(stash.rawHtmlBlocks[int(found["tag"])])):
            self.open_tags += -1 if tag[1] else 1
        return found[0]


def register(md: Markdown) -> None:
    # After links (20) and lists of attributes (8), so that those are left alone.
    md.treeprocessors.register(_Chips(md), "gin-cards", 7.5)
