"""A Markdown extension: 7♠ or 6-7-8♣ in running text is drawn as cards, and named in words."""

import re

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import HTML_PLACEHOLDER_RE, INLINE_PLACEHOLDER_RE

from ginrummy.cards import RANK_FACES, SUIT_SIGNS
from ginrummy_widget.markup.text import chip, escape

_RANK = "(?:10|[2-9AJQK])"
_CARDS = rf"(?<![^\W_])({_RANK}(?:[-–]{_RANK})*)([♣♦♥♠])[\ufe0e\ufe0f]?([.,;:?)]*)"
_LITERAL = re.compile(r"<(/?)(?:code|kbd|samp|script|textarea)\b", re.IGNORECASE)
_WIDEST_UNBROKEN = 5  # cards; more might not fit a phone's line


def with_cards(text: str) -> str:
    """Plain text, such as a caption, as markup with its cards drawn."""
    return re.sub(_CARDS, _drawn, escape(text))


def _drawn(found: re.Match[str]) -> str:
    ace = 13 * SUIT_SIGNS.index(found[2])
    chips = [chip(ace + RANK_FACES.index(face)) for face in re.split("[-–]", found[1])]
    # The punctuation goes inside, or a line could start with it.
    look = "gin-chips" + " gin-unbroken" * (len(chips) <= _WIDEST_UNBROKEN)
    return f'<span class="{look}">{"".join(chips)}{found[3]}</span>'


class InlineCards(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After code, links and tags, so that their addresses and attributes are left alone.
        md.inlinePatterns.register(_Chips(_CARDS, md), "gin-cards", 75)


class _Chips(InlineProcessor):
    ANCESTOR_EXCLUDES = ("code", "kbd", "pre")
    md: Markdown

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[str, int, int] | tuple[None, None, None]:
        if self._in_literal_tag(data[: m.start()]):
            return None, None, None
        return self.md.htmlStash.store(_drawn(m)), m.start(), m.end()

    def _in_literal_tag(self, before: str) -> bool:
        """Whether an author's own `<code>` is still open. Markdown keeps such tags aside."""
        stashed = self.md.treeprocessors["inline"].stashed_nodes  # type: ignore[attr-defined]
        depth = 0
        for key in INLINE_PLACEHOLDER_RE.findall(before):
            node = stashed.get(key)
            found = HTML_PLACEHOLDER_RE.fullmatch(node) if isinstance(node, str) else None
            tag = found and _LITERAL.match(str(self.md.htmlStash.rawHtmlBlocks[int(found[1])]))
            if tag:
                depth += -1 if tag[1] else 1
        return depth > 0
