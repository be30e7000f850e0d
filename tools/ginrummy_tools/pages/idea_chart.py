"""The `gin-ideas` fence: what each idea is worth. `idea: KEY` stresses one of them."""

from ginrummy.ideas import IDEAS
from ginrummy.ideas.order import SCORE
from ginrummy.words.ideas import IDEA_KEYS, idea_name
from ginrummy_tools.pages.charts import chart
from ginrummy_tools.pages.figures import figure, printed
from ginrummy_tools.pages.options import Options
from ginrummy_tools.words import ideas as words


def idea_chart(body: str) -> str:
    options = Options(body, ["idea"])
    stressed = options.choice("idea", IDEA_KEYS) if "idea" in options else None
    gain = printed(figure(f"ideas.{SCORE.key}.wins"), "%1")
    rows = [
        f"{'*' if idea.key == stressed else ''}{idea.number}. {idea_name(idea.key)}"
        f" = ideas.{idea.key}.points"
        for idea in IDEAS
        if idea is not SCORE
    ]
    head = [
        f"title: {words.TITLE}",
        "format: +1",
        f"note: {words.note(idea_name(SCORE.key), gain)}",
    ]
    return chart("\n".join(head + rows))
