"""Filters for our own theme's templates."""

import re
from collections.abc import Callable
from functools import lru_cache

from rcssmin import cssmin
from rjsmin import jsmin

_CELL = re.compile(r"(?s)<td\b.*?</td>")
_CODE = re.compile(r"(?<=<code>)[^<]+(?=</code>)")


def whole_words(html: str) -> str:
    """Lets code in a table break only at its spaces. CSS alone would break `--out` at a hyphen."""

    def unbroken(code: re.Match[str]) -> str:
        return re.sub(r"\S+", r"<span>\g<0></span>", code[0])

    return _CELL.sub(lambda cell: _CODE.sub(unbroken, cell[0]), html)


FILTERS: dict[str, Callable[[str], str]] = {
    "gin_css": lru_cache(maxsize=1)(cssmin),
    "gin_js": lru_cache(maxsize=1)(jsmin),
    "gin_whole_words": whole_words,
}
