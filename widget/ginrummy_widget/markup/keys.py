"""A list of hotkeys."""

from ginrummy_widget.markup.text import escape


def key_list(keys: dict[str, str], more: str = "") -> str:
    """`keys` gives each key what it does, as plain text."""
    rows = [
        f"<dt><kbd>{escape(key)}</kbd></dt><dd>{escape(does)}</dd>" for key, does in keys.items()
    ]
    return f'<dl class="gin-keys" {more}>{"".join(rows)}</dl>'
