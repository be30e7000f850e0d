"""The rows of buttons."""

from ginrummy.moves import DISCARD, DRAW, KNOCK, OPENING, PASS, TAKE
from ginrummy_widget.markup.text import button, select
from ginrummy_widget.screens.table.play import MELD, Play
from ginrummy_widget.storage.settings import LEVEL

INVITATION = button("guide", "Never played? Start here", look="gin-quiet gin-invitation")


def game_bar(play: Play | None, level: str) -> str:
    playing = play is None or play.game.winner is None
    return (
        select(
            "level",
            {one: one.capitalize() for one in LEVEL.choices},
            level,
            'aria-label="The computer\'s level"',
        )
        + button("watch", "Watch", look="gin-quiet")
        + button("new-deal", "New deal", "", "gin-quiet", playing)
        + button("menu", "Menu", look="gin-quiet", more='aria-haspopup="dialog"')
    )


def side_bar(title: str, way_out: str) -> str:
    return f'<p class="gin-title">{title}</p>' + button("resume", way_out, look="gin-quiet")


def actions(play: Play, hinted: str, hints: bool) -> str:
    """Each button keeps its place from turn to turn. `hinted` is the kind of move to point out."""
    deal, mine = play.deal, play.my_turn
    opening, melding = deal.phase == OPENING, play.mode == MELD
    picking = mine and deal.phase != DISCARD and not melding
    gin = deal.limit == 0 or (play.best is not None and play.left[play.best] == 0)
    knock = "Cancel" if play.mode == KNOCK else "Gin" if gin else "Knock"
    big_gin = play.can_big_gin() and not melding

    def one(action: str, label: str, shown: bool, usable: bool, main: bool = False) -> str:
        look = "gin-main" * main + " gin-hinted" * (action == hinted and not play.mode)
        more = "hidden" if not shown else "data-home" * (usable and action in (DRAW, TAKE))
        return button(action, label, "", look, shown and usable, more)

    return (
        '<div class="gin-actions">'
        + one(DRAW, "Draw", not (opening or melding or big_gin), picking, True)
        + (one("big-gin", "Big Gin", True, True, True) if big_gin else "")
        + one(TAKE, "Take", not melding, picking and not deal.must_draw, True)
        + one(PASS, "Pass", opening, picking, True)
        + one(KNOCK, knock, not (opening or melding), play.can_knock(), knock == "Gin")
        + one("unlock", "Unlock", melding, bool(play.locks))
        + one("cancel", "Cancel", melding, True)
        + one(MELD, "Lock" if melding else "Meld", not opening, mine, melding)
        + one("hint", "Hint", hints, mine)
        + "</div>"
    )


def after_deal(play: Play) -> str:
    label = "Next deal" if play.game.winner is None else "New game"
    action = "next-deal" if play.game.winner is None else "new-game"
    minor = [
        button("steps", "Step through", look="gin-quiet"),
        button("replay", "Play it again", "0", "gin-quiet"),
        button("replay", "Play their cards", "1", "gin-quiet"),
        button("copy-link", "Copy link", look="gin-quiet"),
        button("download", "Download", look="gin-quiet"),
    ]
    return (
        f'<div class="gin-actions">{button(action, label, "", "gin-main", True, "data-home")}'
        f'{button("review", "Review")}</div><div class="gin-minor">{"".join(minor)}</div>'
    )


def after_practice() -> str:
    back = button("resume", "Back", "done", "gin-main", more="data-home")
    others = button("again", "Try again") + button("review", "Review")
    return f'<div class="gin-actions">{back}{others}</div>'
