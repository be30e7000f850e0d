"""Python source to JavaScript, through Brython's compiler in QuickJS, remembered by content."""

import hashlib
import json
import os
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import platformdirs
import quickjs

from ginrummy_tools.bundle import brython
from ginrummy_tools.bundle.brython import BundleError
from ginrummy_tools.bundle.lower import Lowered, lower
from ginrummy_tools.bundle.tighten import tighten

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


@cache
def _recipe() -> str:
    """A digest of everything besides its source that decides a module's JavaScript."""
    files = ["brython.py", "lower.py", "tighten.py", "js/compile.js"]
    texts = [(brython.HERE / name).read_bytes() for name in files]
    return hashlib.sha256(b"".join(texts) + sys.version.encode()).hexdigest()


def _cached_at(source: Source) -> Path:
    folder = os.environ.get("GINRUMMY_CACHE") or platformdirs.user_cache_dir("ginrummy")
    return Path(folder, hashlib.sha256((_recipe() + repr(source)).encode()).hexdigest()[:32])


def _recall(source: Source) -> Module | None:
    try:
        return Module(source.name, *json.loads(_cached_at(source).read_text("utf-8")))
    except (OSError, ValueError, TypeError):
        return None


def _lower(source: Source) -> Lowered:
    package = source.name if source.is_package else source.name.rpartition(".")[0]
    return lower(source.text, source.name, package)


def _compile(source: Source, lowered: Lowered) -> Module:
    if not hasattr(_thread, "context"):
        _thread.context = quickjs.Context()
        _thread.context.set_max_stack_size(_STACK)
        _thread.context.eval(brython.compiler())
    try:
        js = _thread.context.get("compile")(lowered.source, source.name)
    except quickjs.JSException as error:
        raise BundleError(f"{source.name}: {str(error).splitlines()[0]}") from error
    module = Module(source.name, tighten(js, lowered.literals, source.name), lowered.imports)
    with suppress(OSError):  # the cache only saves time, and a torn file is not valid JSON
        path = _cached_at(source)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps([module.js, module.imports]), "utf-8")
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
