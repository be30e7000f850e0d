"""Which modules go in which file, and the check that every import will succeed in the page."""

from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path

from ginrummy_tools.bundle.brython import BundleError, helper_names
from ginrummy_tools.bundle.compiler import Module, Source

TABLE_ROOTS = (
    "ginrummy_widget.mount",
    "ginrummy_widget.screens.table.element",
    "ginrummy.coach",
    "ginrummy.bots.expert",
)
ON_DEMAND = (
    "ginrummy_widget.study",
    "ginrummy_widget.screens.replay",
    "ginrummy_widget.screens.exercise",
    "ginrummy_widget.screens.checker",
)
BUILD_TIME_ONLY = ("ginrummy_widget.placeholder", "ginrummy_widget.study.placeholder")


def package_folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec is not None and spec.submodule_search_locations is not None
    return Path(next(iter(spec.submodule_search_locations)))


def package_sources(package: str) -> Iterator[Source]:
    """Every module of an installed package, in name order."""
    folder = package_folder(package)
    for path in sorted(folder.rglob("*.py")):
        name = ".".join((package, *path.relative_to(folder).with_suffix("").parts))
        yield Source(
            name.removesuffix(".__init__"), path.read_text("utf-8"), path.stem == "__init__"
        )


def check_imports(modules: dict[str, Module]) -> None:
    """Refuse any import, also inside a function, of a module that the page will not have."""
    for module in modules.values():
        for imported, name, line, _ in module.imports:
            if imported not in modules and (imported, name) != ("browser", "window"):
                what = f"{imported}.{name}" if imported == "browser" else imported
                raise BundleError(
                    f"{module.name}, line {line}: imports {what}, which the bundle lacks "
                    "(the page has no standard library)"
                )


def reachable(modules: dict[str, Module], roots: Iterable[str]) -> set[str]:
    """The modules that the roots can import, at once or later, short of those fetched on demand."""
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in modules and name not in found and not name.startswith(ON_DEMAND):
            found.add(name)
            waiting.append(name.rpartition(".")[0])
            for imported, member, _, _ in modules[name].imports:
                waiting += [imported, f"{imported}.{member}"]
    return found


def chunk(modules: Iterable[Module]) -> str:
    """A function of the runtime's helpers that returns the modules, none of them run yet."""
    entries = ",\n".join(f'"{module.name}":{module.js}' for module in modules)
    return f'function($){{"use strict";const{{{helper_names()}}}=$;return{{\n{entries}}}}}'
