"""The catalogue: a folder of Fluent files for each language. See docs/project/words.md.

This package runs only in CPython. In the page, `compiled` reads what the bundler sent.
"""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ginrummy.catalogue.reading import Catalogue

# Each language's folder, by its tag in lower case.
FOLDERS = {path.parent.name: path.parent for path in Path(__file__).parent.glob("*/grammar.ftl")}


class CatalogueError(Exception):
    """A fault in the catalogue, or in how the code uses it."""


@cache
def catalogue(language: str) -> "Catalogue":
    from ginrummy.catalogue.reading import Catalogue  # a program that says nothing needs no parser

    return Catalogue(language, FOLDERS[language])


def compiled(language: str, name: str) -> Any:
    """One message or term, in the form that `ginrummy.language` runs."""
    return catalogue(language).entry(name).code
