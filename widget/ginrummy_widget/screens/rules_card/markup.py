"""The card, under the controls that choose its rules."""

from ginrummy.rules import Rules
from ginrummy_widget.markup.text import button, escape, prose
from ginrummy_widget.rules_form import RulesForm
from ginrummy_widget.words import rules_card as words
from ginrummy_widget.words.rules import summary


def rules_card(rules: Rules, form: RulesForm | None = None, problem: str = "") -> str:
    """Without a `form` it is the page's own drawing, whose controls only keep their room."""
    parts = [
        f'<div><p class="gin-title" role="heading" aria-level="2">{title}</p>'
        f"<ul>{''.join([f'<li>{prose(line)}</li>' for line in lines])}</ul></div>"
        for title, lines in words.sections(rules).items()
    ]
    choosing = f"<strong>{words.HOUSE_RULES}</strong>"
    if form is not None:
        choosing = (
            f'<details class="gin-more" data-key="rules"><summary>{words.HOUSE_RULES}</summary>'
            f"{form.markup()}</details>"
        )
    controls = (
        f'<div class="gin-panel gin-card-controls"{" inert" * (form is None)}>{choosing}'
        f"{button('print', words.PRINT, look='gin-main')}"
        f'<p class="gin-problem" role="status">{escape(problem)}</p></div>'
    )
    return (
        f'<div class="gin-rules-card">{controls}<div class="gin-panel gin-leaf">'
        f'<p class="gin-leaf-head"><strong>{words.TITLE}</strong> {escape(summary(rules))}</p>'
        f'<div class="gin-leaf-parts">{"".join(parts)}</div></div></div>'
    )
