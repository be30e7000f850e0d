"""The score pad: the score, the deal to write in, the sheets so far, and the options."""

from ginrummy.moves import BOTH, OTHER, Seat
from ginrummy.scorepad import MAX_NAME, Line, ScorePad
from ginrummy.scoring import BIG_GIN_WIN, GIN, KNOCK_WIN, VOID
from ginrummy.words.players import Player
from ginrummy.words.showdown import ending_name, headline, the_sum
from ginrummy_widget.markup.board import copied
from ginrummy_widget.markup.remembering import offer
from ginrummy_widget.markup.text import button, checkbox, escape, select
from ginrummy_widget.screens.score.sheets import sheets
from ginrummy_widget.screens.score.state import Draft, PadState
from ginrummy_widget.words import score as words
from ginrummy_widget.words.rules import summary

NOBODY = "nobody"


def pad_markup(state: PadState) -> str:
    pad = state.pad
    players = words.players(pad.names)
    asking = _question(pad) if state.asking else _entry(state, players)
    return (
        f'<div class="gin-pad-of-scores"><div>{_board(state, players)}'
        f'<div class="gin-panel gin-entering">{asking}</div></div>'
        f"<div>{sheets(pad, players)}{_tools(state, players)}</div></div>"
    )


def told(pad: ScorePad) -> str:
    """The state of the game, to be read out."""
    players = words.players(pad.names)
    return f"{words.standing(players, _score(pad))} {_winners(pad, players)}".strip()


def _showing(pad: ScorePad) -> int:
    """The place in its sheet of the first game still open, or else of the last."""
    games = pad.sheets[-1].games
    return ([at for at in range(len(games)) if games[at].winner is None] or [len(games) - 1])[0]


def _score(pad: ScorePad) -> list[int]:
    return pad.sheets[-1].games[_showing(pad)].score


def _game_number(pad: ScorePad, at: int) -> int:
    return sum([len(sheet.games) for sheet in pad.sheets[:-1]]) + at + 1


def _winners(pad: ScorePad, players: list[Player]) -> str:
    games = pad.sheets[-1].games
    return " ".join(
        [
            words.wins(players[game.winner], _game_number(pad, at) if len(games) > 1 else None)
            for at, game in enumerate(games)
            if game.winner is not None
        ]
    )


def _board(state: PadState, players: list[Player]) -> str:
    pad, score = state.pad, _score(state.pad)
    plates = [
        f'<div class="gin-scorer"><input type="text" name="name-{seat}" data-key="name-{seat}" '
        f'value="{escape(state.names[seat])}" placeholder="{words.UNNAMED[seat]}" '
        f'maxlength="{MAX_NAME}" aria-label="{words.NAME_FIELDS[seat]}" autocomplete="off">'
        f"<strong>{score[seat]}</strong><small>{words.DEALS * (pad.dealer == seat)}</small></div>"
        for seat in BOTH
    ]
    won = _winners(pad, players)
    news = f'<p class="gin-ending">{escape(won)}</p>' if won else ""
    number = words.game(_game_number(pad, _showing(pad)))
    which = f"<p>{number}</p>" if pad.sheets[-1].terms.hollywood else ""
    return (
        f'<div class="gin-felt gin-scorers">{which}{"".join(plates)}{news}'
        f'<p class="gin-terms-of-play">{escape(summary(pad.rules))}</p></div>'
    )


def _entry(state: PadState, players: list[Player]) -> str:
    pad, draft = state.pad, state.draft
    title = words.deal(
        draft.number or len(pad.entries) + 1, pad.sheets[-1].over and not draft.number
    )
    who = [_choice("who", str(seat), players[seat].title, draft.knocker == seat) for seat in BOTH]
    who.append(_choice("who", NOBODY, words.NOBODY, draft.ending == VOID))
    markup = (
        f'<p class="gin-title" tabindex="-1" data-key="entry" data-home>{title}</p>'
        + _choices(words.WHO_ENDED, who)
    )
    if draft.knocker is not None:
        markup += _how(pad, draft) + _counts(draft, draft.knocker, players)
        if pad.rules_of(draft.number).spades_double:
            markup += checkbox("doubled", words.SPADE, draft.doubled)
    if state.problem:
        markup += f'<p class="gin-problem">{escape(state.problem)}</p>'
    if draft.knocker is None and draft.ending != VOID:
        return markup
    buttons = button("write", words.ADD if draft.number is None else words.SAVE, look="gin-main")
    if draft.number is not None:
        buttons += button("cancel", words.CANCEL) + button("remove", words.REMOVE)
    return f'{markup}{_preview(draft.scored(pad), players)}<div class="gin-buttons">{buttons}</div>'


