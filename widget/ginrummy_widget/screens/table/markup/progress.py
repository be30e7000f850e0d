"""Progress, and the choice to keep it."""

from ginrummy.habits import HABITS
from ginrummy.words.habits import habit_title
from ginrummy_widget.markup.remembering import remembering
from ginrummy_widget.markup.text import button, escape, site_link
from ginrummy_widget.screens.table.markup.fold import fold
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.memory import Kept
from ginrummy_widget.storage.progress import costliest_habit, lost_a_deal
from ginrummy_widget.words.table import progress as words


def progress_section(state: TableState, kept: Kept) -> str:
    confirmed = f'<p class="gin-confirmed">{state.confirmed}</p>' if state.confirmed else ""
    body = "progress" in state.opened and _progress(kept, state.site) + confirmed
    return fold("progress", words.TITLE, body) + remembering(kept)


def _progress(kept: Kept, site: str) -> str:
    columns = {words.THIS_VISIT: kept.visit, **({words.ALL_TIME: kept.all_time} if kept.on else {})}
    rows = {
        label: [counts.get(name, 0) for counts in columns.values()]
        for name, label in words.ROWS.items()
    }
    rows[words.LOST_A_DEAL] = [lost_a_deal(counts) for counts in columns.values()]
    head = "".join([f'<th scope="col">{title}</th>' for title in columns])
    body = [
        f'<tr><th scope="row">{label}</th>{"".join([f"<td>{n}</td>" for n in numbers])}</tr>'
        for label, numbers in rows.items()
    ]
    buttons = button("reset", words.RESET, look="gin-quiet")
    buttons += button("export", words.EXPORT, look="gin-quiet")
    if kept.on:
        buttons += (
            f'<label class="gin-button gin-quiet gin-import">{words.IMPORT}<input type="file" '
            'name="import" data-key="import" data-most="8000000" accept=".json,application/json">'
            "</label>"
        )
    return (
        f'<table class="gin-progress"><tr><td></td>{head}</tr>{"".join(body)}</table>'
        f"{_habit(kept.all_time, site)}<p>{site_link(site, 'games/', words.HISTORY)}</p>"
        f'<div class="gin-buttons">{buttons}</div>'
        + ("" if kept.on else f'<p class="gin-small">{words.TICK_TO_IMPORT}</p>')
    )


def _habit(counts: dict[str, int], site: str) -> str:
    key = costliest_habit(counts)
    if key is None:
        return ""
    habit = HABITS[key]
    links = [
        site_link(site, "mistakes/#" + key, words.READ),
        site_link(site, "puzzles/#theme=" + habit.theme, words.PRACTISE),
    ]
    return (
        f"<p>{words.COSTLIEST} <strong>{escape(habit_title(key).lower())}</strong>. "
        f"{' · '.join([link for link in links if link])}</p>"
    )
