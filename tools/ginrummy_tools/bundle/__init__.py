"""The files that a page needs to run the widget: a loader, Brython's runtime and our modules."""

import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path

from ginrummy_tools.bundle import brython, chunks
from ginrummy_tools.bundle.compiler import Module, Source, compile_modules
from ginrummy_widget.placeholder import placeholder

LOADER = "gin.js"
TAGS = ("gin-table", "gin-deal", "gin-puzzle", "gin-hand")


def widget_file(name: str) -> Path:
    return chunks.package_folder("ginrummy_widget") / name


def minified_css(*paths: Path) -> str:
    css = "\n".join(path.read_text("utf-8") for path in paths)
    return re.sub(r"(?m)^\s+", "", re.sub(r"(?s)/\*.*?\*/", "", css))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def hashed(name: str, text: str) -> str:
    """A file name that changes with the file's text, so that browsers may keep it for good."""
    return name.replace(".", f".{digest(text)}.", 1)


def _provided(function: str) -> str:
    """A script that hands its function to the loader through its own element, not a global."""
    return f"document.currentScript.provide({function});\n"


def compile_all(more: Iterable[Source] = ()) -> dict[str, Module]:
    """The engine, the widget and any more modules, with every import among them checked."""
    ours = [*chunks.package_sources("ginrummy"), *chunks.package_sources("ginrummy_widget")]
    modules = compile_modules([*(s for s in ours if s.name not in chunks.BUILD_TIME_ONLY), *more])
    chunks.check_imports(modules)
    return modules


def build_bundle(site: str = "") -> dict[str, str]:
    """Each file's text by name. `site` is the way from these files to our pages, if they are near.

    Only the loader has a fixed name. It names the rest by content, so releases never mix.
    """
    modules = compile_all()
    table = chunks.reachable(modules, chunks.TABLE_ROOTS)
    study = modules.keys() - table
    notice = "/*! Brython, abridged. BSD licence: see LICENCE-brython.txt */\n"
    scripts = {
        "brython": notice + _provided(brython.runtime()),
        "table": _provided(chunks.chunk(modules[name] for name in sorted(table))),
        "study": _provided(chunks.chunk(modules[name] for name in sorted(study))),
    }
    names = {part: hashed(f"{part}.js", text) for part, text in scripts.items()}
    release = {
        "files": names,
        "site": site,
        "css": minified_css(*sorted(widget_file("css").glob("*.css"))),
        "stills": {tag: placeholder(tag) for tag in TAGS},
    }
    loader = widget_file(f"js/{LOADER}").read_text("utf-8")
    return {
        LOADER: loader.replace("RELEASE_GOES_HERE", json.dumps(release)),
        **{names[part]: text for part, text in scripts.items()},
        "LICENCE-brython.txt": (brython.HERE / "LICENCE-brython.txt").read_text("utf-8"),
    }


def write_bundle(files: dict[str, str], folder: Path) -> None:
    """Adds to the folder and removes nothing. The loader comes last, as it names the others."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in sorted(files, key=lambda name: name == LOADER):
        (folder / name).write_bytes(files[name].encode())
