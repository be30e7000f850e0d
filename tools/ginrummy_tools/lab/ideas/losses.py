"""The points that each level loses in a deal, as the full coach counts a person's."""

from functools import partial
from pathlib import Path

import ginrummy.bots
from ginrummy.bots import player
from ginrummy.deal import Deal
from ginrummy.moves import BOTH, SOUTH
from ginrummy.record import Record
from ginrummy.review import Review
from ginrummy_tools.files import write_text
from ginrummy_tools.lab.arena.match import decks, play_out
from ginrummy_tools.lab.arena.workers import parallel_map
from ginrummy_tools.lab.measure.study import SEED, Data, Study, mean

LEVELS = ["beginner", "club", "veteran"]
DEALS = 300
MODULE = Path(ginrummy.bots.__file__).with_name("losses.py")
TEXT = '''"""Written by `ginrummy measure losses`: what the full coach charges each level a deal."""

POINTS_LOST = {{{entries}}}
'''


def losses(study: Study) -> Data:
    found = {}
    for level in LEVELS:
        lost = parallel_map(partial(_lost, level), range(study.size(DEALS)), study.jobs, level)
        found[level] = mean([[points] for points in lost])
    return {"losses": found}


def _lost(level: str, number: int) -> float:
    """The points that a level loses in one deal. All get the same cards and opponents."""
    deal = Deal(next(decks(f"losses {SEED} {number}")), BOTH[number % 2])
    play_out(deal, [player(level), player(LEVELS[number % len(LEVELS)])])
    return Review(Record(deal), [SOUTH]).finish().lost(SOUTH)


def module_text(data: Data) -> str:
    entries = [f'"{level}": {data["losses"][level]["value"]:.1f}' for level in LEVELS]
    return TEXT.format(entries=", ".join(entries))


def write_module(data: Data) -> None:
    """Writes the three figures as a module, since the page cannot read the data file."""
    write_text(MODULE, module_text(data))
