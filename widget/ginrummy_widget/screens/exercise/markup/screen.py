"""A whole exercise: the question, the felt, the reply and what the player knows."""

from ginrummy.cards import by_rank
from ginrummy.words.players import OPPONENT, seated
from ginrummy_widget.markup.board import buttons, folded, keys_panel, small
from ginrummy_widget.markup.ideas import idea_link
from ginrummy_widget.markup.text import button, chip, prose, site_link
from ginrummy_widget.screens.exercise.markup.felt import felt
from ginrummy_widget.screens.exercise.question import CARD, MOVE, REFUSED, WRONG
from ginrummy_widget.screens.exercise.scene import Knowledge
from ginrummy_widget.screens.exercise.state import Attempt
from ginrummy_widget.words import exercise as words
from ginrummy_widget.words.board import terms


def exercise_markup(attempt: Attempt, onward: str = "", below: str = "") -> str:
    """`onward` leads the reply's buttons, and `below` goes under the felt. Both are markup."""
    question, knowledge = attempt.question, attempt.question.scene.knowledge
    prompt = words.WATCH_TURNS if attempt.watching else question.prompt
    note = f'<p class="gin-background">{prose(question.note)}</p>' if question.note else ""
    known = _known(knowledge) if knowledge else ""
    keys = keys_panel(words.KEYS) if attempt.keys_open else ""
    return (
        f'<div class="gin-quiz{" gin-sides" if known else ""}">'
        '<div class="gin-felt gin-asking"><div class="gin-ask" data-key="ask" tabindex="-1">'
        f'<p class="gin-eyebrow">{prose(attempt.heading)}</p>{note}<p>{prose(prompt)}</p></div>'
        f"{felt(attempt)}</div>"
        f'<div class="gin-column">{_reply(attempt, onward)}{known}</div>{below}{keys}</div>'
    )


def _reply(attempt: Attempt, onward: str) -> str:
    reply, question = attempt.reply, attempt.question
    if reply is None:
        return ""
    lines = "".join([f"<p>{prose(line)}</p>" for line in reply.lines])
    if reply.result == REFUSED:
        return f'<div class="gin-panel gin-reply gin-wrong" data-key="reply">{lines}</div>'
    if reply.result == WRONG:  # where there is a Check button, Show me is already beside it
        one_press = question.form in (CARD, MOVE) or question.options
        controls = [button("show", words.SHOW_ME, "reply")] if one_press else []
    else:
        controls = [onward, button("play-out", words.PLAY_ON) if question.record else ""]
        if attempt.theme:
            page = "puzzles/#theme=" + attempt.theme
            controls.append(site_link(attempt.site, page, words.MORE_LIKE_THIS))
        controls.append(idea_link(attempt.site, reply.idea))
    return (
        f'<div class="gin-panel gin-stack gin-reply gin-{reply.result}" data-key="reply">'
        f'<p class="gin-title">{reply.verdict}</p>{lines}{buttons(controls, "gin-remedy")}</div>'
    )


def _known(knowledge: Knowledge) -> str:
    view, notes = knowledge.view, knowledge.notes
    clues = words.clues(view.known, knowledge.thrown, knowledge.passed, view.stock)
    lines = "".join([f"<p>{prose(clue)}</p>" for clue in clues])
    buried = by_rank([card for card in view.pile if card != view.upcard])
    if buried:
        pile = " ".join([chip(one) for one in buried])
        lines += f'<p class="gin-buried">{words.BURIED} {pile}</p>'
    moves = []
    for number, move in enumerate(knowledge.moves, 1):
        note = f'<p class="gin-note">{prose(notes[number])}</p>' if number in notes else ""
        said = words.past_move(move.seat == view.seat, move.kind, move.card)
        moves.append(f"<li>{prose(said)}{note}</li>")
    if moves:
        noted = bool([number for number in notes if number])
        lines += folded(
            "moves", words.EVERY_MOVE, f'<ol class="gin-turns">{"".join(moves)}</ol>', noted
        )
    players = seated(view.seat, other=OPPONENT)
    return (
        f'<div class="gin-panel gin-stack gin-so-far"><p class="gin-eyebrow">{words.WHAT_YOU_KNOW}'
        f"</p>{lines}{small(terms(view, players, view.seat))}</div>"
    )
