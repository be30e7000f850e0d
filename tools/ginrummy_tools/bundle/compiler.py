"""Compiles Python to JavaScript with Brython's compiler in QuickJS, cached by content."""

import functools
import hashlib
import json
import os
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.metadata import version

import quickjs

from ginrummy_tools import cache
from ginrummy_tools.bundle import brython
from ginrummy_tools.bundle.brython import BundleError
from ginrummy_tools.bundle.lower import Lowered, lower
from ginrummy_tools.bundle.tighten import tighten

# These only pack what is compiled. What `brython` gives to the compiler is in the key as text.
_PACKING = ("__init__", "brython", "calls", "chunks", "messages", "prune", "screens")
_TOOLS = ("brython", "rjsmin")
_STACK = 6 << 20  # Brython's parser recurses deeply
_MOST_THREADS = 4  # each pays for starting its own Brython
_thread = threading.local()


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    is_package: bool = False


@dataclass(frozen=True)
class Module:
    name: str
    js: str
    imports: list[tuple[str, str, int, bool]]  # as in `Lowered`


@functools.cache
def _recipe() -> str:
    """A digest of everything besides its source that decides a module's JavaScript."""
    paths = [path for path in sorted(brython.HERE.glob("*.py")) if path.stem not in _PACKING]
    ours = [*(path.read_text("utf-8") for path in paths), *sorted(brython.CALLED)]
    text = "".join([*ours, brython.compiler(), *map(version, _TOOLS), sys.version])
    return hashlib.sha256(text.encode()).hexdigest()


def _key(source: Source) -> str:
    return _recipe() + repr(source)


def _recall(source: Source) -> Module | None:
    entry = cache.read(_key(source))
    if entry is None:
        return None
    js, imports = json.loads(entry)
    return Module(source.name, js, [tuple(one) for one in imports])


def _lower(source: Source) -> Lowered:
    package = source.name if source.is_package else source.name.rpartition(".")[0]
    return lower(source.text, source.name, package)


def translate(lowered: Lowered, name: str) -> str:
    """Brython's own JavaScript for a lowered module."""
    if not hasattr(_thread, "context"):
        _thread.context = quickjs.Context()
        _thread.context.set_max_stack_size(_STACK)
        _thread.context.eval(brython.compiler())
    try:
        return str(_thread.context.get("compile")(lowered.source, name))
    except quickjs.JSException as error:
        raise BundleError(f"{name}: {str(error).splitlines()[0]}") from error


def _compile(source: Source, lowered: Lowered) -> Module:
    js = translate(lowered, source.name)
    module = Module(source.name, tighten(js, lowered.literals, source.name), lowered.imports)
    cache.write(_key(source), json.dumps([module.js, module.imports]).encode())
    return module


def compile_modules(sources: Iterable[Source]) -> dict[str, Module]:
    """Compile what the cache lacks, on several cores: QuickJS runs without Python's lock."""
    modules = {source: _recall(source) for source in sources}
    missing = [source for source, module in modules.items() if module is None]
    missing.sort(key=lambda source: -len(source.text))
    usual = threading.stack_size(2 * _STACK)
    try:
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
            # Lowered on this thread, since Python 3.11's parser is not safe on several.
            modules.update(zip(missing, pool.map(_compile, missing, map(_lower, missing))))
    finally:
        threading.stack_size(usual)
    return {module.name: module for module in modules.values() if module}
