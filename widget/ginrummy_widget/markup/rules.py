"""The old home of `words/rules.py`."""

from ginrummy_widget.words.rules import PRESET_NAMES, summary

__all__ = ["PRESET_NAMES", "summary"]
