"""The table's hotkeys. They work only while the table has focus."""

from ginrummy.cards import CODE
from ginrummy_widget.markup.text import escape
from ginrummy_widget.screens.table import words
from ginrummy_widget.screens.table.markup.hand import groups_of
from ginrummy_widget.screens.table.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.screens.table.screen import Table

_MOVES = {"d": "draw", "t": "take", "p": "pass", "k": "knock", "g": "big-gin"}
_OTHERS = {"m": "meld", "u": "unlock", "h": "hint", "Escape": "cancel"}
_AFTERWARDS = {"n": "next-deal", "r": "review"}
_LIST = {
    "D": "Draw from the pile",
    "T": "Take the face-up card",
    "P": "Pass the first face-up card",
    "← →": "Move along your hand",
    "Enter": "Discard, or choose, the card you are on",
    "K": "Knock, then choose the card",
    "G": "Big Gin, where the rules have it",
    "M": "Meld: choose cards, then M again to lock them",
    "U": "Unlock your groups",
    "H": "Hint",
    "Esc": "Cancel",
    "N": "Next deal, once this one is over",
    "R": "Review the deal just played",
    "C": "Read out your cards",
    "F": "Read out the face-up card and the draw pile",
    "L": "Read out the computer's last move",
    "S": "Read out the score",
    "?": "This list",
}


def press(table: "Table", key: str) -> bool:
    play = table.play
    key = key.lower() if len(key) == 1 else key
    readings = {
        "c": lambda: words.hand_aloud(play),
        "f": lambda: words.piles_aloud(play.deal),
        "l": lambda: words.last_move(play.deal) + " " + words.next_step(play),
        "s": lambda: words.score_aloud(play),
    }
    if key in readings:
        table.page.say(readings[key]())
    elif key == "?":
        table.page.open(KeyList(table, ""))
    elif play.deal.result is not None:
        if key not in _AFTERWARDS:
            return False
        table.act(_AFTERWARDS[key], "")
    elif key in _MOVES:
        moves = len(play.deal.moves)
        table.act(_MOVES[key], "")
        if len(play.deal.moves) > moves:
            table.page.focus()
    elif key in _OTHERS:
        table.act(_OTHERS[key], "")
    elif key in ("ArrowLeft", "ArrowRight"):
        end = -1 if key == "ArrowLeft" else 0
        table.page.focus("card:" + CODE[groups_of(play, table.settings["sort"])[end][end]])
    else:
        return False
    return True


class KeyList(Sheet):
    title = "Keys"

    def body(self) -> str:
        rows = [f"<dt><kbd>{escape(key)}</kbd></dt><dd>{text}</dd>" for key, text in _LIST.items()]
        return f'<dl class="gin-keys" tabindex="0">{"".join(rows)}</dl>'
