"""What the widget's folders hold for the build: their screens, elements and style sheets."""

import re
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from ginrummy_tools.bundle.brython import BundleError
from ginrummy_widget.navigation import SCREENS
from ginrummy_widget.registration import Element

WIDGET = "ginrummy_widget"
_MAKES_SCREEN = re.compile(r"(?m)^def make_screen\(")


@dataclass(frozen=True)
class Folder:
    """One folder under `screens/`, and what its `registration.py` says."""

    name: str
    screens: list[str]  # the modules that can be opened by name
    elements: list[Element]
    later: list[str]
    on_demand: list[str]

    @property
    def package(self) -> str:
        return SCREENS + self.name


@dataclass(frozen=True)
class Sheet:
    path: Path
    module: str  # that it travels with, or "" for the loader
    rank: str  # its place in the cascade


def package_folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec is not None and spec.submodule_search_locations is not None
    return Path(next(iter(spec.submodule_search_locations)))


def widget_file(name: str) -> Path:
    return package_folder(WIDGET) / name


def _folder(path: Path) -> Folder:
    package = SCREENS + path.name
    said = {}
    if (path / "registration.py").exists():
        said = vars(import_module(f"{package}.registration"))
    screens = [
        f"{package}.{file.stem}"
        for file in sorted(path.glob("*.py"))
        if _MAKES_SCREEN.search(file.read_text("utf-8"))
    ]
    elements = [said["ELEMENT"]] if "ELEMENT" in said else said.get("ELEMENTS", [])
    for element in elements:
        if f"{package}.{element.screen}" not in screens:
            raise BundleError(f"{package}.{element.screen} has no make_screen for <{element.tag}>")
    later, on_demand = (list(said.get(name, [])) for name in ("LATER", "ON_DEMAND"))
    return Folder(path.name, screens, elements, later, on_demand)


def folders() -> list[Folder]:
    return [_folder(init.parent) for init in sorted(widget_file("screens").glob("*/__init__.py"))]


def elements() -> dict[str, Element]:
    """Each element, by the name of its first screen."""
    found = {f"{one.name}.{each.screen}": each for one in folders() for each in one.elements}
    tags = [element.tag for element in found.values()]
    for tag in tags:
        if tags.count(tag) > 1:
            raise BundleError(f"two screens register <{tag}>")
    return found


def sheets() -> list[Sheet]:
    """Every style sheet, in the cascade's order: `css/`, then shared folders, then screens.

    Those in `css/` come with the loader. Another travels with the module of its own name, if there
    is one beside it, or else with its folder.
    """
    root = package_folder(WIDGET)
    early = {
        root / "screens" / one.name / name
        for one in folders()
        for element in one.elements
        for name in element.styles
    }
    found = []
    for path in {*root.rglob("*.css"), *early}:
        *folder, stem = parts = path.relative_to(root).with_suffix("").parts
        module = ".".join([WIDGET, *(parts if path.with_suffix(".py").exists() else folder)])
        layer = {"css": 0, "screens": 2}.get(parts[0], 1)
        rank = f"{layer}{'/'.join([*folder[layer != 1 :], stem])}"
        found.append(Sheet(path, "" if layer == 0 or path in early else module, rank))
    return sorted(found, key=lambda sheet: sheet.rank)
