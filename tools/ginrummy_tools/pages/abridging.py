"""Puts a page's own share of its style sheets in the page, so that it is painted without them."""

import re
from collections.abc import Callable

_LINK = re.compile(r'<link rel="stylesheet" href="([^"]+)">')
_STYLE = re.compile(r"(?s)<style>.*?</style>")
_RULE = re.compile(r"(?<![^{};])([^{};@]+)\{[^{}]*\}")  # the innermost, of minified text
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CLASS = re.compile(r"\.([a-zA-Z][\w-]*)")
_PICTURE = re.compile(r"""(?<=[{;])(--[\w-]+):url\((["']).*?\2\);?""")
_LEFT_OVER = re.compile(r"@(?:media|container|supports)[^{]*\{\}|/\*#.*?\*/")


def _may_match(selectors: str, words: set[str]) -> bool:
    """Only classes count, and none within brackets, where it may be one of several or negated."""
    count = 1
    while count:
        selectors, count = _BRACKETS.subn("", selectors)
    return any(words.issuperset(_CLASS.findall(one)) for one in selectors.split(","))


def abridged(css: str, page: str) -> str:
    """Less the rules for classes that the page and its inline scripts never name."""
    words = set(re.findall(r"[\w-]+", _STYLE.sub("", page)))
    css = _RULE.sub(lambda rule: rule[0] if _may_match(rule[1], words) else "", css)
    wanted = set(re.findall(r"var\((--[\w-]+)", css + page))
    return _LEFT_OVER.sub("", _PICTURE.sub(lambda found: found[0] * (found[1] in wanted), css))


def with_styles_inline(page: str, read: Callable[[str], str | None]) -> str:
    """`read` gives the text at an address, or None for a sheet that is to stay linked.

    Each address is kept, for the theme to fetch the whole sheet when it turns to another page.
    """

    def inline(link: re.Match[str]) -> str:
        css = read(link[1])
        return f'<style data-abridges="{link[1]}">{abridged(css, page)}</style>' if css else link[0]

    return _LINK.sub(inline, page)
