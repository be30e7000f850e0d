"""The body of an example or a chart: lines of `option: value`, and lines without an option."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from ginrummy.errors import GinError, MalformedError
from ginrummy_tools.words import pages_errors as errors

T = TypeVar("T")
LONGEST_LINE = 2000  # characters, in any line but a deal's link
_OPTION = re.compile(r"([A-Za-z][\w-]*+)\s*+:\s*+(.*)")
_RECORD = re.compile(r"(?im)^[^\S\n]*+gin[^\S\n]++record\b")


def split_record(body: str) -> tuple[str, str]:
    """The options, and the record that follows them or ""."""
    start = _RECORD.search(body)
    return (body[: start.start()], body[start.start() :]) if start else (body, "")


@contextmanager
def at_line(line: int | None) -> Iterator[None]:
    """Gives an error the line of the fence that it came from."""
    try:
        yield
    except GinError as error:
        raise type(error)(error.cause, error.line or line) from None


class Options:
    def __init__(self, body: str, known: list[str]) -> None:
        self.rest: list[tuple[int, str]] = []
        self._given: dict[str, tuple[int, str]] = {}
        for line, text in enumerate(body.splitlines(), 1):
            match = _OPTION.fullmatch(text.strip())
            if len(text) > LONGEST_LINE and not (match and match[1].lower() == "link"):
                raise MalformedError(errors.line_too_long(LONGEST_LINE), line)
            if not match:
                self.rest += [(line, text.strip())] if text.strip() else []
                continue
            name = match[1].lower()
            if name not in known:
                raise MalformedError(errors.no_such_option(name, known), line)
            if name in self._given:
                raise MalformedError(errors.given_twice(name), line)
            self._given[name] = (line, match[2])

    def __contains__(self, name: str) -> bool:
        return name in self._given

    def text(self, name: str) -> str:
        return self.read(name, str, "")

    def read(self, name: str, reader: Callable[[str], T], default: T) -> T:
        return self.need(name, reader) if name in self else default

    def need(self, name: str, reader: Callable[[str], T]) -> T:
        if name not in self:
            raise MalformedError(errors.needed(name))
        line, text = self._given[name]
        with at_line(line):
            return reader(text)

    def choice(self, name: str, choices: Sequence[str]) -> str:
        """One of `choices`; the first, if the option is left out."""

        def chosen(text: str) -> str:
            if text.lower() not in choices:
                raise MalformedError(errors.not_a_choice(name, choices, text))
            return text.lower()

        return self.read(name, chosen, choices[0])
