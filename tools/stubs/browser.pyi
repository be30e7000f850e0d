"""The one name that the widget takes from Brython's `browser` module."""

from typing import Any

window: Any