def _how(pad: ScorePad, draft: Draft) -> str:
    rules = pad.rules_of(draft.number)
    endings = [KNOCK_WIN, GIN] if rules.knock_limit else [GIN]
    if rules.big_gin:
        endings.append(BIG_GIN_WIN)
    chosen = [_choice("how", one, ending_name(one), draft.ending == one) for one in endings]
    return _choices(words.HOW, chosen) if len(endings) > 1 else ""


def _counts(draft: Draft, knocker: Seat, players: list[Player]) -> str:
    knocked = draft.ending == KNOCK_WIN
    labels = [
        words.count_of(players[knocker], False),
        words.count_of(players[OTHER[knocker]], knocked),
    ]
    return "".join(
        [
            f'<label class="gin-row">{escape(labels[at])}<input type="text" inputmode="numeric" '
            f'name="count-{at}" data-key="count-{at}" value="{escape(draft.counts[at])}" '
            'maxlength="3" autocomplete="off"></label>'
            for at in ([0, 1] if knocked else [1])
        ]
    )


def _preview(line: Line | None, players: list[Player]) -> str:
    text = ""
    if line is not None and line.reckoning is not None and line.entry.knocker is not None:
        named = [players[line.entry.knocker], players[OTHER[line.entry.knocker]]]
        text = f"<strong>{escape(headline(line.reckoning, named))}</strong> "
        text += escape(the_sum(line.reckoning))
    elif line is not None:
        text = words.VOID
    return f'<p class="gin-preview" role="status">{text}</p>'


def _choice(action: str, value: str, label: str, chosen: bool) -> str:
    pressed = "true" if chosen else "false"
    return button(action, escape(label), value, more=f'aria-pressed="{pressed}"')


def _choices(title: str, buttons: list[str]) -> str:
    return (
        f'<div role="group" aria-label="{title}"><p class="gin-small">{title}</p>'
        f'<div class="gin-one-of">{"".join(buttons)}</div></div>'
    )


def _question(pad: ScorePad) -> str:
    answers = button("cancel", words.KEEP_MINE, look="gin-main")
    answers += button("replace", words.START_AFRESH)
    return (
        f'<p class="gin-title">{words.ASK_NEW}</p><p>{words.would_lose(len(pad.entries))}</p>'
        f'<div class="gin-buttons">{answers}</div>'
    )


def _tools(state: PadState, players: list[Player]) -> str:
    pad, markup = state.pad, ""
    if pad.entries:
        tools = button("copy-link", words.COPY_LINK) * state.can_link
        tools += button("print", words.PRINT) + button("new-pad", words.NEW_PAD)
        markup = f'<div class="gin-buttons">{tools}</div>{copied(state.clipboard)}'
    markup += offer(words.OFFER) * state.offering
    if state.not_kept:
        markup += f'<p class="gin-problem">{escape(state.not_kept)}</p>'
    dealers = {str(seat): players[seat].title for seat in BOTH}
    return (
        f'<div class="gin-panel gin-pad-tools">{markup}'
        f'<details class="gin-more" data-key="options"><summary>{words.OPTIONS}</summary>'
        f'<label class="gin-row">{words.FIRST_DEALER}'
        f"{select('first-dealer', dealers, str(pad.first_dealer))}</label>"
        f"{checkbox('hollywood', words.HOLLYWOOD, pad.hollywood)}{state.form.markup()}</details>"
        f'<p class="gin-problem" role="status">{escape(state.rules_problem)}</p></div>'
    )
