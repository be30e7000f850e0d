"""The form that opens a deal."""

from ginrummy_widget.markup.board import buttons, problem
from ginrummy_widget.markup.text import button, escape
from ginrummy_widget.screens.replay.state import Entry
from ginrummy_widget.words import replay as words


def entry_markup(entry: Entry) -> str:
    return (
        '<div class="gin-felt gin-opening">'
        f'<div class="gin-panel gin-opener">{problem(entry.problem)}<label class="gin-field">'
        f'{words.PASTE}<textarea name="record" data-key="record" data-home '
        f'rows="8" spellcheck="false" autocapitalize="off">\n{escape(entry.text)}'
        f"</textarea></label>{buttons([button('open', words.OPEN, look='gin-main')])}"
        f'<label class="gin-field">{words.CHOOSE_FILE}'
        '<input type="file" name="file" data-key="file"></label></div></div>'
    )
