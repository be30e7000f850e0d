"""What training and measuring say."""

from collections.abc import Iterable

from ginrummy.errors import quoted

TRAIN = "train Expert's weights by self-play (needs numpy and a C compiler)"
WEIGHTS_FILE = "a Python module"
DEFAULT = "default: %(default)s"
MEASURE = "regenerate the figures that the pages quote"
PARTS = "only these parts (default: all)"
DATA_FILE = "default: the package's own file"
SCALE = "multiplies every sample size"
NO_COMPILER = "this needs a C compiler: install gcc or clang, or name one in CC"


def not_compiled(output: str) -> str:
    return f"the C compiler failed:\n{output.strip()}"


def training_needs(package: str | None) -> str:
    return f"training needs {package}: pip install {package}"


def not_weights(path: str) -> str:
    return f"{path} is not a weights file, so it is left as it is"


def cannot_write_in(folder: str) -> str:
    return f"cannot write in the folder {folder}"


def wrote(path: str) -> str:
    return f"Wrote {path}"


def bad_scale(text: str) -> str:
    return f"give a number above 0, such as 0.1, not {quoted(text)}"


def no_such_part(name: str, parts: Iterable[str]) -> str:
    return f"there is no part {quoted(name)}; choose from {', '.join(parts)}"


def part_needs(name: str, package: str | None) -> str:
    return f"measuring {name} needs {package}: install the dev extra"


def not_measured_data(path: str, version: int) -> str:
    return f"{path} is not measured data of version {version}, so it is left as it is"
