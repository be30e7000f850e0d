"""The choice to keep things in this browser, and what can go wrong with that."""

REMEMBER = "Keep my progress and game in this browser"
OFFER = "Keep your progress in this browser?"
KEEP, DECLINE = "Keep", "No thanks"
KEPT = "Your game and progress will be here when you come back."
RESCUE, GIVE_UP = "Download a copy", "Delete it and save afresh"
RESCUE_FILE = "gin-rummy-stored.txt"
NOT_SAVED = "This browser's storage is blocked or full. You can play on, but it is not being saved."
# Why something stored or imported cannot be read.
NEWER, DAMAGED = "comes from a newer version of this site", "is damaged"
_STORED = {
    "game": "game",
    "settings": "choice of settings",
    "history": "history",
    "daily": "daily deal",
    "pad": "score pad",
}


def left_alone(kind: str, cause: str) -> str:
    what = _STORED.get(kind, "progress")
    return f"Your stored {what} {cause}. It is left as it is, and nothing is saved over it."
