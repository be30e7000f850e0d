"""`{{ gin KEY % }}` in running text becomes a measured figure. Code and comments keep theirs."""

import re

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor

from ginrummy_tools.pages.figures import expand


class _Figure(InlineProcessor):
    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[str, int, int]:
        return expand(m[0]), m.start(), m.end()


def register(md: Markdown) -> None:
    # Just after code spans (190).
    md.inlinePatterns.register(_Figure(r"\{\{\s*+gin\s[^{}]{1,200}+\}\}", md), "gin-figures", 185)
