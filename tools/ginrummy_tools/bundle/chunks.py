"""Which modules go in which file, and the check that every import will succeed in the page.

A part is what the loader can be asked for: a screen, or a module that a screen puts off. Each
module is in one chunk, and a part is fetched as the chunks that hold its modules.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from ginrummy_tools.bundle.brython import BundleError, helper_names
from ginrummy_tools.bundle.compiler import Module, Source
from ginrummy_tools.bundle.screens import WIDGET, Folder, package_folder
from ginrummy_widget.navigation import SCREENS

MOUNT = f"{WIDGET}.mount"
TABLE = f"{SCREENS}table.element"
_CPYTHON_ONLY = ("api", "registration", "placeholder")
_CATALOGUE = "ginrummy.catalogue"
_FROM_THE_RUNTIME = [("browser", "window"), (_CATALOGUE, "compiled")]  # see js/modules.js
_SMALL = 12_000  # characters: less than this is not worth a request of its own


def package_sources(package: str) -> Iterator[Source]:
    """Every module of an installed package that may run in the page, in name order."""
    folder = package_folder(package)
    for path in sorted(folder.rglob("*.py")):
        name = ".".join((package, *path.relative_to(folder).with_suffix("").parts))
        if path.stem not in _CPYTHON_ONLY and not _within(name, [_CATALOGUE]):
            yield Source(
                name.removesuffix(".__init__"), path.read_text("utf-8"), path.stem == "__init__"
            )


def check_imports(modules: dict[str, Module]) -> None:
    """Refuse any import, also inside a function, of a module that the page will not have."""
    for module in modules.values():
        for imported, name, line, _ in module.imports:
            if imported not in modules and (imported, name) not in _FROM_THE_RUNTIME:
                what = f"{imported}.{name}" if imported == "browser" else imported
                raise BundleError(
                    f"{module.name}, line {line}: imports {what}, which the bundle lacks "
                    "(the page has no standard library)"
                )


def _within(name: str, packages: Iterable[str]) -> bool:
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def _imports(modules: dict[str, Module], name: str) -> Iterator[tuple[str, bool]]:
    """The modules that one imports, each with whether the import waits inside a function."""
    if "." in name:
        yield name.rpartition(".")[0], False
    for imported, member, _, waits in modules[name].imports:
        if imported in modules:
            yield f"{imported}.{member}" if f"{imported}.{member}" in modules else imported, waits


def reachable(
    modules: dict[str, Module],
    roots: Iterable[str],
    put_off: Callable[[str, str], bool] = lambda importer, imported: False,
) -> set[str]:
    """The modules that the roots can import, short of the imports in functions that are put off."""
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name not in found:
            found.add(name)
            for imported, waits in _imports(modules, name):
                if not (waits and put_off(name, imported)):
                    waiting.append(imported)
    return found


def _parts_of(modules: dict[str, Module], folder: Folder) -> Iterator[tuple[str, set[str]]]:
    listed = [*folder.later, *folder.on_demand]
    for name in listed:
        if name not in modules:
            raise BundleError(f"{folder.package}.registration: there is no module {name}")
    needed: set[str] = set()
    for screen in folder.screens:
        found = reachable(modules, [MOUNT, screen], lambda _, imported: _within(imported, listed))
        needed |= found
        yield screen, found

    def guarded(importer: str, imported: str) -> bool:
        """The screen's own code waits for what it has put off. Other code cannot know to."""
        return _within(importer, [folder.package]) and _within(imported, listed)

    # A listed package brings each module under it that the screen imports, from any of its parts.
    asked = {name for one in reachable(modules, needed) for name, _ in _imports(modules, one)}
    for name in listed:
        roots = [name, *(imported for imported in asked if _within(imported, [name]))]
        yield name, reachable(modules, roots, guarded)


def parts(modules: dict[str, Module], folders: Iterable[Folder]) -> dict[str, set[str]]:
    """The modules that each part needs."""
    found: dict[str, set[str]] = defaultdict(set)
    for folder in folders:
        for part, needed in _parts_of(modules, folder):
            found[part] |= needed
    return dict(sorted(found.items()))


def in_running_order(modules: dict[str, Module], names: set[str]) -> list[str]:
    """Each of the named modules after those of them that it imports at once."""
    seen: set[str] = set()

    def after_its_imports(name: str) -> Iterator[str]:
        if name in names and name not in seen:
            seen.add(name)
            for imported, waits in _imports(modules, name):
                if not waits:
                    yield from after_its_imports(imported)
            yield name

    return [each for name in sorted(names) for each in after_its_imports(name)]


def split(modules: dict[str, Module], needs: dict[str, set[str]]) -> dict[str, list[str]]:
    """Groups modules into chunks by the parts that need them.

    The table starts from two chunks that hold nothing else, however many screens there are.
    """

    def size(names: Iterable[str]) -> int:
        return sum(len(modules[name].js) for name in names)

    shared = {n for part in needs if not _within(part, [f"{SCREENS}table"]) for n in needs[part]}
    chunks = {"core": needs[TABLE] & shared, "table": needs[TABLE] - shared}
    groups: dict[frozenset[str], set[str]] = defaultdict(set)
    for name in sorted(set().union(*needs.values()) - needs[TABLE]):
        groups[frozenset(part for part in needs if name in needs[part])].add(name)
    for users in sorted(groups, key=len):
        wider = [others for others in groups if users < others]
        if wider and size(groups[users]) < _SMALL:
            groups[min(wider, key=len)] |= groups.pop(users)
    for names in groups.values():
        largest = max(sorted(names), key=lambda name: size([name]))
        short = largest.removeprefix(SCREENS).removeprefix("ginrummy.").removeprefix("ginrummy_")
        chunks[short.replace(".", "-")] = names
    return {name: sorted(names) for name, names in chunks.items() if names}


def chunk(modules: Iterable[Module], words: str = "") -> str:
    """A function of the runtime's helpers that returns the modules, none of them run yet.

    `words` is their packed messages. A browser compiles a function in brackets as it arrives, off
    the main thread.
    """
    entries = ",\n".join(f'"{module.name}":({module.js})' for module in modules)
    return f'(function($){{"use strict";const{{{helper_names()}}}=$;{words}return{{\n{entries}}}}})'
