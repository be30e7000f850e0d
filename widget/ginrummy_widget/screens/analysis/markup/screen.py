"""The whole of Ask the coach."""

from ginrummy.language import say
from ginrummy_widget.markup.board import buttons, copied
from ginrummy_widget.markup.text import button, escape, prose
from ginrummy_widget.screens.analysis.markup.entry import entry_markup
from ginrummy_widget.screens.analysis.markup.felt import felt_markup
from ginrummy_widget.screens.analysis.state import Asked


def analysis_markup(asked: Asked, site: str, can_link: bool) -> str:
    return (
        f'<div class="gin-analysis"><div class="gin-column">{entry_markup(asked)}'
        f'{felt_markup(asked, site)}</div><div class="gin-column"><div class="gin-panel gin-stack">'
        '<p class="gin-title gin-advice" tabindex="-1" '
        f'data-key="advice">{escape(say("analysis-coach"))}</p>'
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
    if situation.asks_stage:
        return f"<p>{escape(say('analysis-stage-needed'))}</p>"
    waiting = say("analysis-thinking") if situation.decision else say("analysis-not-your-turn")
    text = say("analysis-lacking", {"step": situation.lacking}) if situation.lacking else waiting
    return f"<p>{escape(text)}</p>"


def _tools(asked: Asked, can_link: bool) -> str:
    if asked.account.empty:
        back = button("put-back", escape(say("analysis-put-back"))) if asked.cleared else ""
        return buttons([back or button("example", escape(say("checker-example")))])
    return buttons(
        [
            button("play-on", escape(say("analysis-play-on")), enabled=asked.opinion is not None),
            button("copy-link", escape(say("board-copy-link"))) if can_link else "",
            button("clear", escape(say("analysis-start-again"))),
        ]
    )
