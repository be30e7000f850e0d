"""A section that unfolds. Its state is the table's, so a folded one costs nothing to draw."""

from ginrummy_widget.markup.text import button, escape


def fold(name: str, title: str, body: str | None, action: str = "fold") -> str:
    """`title` is plain text, and `body` is markup, or None while the section is folded."""
    state = f'aria-expanded="{"false" if body is None else "true"}"'
    inside = "" if body is None else f'<div class="gin-unfolded">{body}</div>'
    return f'<div class="gin-fold">{button(action, escape(title), name, more=state)}{inside}</div>'
