"""What an element shows while it loads, drawn at build time at the size that it will have."""

from ginrummy.rules import STANDARD
from ginrummy_widget.markup.cards import back, group
from ginrummy_widget.markup.text import button, checkbox
from ginrummy_widget.screens.table.markup import coach, controls, felt, frame
from ginrummy_widget.screens.table.markup.fold import fold
from ginrummy_widget.screens.table.markup.progress import REMEMBER


def placeholder(tag: str) -> str:
    """Its controls have no actions, so nothing mistakes them for the real ones."""
    if tag != "gin-table":
        from ginrummy_widget.study.placeholder import study_placeholder

        return study_placeholder(tag)
    slot = f'<span class="gin-slot">{back()}</span>'
    line = f'<div class="gin-line">{group([slot] * 5)}</div>'
    buttons = [button("", name, enabled=False) for name in ("Take", "Pass", "Hint")]
    table = (
        f'<div class="gin-bar" inert>{controls.game_bar(None, "beginner")}</div>'
        f'<div class="gin-far">{felt.fan([back()] * 10)}</div>'
        f'<div class="gin-middle">{felt.plate("You", "0", False, False)}'
        f"{felt.pile(slot, 'Draw pile')}{felt.pile(slot, 'Face-up card')}"
        f"{felt.plate('Computer', '0', True, False)}</div>"
        '<p class="gin-status" role="status"><strong data-loading>Shuffling…</strong></p>'
        f'<div class="gin-mine">{line}{line}</div><div class="gin-count"></div>'
        f'<div class="gin-actions">{"".join(buttons)}</div>'
        '<div class="gin-foot"></div>'
    )
    titles = ["How Gin Rummy works", "Card tracker", "Your progress"]
    folds = "".join([fold("", title, False) for title in titles]) + checkbox("", REMEMBER, False)
    panel = coach.panel(
        coach.goal(STANDARD, STANDARD.knock_limit), "", coach.log([], "", False), folds
    )
    markup = frame(table, panel.replace("<div ", "<div inert ", 1), "gin-playing")
    return f'<div class="gin gin-still">{markup}</div>'.replace(" data-action=", " data-still=")
