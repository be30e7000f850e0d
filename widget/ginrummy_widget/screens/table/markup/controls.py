"""The rows of buttons."""

from ginrummy.moves import DISCARDING, DRAW, KNOCK, LAST_CHANCE, OPENING, PASS, TAKE
from ginrummy_widget.markup.text import button, escape, select, site_link
from ginrummy_widget.screens.table.play import KNOCKING, MELDING
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import LEVEL, Setting
from ginrummy_widget.words.settings import LABELS, choice
from ginrummy_widget.words.table import ending as ending_words
from ginrummy_widget.words.table import guide as guide_words
from ginrummy_widget.words.table.controls import BUTTONS


def choices_of(setting: Setting) -> dict[str, str]:
    return {value: choice(setting.name, value) for value in setting.choices}


def bar(state: TableState) -> str:
    """The controls along the top."""
    options = state.options
    if options.whole_game:
        return game_bar(LEVEL.of(state.settings), state.play.game.winner is None)
    title = f'<p class="gin-title">{escape(options.title)}</p>'
    if not options.way_out:
        return title
    return title + button("resume", BUTTONS[options.way_out], look="gin-quiet")


def game_bar(level: str, playing: bool) -> str:
    return (
        select(LEVEL.name, choices_of(LEVEL), level, f'aria-label="{LABELS[LEVEL.name]}"')
        + _quiet("watch")
        + button("new-deal", BUTTONS["new-deal"], "", "gin-quiet", playing)
        + _quiet("menu", 'aria-haspopup="dialog"')
    )


def actions(state: TableState) -> str:
    """Each button keeps its place from turn to turn."""
    if state.objection is not None:
        return _row(_main("take-back"), button("insist", BUTTONS["insist"]))
    play, hinted = state.play, state.suggested.kind if state.suggested else ""
    deal, mine, helped = play.deal, play.my_turn, state.helped
    passing, melding = deal.phase in (OPENING, LAST_CHANCE), play.mode == MELDING
    picking = mine and deal.phase != DISCARDING and not melding
    throwing = mine and deal.phase == DISCARDING and not melding
    gin = deal.limit == 0 or (helped and play.has_gin())
    knock = "cancel" if play.mode == KNOCKING and not deal.must_knock else "gin" * gin
    big_gin = throwing and (play.can_big_gin() if helped else deal.rules.big_gin)

    def one(action: str, shown: bool, usable: bool, look: str = "", label: str = "") -> str:
        look += " gin-hinted" * (action == hinted and not play.mode)
        more = "hidden" if not shown else "data-home" * (usable and action in (DRAW, TAKE, PASS))
        if action == "hint" and state.wants_hint:
            more += ' aria-busy="true"'
        return button(action, BUTTONS[label or action], "", look, shown and usable, more)

    lit = "gin-main" if knock == "gin" else "gin-lit"
    return _row(
        one(DRAW, not (passing or melding or big_gin), picking, "gin-main"),
        one("big-gin", True, True, "gin-main" * helped) if big_gin else "",
        one(TAKE, not melding, picking and play.can_take(), "gin-main"),
        one(PASS, passing, picking, "gin-main"),
        one(
            KNOCK,
            not (passing or melding),
            play.can_knock() if helped else throwing,
            lit * helped,
            knock,
        ),
        one("unlock", melding, bool(play.mine.locks)),
        one("cancel", melding, True),
        one("meld", True, True, "gin-main", "lock") if melding else "",
        one("hint", state.coached and state.options.hints, mine),
    )


def after_deal(state: TableState) -> str:
    """The controls under a finished deal."""
    row = _row(*[_after_deal_control(state, name) for name in state.options.after_deal])
    beat_a_bot = state.counts_progress and state.play.game.winner == state.play.seat
    return row + _next_challenge(state) if beat_a_bot else row


def _after_deal_control(state: TableState, name: str) -> str:
    game_over = state.play.game.winner is not None
    if name == "play-on":
        return _main("new-game" if game_over else "next-deal")
    if name == "review-latest":
        if game_over:
            return button("score-sheet", BUTTONS["review-game"])
        return button("review", BUTTONS["review"])
    if name in ("share", "more"):
        return _quiet(name, 'aria-haspopup="dialog"')
    if name == "go-on":
        return _main(name)
    if name == "once-more":
        return button("again", guide_words.ONCE_MORE)
    if name == "course":
        return site_link(state.site, "learn/", guide_words.COURSE, "gin-button gin-main")
    if name == "real-game":
        look = "" if "course" in state.options.after_deal else "gin-main"
        return button("resume", guide_words.REAL_GAME, "", look, True, "data-home")
    if name == "onward":
        return button("resume", escape(state.options.onward), "", "gin-main", True, "data-home")
    if name == "back":
        return button("resume", BUTTONS["back"], "done", "gin-main", True, "data-home")
    return button(name, BUTTONS[name])


def _next_challenge(state: TableState) -> str:
    """After a game that was won: a harder opponent, and the lessons."""
    level = LEVEL.of(state.settings)
    harder = LEVEL.choices[LEVEL.choices.index(level) + 1 :][:1]
    ways = [
        button("move-up", ending_words.play_against(choice(LEVEL.name, one)), one, "gin-quiet")
        for one in harder
    ]
    if harder and state.coached:
        ways.append(
            site_link(state.site, "learn/", ending_words.NEXT_LESSON, "gin-button gin-quiet")
        )
    beaten = ending_words.beaten(choice(LEVEL.name, level), bool(harder))
    return f'<div class="gin-offer"><p>{beaten}</p>{"".join(ways)}</div>'


def _row(*buttons: str) -> str:
    return f'<div class="gin-actions" data-key="actions">{"".join(buttons)}</div>'


def _main(action: str) -> str:
    return button(action, BUTTONS[action], "", "gin-main", True, "data-home")


def _quiet(action: str, more: str = "") -> str:
    return button(action, BUTTONS[action], look="gin-quiet", more=more)
