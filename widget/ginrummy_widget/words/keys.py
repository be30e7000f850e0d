"""What the hotkeys do. A key means the same on every screen that has it."""

TITLE = "Keys"
KEYS = {
    "D": "Draw from the pile",
    "T": "Take the face-up card",
    "P": "Pass the first face-up card",
    "← →": "Move along your hand",
    "Shift ← →": "Move the card you are on",
    "O": "Sort your hand again",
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


def usual(*keys: str) -> dict[str, str]:
    """Those keys with their meanings at the table, to start another screen's list from."""
    return {key: KEYS[key] for key in keys}
