"""Compare moves. It loads on demand, with the play-outs behind Look deeper."""

from ginrummy_widget.markup.deeper import deeper_markup
from ginrummy_widget.markup.text import prose
from ginrummy_widget.screens.table.state import Hint
from ginrummy_widget.words.table import coach as words


def compared(hint: Hint) -> str:
    deeper = deeper_markup(hint.deeper) if hint.deeper else ""
    items = []
    for line in hint.compared:
        note = words.CLOSE_CALL * line.close_call
        note = words.THE_HINT if line.move.same_choice(hint.move) else note
        items.append(
            f'<li><p class="gin-option"><span><strong>{prose(words.move_name(line.move))}</strong> '
            f"{note}</span> <b>{words.signed(line.value)}</b></p><p>{prose(line.reason)}</p></li>"
        )
    return (
        f'{deeper}<p class="gin-small">{words.ABOUT_VALUES}</p>'
        f'<ol class="gin-options">{"".join(items)}</ol>'
    )
