"""Progress, and the choice to keep it."""

from ginrummy.habits import HABITS
from ginrummy_widget.markup.text import button, checkbox, escape, site_link
from ginrummy_widget.screens.table.markup.fold import fold
from ginrummy_widget.storage.memory import Memory, kind_of
from ginrummy_widget.storage.progress import ROWS, costliest_habit, lost_a_deal

REMEMBER = "Keep my progress and game in this browser"


def progress_section(memory: Memory, site: str, opened: bool) -> str:
    return fold("progress", "Your progress", opened and _progress(memory, site)) + remembering(
        memory
    )


def remembering(memory: Memory) -> str:
    markup = checkbox("remember", REMEMBER, memory.on)
    if trouble(memory):
        markup += f'<p class="gin-problem">{escape(trouble(memory))}</p>'
    if memory.unreadable:
        rescue = button("rescue", "Download a copy", look="gin-quiet")
        give_up = button("give-up", "Delete it and save afresh", look="gin-quiet")
        markup += f'<div class="gin-buttons">{rescue}{give_up}</div>'
    return markup


def trouble(memory: Memory) -> str:
    """Why something is not being kept, if it is not."""
    for key, why in memory.unreadable.items():
        what = {"game": "game", "settings": "choice of settings"}.get(kind_of(key), "progress")
        return f"Your stored {what} {why}. It is left as it is, and nothing is saved over it."
    if memory.unwritten:
        return (
            "This browser's storage is blocked or full. You can play on, but it is not being saved."
        )
    return ""


def _progress(memory: Memory, site: str) -> str:
    columns = {"This visit": memory.visit, **({"All time": memory.all_time()} if memory.on else {})}
    rows = {
        label: [counts.get(name, 0) for counts in columns.values()] for name, label in ROWS.items()
    }
    rows["Points lost to mistakes, a deal"] = [lost_a_deal(counts) for counts in columns.values()]
    head = "".join([f'<th scope="col">{title}</th>' for title in columns])
    body = [
        f'<tr><th scope="row">{label}</th>{"".join([f"<td>{n}</td>" for n in numbers])}</tr>'
        for label, numbers in rows.items()
    ]
    buttons = button("reset", "Reset", look="gin-quiet") + button(
        "export", "Export", look="gin-quiet"
    )
    if memory.on:
        buttons += (
            '<label class="gin-button gin-quiet gin-import">Import<input type="file" '
            'name="import" data-key="import" accept=".json,application/json"></label>'
        )
    return (
        f'<table class="gin-progress"><tr><td></td>{head}</tr>{"".join(body)}</table>'
        f'{_habit(memory.all_time(), site)}<div class="gin-buttons">{buttons}</div>'
        + (
            ""
            if memory.on
            else '<p class="gin-small">To import progress, first tick the box below.</p>'
        )
    )


def _habit(counts: dict[str, int], site: str) -> str:
    key = costliest_habit(counts)
    if key is None:
        return ""
    habit = HABITS[key]
    links = [
        site_link(site, "mistakes/#" + key, "Read about it"),
        site_link(site, "puzzles/#theme=" + habit.theme, "Practise with puzzles"),
    ]
    return (
        f"<p>Your costliest habit: <strong>{escape(habit.title.lower())}</strong>. "
        f"{' · '.join([link for link in links if link])}</p>"
    )
