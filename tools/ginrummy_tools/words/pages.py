"""What visitors read in the parts of a page that we draw."""

from ginrummy.cards import Card, label
from ginrummy.words.hands import leftover_points
from ginrummy.words.players import YOU, Player
from ginrummy_widget.words import counted

# A live element, without JavaScript
ELEMENT_NAMES = {"gin-table": "The table", "gin-deal": "This deal"}
ANY_ELEMENT = "This part of the page"
THE_RULES = "the rules of Gin Rummy"


def needs_javascript(what: str, link: str) -> str:
    return f"{what} needs JavaScript. Without it you can still read {link}."


# A hand or a showdown
KNOCKER, DEFENDER = Player("the knocker"), Player("the defender")
THE_DISCARD, DISCARD_CAPTION = "the discard", "discard"
GIN, BIG_GIN, MAY_KNOCK = "gin", "Big Gin", "low enough to knock"
A_SET, A_RUN, NO_MELD = "A set", "A run", "Not a group"
TOO_FEW = "It takes three cards"
MIXED_SUITS = "A run keeps to one suit"
NOTHING_ALIKE = "Not one rank, not one suit"
ACE_IS_LOW = "An ace is always low"
HAS_A_GAP = "A run has no gaps"


def player_called(label: str) -> Player:
    """From an author's `names:`, where "You" is the reader."""
    if label == YOU.title:
        return YOU
    return Player("t" + label[1:] if label.startswith("The ") else label)


def over_the_limit(limit: int) -> str:
    return f"over this deal's limit of {limit}" if limit else "only gin ends this deal"


def reckoning(values: list[int], discard: Card | None, verdict: str) -> str:
    """`values` are the leftover cards' points."""
    text = leftover_points(sum(values))
    if len(values) > 1:
        text = f"{' + '.join(map(str, values))} = {text}"
    if discard is not None:
        text = f"Discarding {label(discard)} leaves {text}"
    return f"{text}: {verdict}" if verdict else text


def why_a_set(size: int) -> str:
    return f"{size} of one rank"


def why_a_run(size: int) -> str:
    return f"{size} in a row, one suit"


# A record's page, and a folder's list of them
INDEX_TITLE = "Worked examples"
TO_THE_LESSON = "Go to that moment"
BACK, NEXT, JUMP = "Back", "Next", "Jump to"
OPEN_LIVE = "Play or review this deal"
DOWNLOAD = "Download its record"
COPY_EMBED, EMBED_CODE = "Copy embed code", "Embed code"
COPIED, COPY_BY_HAND = "Embed code copied.", "Copy it from the box."
NEVER_DRAWN = "Cards never drawn"
TRANSCRIPT = "Move by move"
UNFINISHED, NOT_SHOWN = "Unfinished", "Knock, with one hand not shown"
DEALS = "Deals in this game:"
ABOUT_A_DEAL = "A deal of Gin Rummy, with every move explained."


def deal_of(title: str, number: int) -> str:
    return f"{title}: deal {number}"


def summary(moves: int, ending: str) -> str:
    return f"{counted(moves, 'move')} · {ending}"


def scored(ending: str, winner: str, points: int) -> str:
    return f"{ending}: {winner} scores {points}"


# The offline copy
OFFLINE_NEEDS_JAVASCRIPT = "Keeping a copy on this device needs JavaScript."
_KEPT = "This site is kept on this device, and works with no connection."
OFFLINE = {
    "keep": "Keep it on this device",
    "remove": "Remove it from this device",
    "absent": "This site is not kept on this device.",
    "copying": "Copying the site to this device…",
    "kept": _KEPT,
    "copied": f"{_KEPT} For an icon too, choose Install or Add to Home Screen in your "
    "browser’s menu.",
    "renewed": f"{_KEPT} A new version starts once you close its tabs.",
    "removed": "Removed. The site needs a connection again.",
    "failed": "The copy could not be made. Check your connection and free space, then try again.",
    "unable": "This browser cannot keep a copy here. It needs an https address, and storage "
    "allowed.",
}
