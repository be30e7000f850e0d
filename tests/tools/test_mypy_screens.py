"""The plugin that lets mypy see which screen a name opens."""

import re
from pathlib import Path

from mypy import api

ROOT = Path(__file__).parents[2]
CALLER = """
import ginrummy_widget.screens.replay.watch
from ginrummy.rules import STANDARD
from ginrummy_widget.navigation import open_screen
from ginrummy_widget.screen import Screen

def call(origin: Screen, name: str) -> None:
    open_screen(origin, "replay.watch", STANDARD)
    open_screen(origin, "replay.watch", "standard")  # wrong
    open_screen(origin, "replay.watch")  # wrong
    open_screen(origin, "replay.watch", STANDARD, speed=2)  # wrong
    open_screen(origin, "replay.wacth", STANDARD)  # wrong
    open_screen(origin, name, STANDARD)  # wrong
"""


def test_wrong_names_and_arguments_are_errors(monkeypatch, tmp_path):
    monkeypatch.chdir(ROOT)
    (tmp_path / "caller.py").write_text(CALLER, "utf-8")
    report = api.run([str(tmp_path / "caller.py")])[0]
    wrong = [str(at) for at, line in enumerate(CALLER.split("\n"), 1) if line.endswith("# wrong")]
    assert re.findall(r":(\d+): error", report) == wrong
