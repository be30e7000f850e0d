"""A strip of felt at the head of a screen: what it is, its few numbers, and what to do next."""

from ginrummy_widget.markup.board import buttons
from ginrummy_widget.markup.text import escape


def banner(
    eyebrow: str, headline: str, note: str, figures: list[tuple[str, str]], controls: list[str]
) -> str:
    """Only `controls` are markup. Each figure is a label and a number."""
    shown = " ".join([f"<span>{escape(label)} <b>{number}</b></span>" for label, number in figures])
    return (
        '<div class="gin-felt gin-banner"><div>'
        f'<p class="gin-eyebrow">{escape(eyebrow)}</p>'
        f'<p class="gin-headline">{escape(headline)}</p>'
        f'<p>{escape(note)}</p></div><p class="gin-figures">{shown}</p>{buttons(controls)}</div>'
    )
