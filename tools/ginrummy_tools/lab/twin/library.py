"""Builds and loads the C library, and lays out the structures that it shares with Python."""

import ctypes
import hashlib
import os
import platform
import shutil
import subprocess
from ctypes import POINTER, Structure, c_char_p, c_double, c_int, c_uint64, c_void_p
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from ginrummy.bots.expert.objective import OUTPUTS, RACE_INPUTS, objective_for
from ginrummy.cards import DECK
from ginrummy.errors import GinError
from ginrummy.moves import BOTH
from ginrummy.rules import Rules
from ginrummy_tools.words import measuring as words

SOURCES = Path(__file__).with_name("c")
# A fused multiply-add would round otherwise than Python does.
FLAGS = ["-O3", "-ffp-contract=off", "-fno-trapping-math", "-shared", "-fPIC"]
MOST_POINTS = 200


class Objective(Structure):
    _fields_ = [
        ("shares", c_double * OUTPUTS),
        ("race", c_double * RACE_INPUTS),
        ("worth", c_double * (2 * MOST_POINTS + 1)),
    ]


class Terms(Structure):
    _fields_ = [
        ("aims", Objective * 2),
        ("bonus", c_int * 5),
        ("big_gin", c_int),
        ("limits", c_int * 52),
    ]


class Layer(Structure):
    _fields_ = [("inputs", c_int), ("units", c_int), ("weights", c_void_p), ("biases", c_void_p)]


class Net(Structure):
    _fields_ = [("shared", c_int), ("depth", c_int), ("layers", Layer * 6)]


class Nets(Structure):
    _fields_ = [
        *[(name, Net) for name in ("cards", "hands", "value")],
        ("clues", c_void_p),
    ]


class View(Structure):
    _fields_ = [
        ("terms", POINTER(Terms)),
        ("moves", c_char_p),
        *[(name, c_uint64) for name in ("hand", "known", "exposed", "pile")],
        ("haste", c_double),
        *[(name, c_int) for name in ("move_count", "seat", "dealer", "phase", "first_upcard")],
        *[(name, c_int) for name in ("upcard", "limit", "stock", "taken", "must_draw", "idle")],
    ]


class Rows(Structure):
    _fields_ = [("tables", c_void_p * 3), ("counts", c_int * 3), ("room", c_int)]


def terms(rules: Rules, score: list[int], stakes: int, with_worth: bool = True) -> Terms:
    """Packs the rules and score for the twin.

    The table of utilities is most of the work, and choosing a move needs none: see `with_worth`.
    """
    found = Terms(big_gin=rules.big_gin)
    found.bonus[:] = [0, rules.gin_bonus, rules.undercut_bonus, rules.big_gin_bonus, 0]
    found.limits[:] = [rules.limit(card) for card in DECK]
    for seat in BOTH:
        objective = objective_for(rules, score, seat, stakes)
        packed = found.aims[seat]
        packed.shares[:], packed.race[:] = objective.shares, objective.inputs
        if with_worth:
            packed.worth[:] = [
                objective.utility(points) for points in range(-MOST_POINTS, MOST_POINTS + 1)
            ]
    return found


@cache
def library() -> ctypes.CDLL:
    flags = FLAGS + (["-march=native"] if platform.machine() == "x86_64" else [])
    sources = b"".join(path.read_bytes() for path in sorted(SOURCES.iterdir()))
    digest = hashlib.sha256(sources + f"{flags} {platform.node()}".encode()).hexdigest()[:16]
    path = Path(
        os.environ.get("GINRUMMY_CACHE") or user_cache_path("ginrummy"), f"twin-{digest}.so"
    )
    if not path.exists():
        _build(path, flags)
    return ctypes.CDLL(str(path))


def _build(path: Path, flags: list[str]) -> None:
    compiler = shutil.which(os.environ.get("CC", "cc"))
    if compiler is None:
        raise GinError(words.NO_COMPILER)
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:  # other processes may be building it too
        built = Path(folder, path.name)
        command = [compiler, *flags, str(SOURCES / "twin.c"), "-o", str(built)]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            raise GinError(words.not_compiled(done.stderr))
        built.replace(path)
