"""The old home of `markup/step.py`."""

from ginrummy_widget.screens.replay.markup.step import (
    board,
    commentary,
    moments,
    pacing,
    reading_time,
    rest_of_stock,
    told,
)

__all__ = ["board", "commentary", "moments", "pacing", "reading_time", "rest_of_stock", "told"]
