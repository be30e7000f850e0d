"""The measurements of play that the site's pages quote. Each module fills some keys of one file."""

from pathlib import Path

DATA_FILE = Path(__file__).parents[2] / "pages" / "measured.json"
