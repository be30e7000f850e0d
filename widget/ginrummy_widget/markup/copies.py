"""The question that is asked when two copies differ, and the copies that were put aside."""

from ginrummy.language import say
from ginrummy_widget.markup.text import button, escape, prose


def question_markup(title: str, text: str, answers: list[str], covered: str) -> str:
    """Each answer calls `act("answer", its number)`. `covered` is the markup that must wait."""
    buttons = [
        button("answer", prose(label), str(at), more="data-home" if at == 0 else "")
        for at, label in enumerate(answers)
    ]
    return (
        '<div class="gin-stopped"><div class="gin-panel" role="group" aria-labelledby="gin-asked">'
        f'<p class="gin-title" id="gin-asked">{escape(title)}</p><p>{prose(text)}</p>'
        f"{''.join(buttons)}</div><div inert>{covered}</div></div>"
    )


def aside_markup(copies: list[str], problem: str) -> str:
    """`copies` describe them."""
    if not copies and not problem:
        return ""
    rows = [f'<p class="gin-problem" role="status">{escape(problem)}</p>'] if problem else []
    for at, about in enumerate(copies):
        controls = button("aside-open", escape(say("store-go-back")), str(at), "gin-quiet")
        controls += button("aside-delete", escape(say("store-delete")), str(at), "gin-quiet")
        rows.append(
            f'<div role="group" aria-label="{escape(about)}"><p><span class="gin-small">'
            f"{escape(say('store-aside'))}</span> {prose(about)}</p>{controls}</div>"
        )
    return f'<div class="gin-panel gin-put-aside">{"".join(rows)}</div>'
