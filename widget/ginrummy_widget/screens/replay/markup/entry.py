"""The form that opens a deal, and the list of deals in a file that holds several."""

from ginrummy.record import Record
from ginrummy_widget.markup.board import buttons, problem
from ginrummy_widget.markup.text import button, escape
from ginrummy_widget.screens.replay.state import TO_OPENER, Entry, players_of
from ginrummy_widget.words import replay as words


def entry_markup(entry: Entry) -> str:
    inside = _deals(entry.deals) if entry.deals else _form(entry)
    return (
        f'<div class="gin-felt gin-opening"><div class="gin-panel gin-opener">{inside}</div></div>'
    )


def _form(entry: Entry) -> str:
    invalid = ' aria-invalid="true"' if entry.problem else ""
    return (
        f'{problem(entry.problem)}<label class="gin-field">{words.PASTE}<textarea name="record" '
        f'data-key="record" data-home rows="8" spellcheck="false" autocapitalize="off"{invalid}>\n'
        f"{escape(entry.text)}</textarea></label>"
        f"{buttons([button('open', words.OPEN, look='gin-main')])}"
        f'<label class="gin-field">{words.CHOOSE_FILE}'
        '<input type="file" name="file" data-key="file"></label>'
    )


def _deals(records: list[Record]) -> str:
    rows = []
    for at, record in enumerate(records):
        label = escape(words.deal_in_list(at + 1, record, players_of(record)))
        rows.append(f"<li>{button('deal', label, str(at), more='data-home' * (at == 0))}</li>")
    leave = button(TO_OPENER, words.OPEN_ANOTHER, look="gin-quiet")
    return (
        f'<div class="gin-spread"><p class="gin-title">{words.several_deals(len(records))}</p>'
        f'{leave}</div><ol class="gin-deal-list">{"".join(rows)}</ol>'
    )
