"""Every fence, by name."""

from functools import partial

from ginrummy_tools.bundle import TAGS
from ginrummy_tools.pages import (
    charts,
    course,
    deal_index,
    examples,
    exercises,
    idea_chart,
    live,
    offline,
    rules_card,
)
from ginrummy_tools.pages.place import Fence

FENCES: dict[str, Fence] = {
    **{tag: partial(live.any_element, tag) for tag in TAGS},
    "gin-hand": lambda text, _: examples.hand_example(text),
    "gin-showdown": lambda text, _: examples.showdown_example(text),
    "gin-chart": lambda text, _: charts.chart(text),
    "gin-puzzle": lambda text, _: exercises.exercise(text),
    "gin-exercise": lambda text, _: exercises.authored(text),
    "gin-table": live.table,
    "gin-deal": live.deal,
    "gin-course": course.course,
    "gin-rules-card": rules_card.card,
    "gin-ideas": lambda text, _: idea_chart.idea_chart(text),
    "gin-deals": deal_index.fence,
    "gin-offline": offline.control,
}
