"""Writing a built site into a folder without ever losing a file that is someone else's."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from ginrummy.errors import GinError

_LIST = ".ginrummy-files"  # a first line that names the format, then the files that we wrote
_FORMAT = "ginrummy files 1"


def claim(folder: Path) -> None:
    """Note that everything now in the folder is ours to replace. MkDocs leaves hidden files."""
    paths = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    names = [path.as_posix() for path in paths if not path.parts[0].startswith(".")]
    (folder / _LIST).write_text("\n".join([_FORMAT, *names]) + "\n", "utf-8")


def _claimed(folder: Path) -> list[Path]:
    with suppress(FileNotFoundError, UnicodeError):
        lines = (folder / _LIST).read_text("utf-8").splitlines()
        if lines[:1] == [_FORMAT]:
            paths = [folder / name for name in lines[1:]]
            return [path for path in paths if folder.resolve() in path.resolve().parents]
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise GinError(
            f"{folder} holds files that ginrummy did not write: name a new or empty folder"
        )
    return []


def make_writable(folder: Path) -> None:
    """Make the folder, or say why it cannot be written, before any slow work is done."""
    if folder.exists() and not folder.is_dir():
        raise GinError(f"{folder} is a file, not a folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise GinError(f"cannot write to {folder}: {error.strerror}") from error


def check_replaceable(folder: Path) -> None:
    make_writable(folder)
    _claimed(folder)


def replace(folder: Path, built: Path) -> None:
    """Put a fresh build in the folder, removing only what an earlier build left there."""
    for path in _claimed(folder):
        path.unlink(missing_ok=True)
        for parent in path.relative_to(folder).parents[:-1]:
            with suppress(OSError):  # not empty yet
                (folder / parent).rmdir()
    claim(built)
    for path in sorted(built.rglob("*")):
        target = folder / path.relative_to(built)
        if path.is_dir():
            target.mkdir(exist_ok=True)
        else:
            shutil.copyfile(path, target)
