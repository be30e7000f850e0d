"""The measurements behind every figure on the site. Each module fills some keys of one file."""

from pathlib import Path

DATA_FILE = Path(__file__).parents[2] / "pages" / "measured.json"
