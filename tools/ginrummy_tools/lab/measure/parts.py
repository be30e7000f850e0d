"""Runs some or all of the measurements, and keeps the rest of the data file as it is."""

import json
import re
import zlib
from pathlib import Path

from ginrummy.bots.expert import weights
from ginrummy.errors import GinError, quoted
from ginrummy_tools.lab.measure.forecasts import forecasts
from ginrummy_tools.lab.measure.habits import habits, knock_rules
from ginrummy_tools.lab.measure.speed import speed
from ginrummy_tools.lab.measure.strength import openspiel, presets, strength
from ginrummy_tools.lab.measure.study import SEED, Data, Study
from ginrummy_tools.lab.measure.undercuts import undercuts

VERSION = 1
PARTS = {
    "habits": habits,
    "undercuts": undercuts,
    "knock-rules": knock_rules,
    "strength": strength,
    "presets": presets,
    "forecasts": forecasts,
    "openspiel": openspiel,
    "speed": speed,
}


def regenerate(path: Path, names: list[str], scale: float, jobs: int | None) -> None:
    """The file is saved after each part, so stopping early loses only the part under way."""
    for name in names:
        if name not in PARTS:
            raise GinError(f"there is no part {quoted(name)}; choose from {', '.join(PARTS)}")
    _write(path, _read(path))  # a file that cannot be used is found out before the long work
    for name in names or PARTS:
        try:
            found = PARTS[name](Study(scale, jobs))
        except ModuleNotFoundError as error:
            raise GinError(f"measuring {name} needs {error.name}: install the dev extra") from None
        data = _read(path) | found
        data["method"][name] = {"seed": SEED, "scale": scale, "weights": weights_mark()}
        _write(path, data)


def weights_mark() -> str:
    """Tells which of Expert's weights a part was measured with."""
    return f"{zlib.crc32(''.join(weights.CARDS + weights.VALUE).encode()):08x}"


def _read(path: Path) -> Data:
    if not path.exists():
        return {"version": VERSION, "method": {}}
    try:
        data: Data = json.loads(path.read_text(encoding="utf-8"))
        if data["version"] == VERSION and isinstance(data["method"], dict):
            return data
    except (ValueError, KeyError, TypeError):
        pass
    raise GinError(f"{path} is not measured data of version {VERSION}, so it is left as it is")


def _write(path: Path, data: Data) -> None:
    spread_out = json.dumps(data, indent=1)
    text = re.sub(r"\{[^{}]*\}", lambda leaf: json.dumps(json.loads(leaf[0])), spread_out)
    path.write_text(text + "\n", encoding="utf-8")
