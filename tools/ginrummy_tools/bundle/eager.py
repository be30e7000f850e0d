"""Has the functions that a table starts with compiled as they arrive, off the page's own thread.

A browser does that for a function in brackets, and compiles any other at its first call. Bracketing
them all costs as much as it saves, so `eager.txt` lists them: `make eager` writes it. A list that
is out of date costs only time.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ginrummy_tools.bundle.prune import end_of_block

LIST = Path(__file__).with_name("eager.txt")
Name = tuple[str, str]  # a module or "runtime", and a function in it

_HEAD = re.compile(
    r'(?m)^"(?P<module>[\w.]+)":\('
    r"|\$def\(\(?(?P<compiled>function (?P<function>[\w$]+)\([^()]*\))(?=\{)"
    r"|^(?P<member>[\w$.]+)=\(?(?P<assigned>function\([^(){}]*\))(?=\{)"
)


def functions(script: str) -> Iterator[tuple[Name, int, int]]:
    """Each function that brackets could go round, with where it and its body start."""
    module = "runtime"
    for head in _HEAD.finditer(script):
        if head["module"]:
            module = head["module"]
        elif head["function"]:
            yield (module, head["function"]), *head.span("compiled")
        else:
            yield (module, head["member"]), *head.span("assigned")


@cache
def listed() -> frozenset[Name]:
    lines = map(str.split, LIST.read_text("ascii").splitlines())
    return frozenset((module, name) for module, *names in lines for name in names)


def write_list(names: set[Name]) -> None:
    modules: dict[str, list[str]] = {}
    for module, name in sorted(names):
        modules.setdefault(module, [module]).append(name)
    LIST.write_text("".join(" ".join(line) + "\n" for line in modules.values()), "ascii")


def bracketed(script: str) -> str:
    marks = []
    for name, start, body in functions(script):
        if name in listed():
            marks += [(start, "("), (end_of_block(script, body), ")")]
    pieces, done = [], 0
    for at, bracket in sorted(marks):
        pieces += [script[done:at], bracket]
        done = at
    return "".join([*pieces, script[done:]])
