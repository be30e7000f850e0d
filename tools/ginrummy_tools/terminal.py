"""Printing to a terminal that may lack suit signs, and would obey control codes."""

import codecs
import io
import sys

from ginrummy.cards import SUIT_LETTERS, SUIT_SIGNS
from ginrummy.language import say

_PLAIN = dict(zip(SUIT_SIGNS + "−–—×·‘’“”", SUIT_LETTERS + "---x-''\"\"")) | {"…": "...", "±": "+-"}


def printable(text: object) -> str:
    """Someone else's text, such as a file's name, with its control codes spelled out."""
    return "".join(one if one.isprintable() else _escaped(one) for one in str(text))


def warn(text: object) -> None:
    print(say("command-warning", {"cause": printable(text)}), file=sys.stderr)


def spell_what_cannot_be_encoded() -> None:
    """Where the output has no `♠`, it gets `S`."""
    codecs.register_error("ginrummy", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="ginrummy")


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    return "".join(_PLAIN.get(sign) or _escaped(sign) for sign in signs), error.end


def _escaped(sign: str) -> str:
    return sign.encode("unicode_escape").decode()
