"""What the coach's panel keeps folded away: the rules in brief, the card tracker and progress.

It is fetched just after the table starts. Import it only where `TableState.has_sections` is true.
"""

from ginrummy_widget.screens.table.markup.sections.how import how_it_works
from ginrummy_widget.screens.table.markup.sections.progress import progress_figures
from ginrummy_widget.screens.table.markup.sections.tracker import tracker

__all__ = ["how_it_works", "progress_figures", "tracker"]
