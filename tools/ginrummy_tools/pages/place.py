"""What a fence may know of the page and the site that it stands in."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ginrummy.errors import GinError, quoted
from ginrummy.record import Record, decode


@dataclass(frozen=True)
class Place:
    path: str  # of the page's source, from the docs folder: "deals/index.md"
    docs: Path
    records: dict[str, Record]  # every .gin file, by its path
    url: Callable[[str], str | None]  # from this page to another source path, if the site has it

    def read(self, name: str) -> str:
        """The text of a file named from this page's folder, or with a leading / from the docs."""
        start = self.docs if name.startswith("/") else (self.docs / self.path).parent
        try:
            return decode((start / name.lstrip("/")).read_bytes())
        except OSError as error:
            raise GinError(f"cannot read {quoted(name)}: {error.strerror}") from error


Fence = Callable[[str, Place], str]  # HTML for a fence's text; it raises GinError
