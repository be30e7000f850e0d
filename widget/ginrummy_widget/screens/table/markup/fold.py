"""A section that unfolds. Its state is the table's, so a folded one costs nothing to draw."""

from ginrummy_widget.markup.text import button


def fold(name: str, title: str, body: str | bool, action: str = "fold") -> str:
    """`body` is False while it is folded."""
    state = f'aria-expanded="{"true" if body else "false"}"'
    inside = f'<div class="gin-unfolded">{body}</div>' if body else ""
    return f'<div class="gin-fold">{button(action, title, name, more=state)}{inside}</div>'
