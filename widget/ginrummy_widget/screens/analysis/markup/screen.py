"""The whole of Ask the coach."""

from ginrummy_widget.markup.board import buttons, copied
from ginrummy_widget.markup.text import button, prose
from ginrummy_widget.screens.analysis.markup.entry import entry_markup
from ginrummy_widget.screens.analysis.markup.felt import felt_markup
from ginrummy_widget.screens.analysis.state import Asked
from ginrummy_widget.words import analysis as words
from ginrummy_widget.words.board import COPY_LINK
from ginrummy_widget.words.checker import EXAMPLE


def analysis_markup(asked: Asked, site: str, can_link: bool) -> str:
    return (
        f'<div class="gin-analysis"><div class="gin-column">{entry_markup(asked)}'
        f'{felt_markup(asked, site)}</div><div class="gin-column"><div class="gin-panel gin-stack">'
        f'<p class="gin-title gin-advice" tabindex="-1" data-key="advice">{words.COACH}</p>'
        f'<div class="gin-stack">{_answer(asked, site)}</div></div>{_tools(asked, can_link)}'
        f"{copied(asked.clipboard)}</div></div>"
    )


def _answer(asked: Asked, site: str) -> str:
    situation = asked.situation
    if asked.opinion is not None:
        from ginrummy_widget.screens.analysis.markup.advice import advice_markup

        return advice_markup(asked.opinion, situation, site)
    if situation.problem:
        return f'<p class="gin-problem">{prose(situation.problem)}</p>'
    waiting = words.THINKING if situation.decision else words.NOT_YOUR_TURN
    return f"<p>{words.LACKING.get(situation.lacking, waiting)}</p>"


def _tools(asked: Asked, can_link: bool) -> str:
    if asked.account.empty:
        back = button("put-back", words.PUT_BACK) if asked.cleared else ""
        return buttons([back or button("example", EXAMPLE)])
    return buttons(
        [
            button("play-on", words.PLAY_ON, enabled=asked.opinion is not None),
            button("copy-link", COPY_LINK) * can_link,
            button("clear", words.START_AGAIN),
        ]
    )
