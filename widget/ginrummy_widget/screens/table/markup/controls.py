"""The rows of buttons."""

from ginrummy.moves import DISCARDING, DRAW, KNOCK, OPENING, PASS, TAKE
from ginrummy_widget.markup.text import button, select
from ginrummy_widget.screens.table.play import KNOCKING, MELDING
from ginrummy_widget.screens.table.state import GAME, GUIDED, TableState
from ginrummy_widget.storage.settings import LEVEL, Setting
from ginrummy_widget.words.settings import LABELS, choice
from ginrummy_widget.words.table import guide as guide_words
from ginrummy_widget.words.table.controls import BUTTONS, PRACTICE


def choices_of(setting: Setting) -> dict[str, str]:
    return {value: choice(setting.name, value) for value in setting.choices}


def bar(state: TableState) -> str:
    """The controls along the top."""
    if state.purpose == GAME:
        return game_bar(LEVEL.of(state.settings), state.play.game.winner is None)
    title, way_out = PRACTICE, BUTTONS["back"]
    if state.purpose == GUIDED:
        title, way_out = guide_words.TITLE, guide_words.LEAVE
    return f'<p class="gin-title">{title}</p>' + button("resume", way_out, look="gin-quiet")


def game_bar(level: str, playing: bool) -> str:
    return (
        select(LEVEL.name, choices_of(LEVEL), level, f'aria-label="{LABELS[LEVEL.name]}"')
        + _quiet("watch")
        + button("new-deal", BUTTONS["new-deal"], "", "gin-quiet", playing)
        + button("menu", BUTTONS["menu"], look="gin-quiet", more='aria-haspopup="dialog"')
    )


def actions(state: TableState) -> str:
    """Each button keeps its place from turn to turn."""
    play, hinted = state.play, state.suggested.kind if state.suggested else ""
    deal, mine = play.deal, play.my_turn
    opening, melding = deal.phase == OPENING, play.mode == MELDING
    picking = mine and deal.phase != DISCARDING and not melding
    knock = (
        "cancel" if play.mode == KNOCKING else "gin" if deal.limit == 0 or play.has_gin() else ""
    )
    big_gin = play.can_big_gin() and not melding

    def one(action: str, shown: bool, usable: bool, main: bool = False, label: str = "") -> str:
        look = "gin-main" * main + " gin-hinted" * (action == hinted and not play.mode)
        more = "hidden" if not shown else "data-home" * (usable and action in (DRAW, TAKE))
        return button(action, BUTTONS[label or action], "", look, shown and usable, more)

    return (
        '<div class="gin-actions">'
        + one(DRAW, not (opening or melding or big_gin), picking, True)
        + (one("big-gin", True, True, True) if big_gin else "")
        + one(TAKE, not melding, picking and not deal.must_draw, True)
        + one(PASS, opening, picking, True)
        + one(KNOCK, not (opening or melding), play.can_knock(), knock == "gin", knock)
        + one("unlock", melding, bool(play.locks))
        + one("cancel", melding, True)
        + one("meld", not opening, mine, melding, "lock" * melding)
        + one("hint", state.coached and state.purpose != GUIDED, mine)
        + "</div>"
    )


def afterwards(state: TableState) -> str:
    """The controls under a finished deal."""
    review = button("review", BUTTONS["review"])
    if state.purpose == GUIDED:
        return _row("resume", guide_words.REAL_GAME, "", button("again", guide_words.ONCE_MORE))
    if state.purpose != GAME:
        return _row("resume", BUTTONS["back"], "done", button("again", BUTTONS["again"]) + review)
    action = "next-deal" if state.play.game.winner is None else "new-game"
    minor = [_quiet(name) for name in ("steps", "replay", "swap", "copy-link", "download")]
    return (
        _row(action, BUTTONS[action], "", review) + f'<div class="gin-minor">{"".join(minor)}</div>'
    )


def _row(action: str, label: str, value: str, others: str) -> str:
    main = button(action, label, value, "gin-main", True, "data-home")
    return f'<div class="gin-actions">{main}{others}</div>'


def _quiet(action: str) -> str:
    return button(action, BUTTONS[action], look="gin-quiet")
