"""The buttons, the menu and the questions that the table asks."""

BUTTONS = {
    "draw": "Draw",
    "take": "Take",
    "pass": "Pass",
    "knock": "Knock",
    "gin": "Gin",
    "big-gin": "Big Gin",
    "meld": "Meld",
    "lock": "Lock",
    "unlock": "Unlock",
    "cancel": "Cancel",
    "hint": "Hint",
    "watch": "Watch",
    "new-deal": "New deal",
    "new-game": "New game",
    "next-deal": "Next deal",
    "menu": "Menu",
    "rules": "House rules",
    "guide": "Guided deal",
    "keys": "Keys",
    "review": "Review",
    "steps": "Step through",
    "replay": "Play it again",
    "swap": "Play their cards",
    "copy-link": "Copy link",
    "download": "Download",
    "back": "Back",
    "again": "Try again",
    "done": "Done",
}
INVITATION = "Never played? Start here"
MANUAL = "How to use the table"
PRACTICE = "Practice deal"
PRACTICE_ALOUD = "Practice deal. It does not count in your score."

NEW_GAME, START_NEW_GAME = "New game?", "Start a new game"

START_FROM, START_WITH_RULES = "Start from", "Start a new game with these rules"
RULES_END_GAME = "Rules hold for a whole game, so this ends the one that you are playing."
VARIATIONS = "What each variation changes"
RULES = {
    "oklahoma": "The first face-up card sets the knock limit",
    "spades-double": "If that first card is a spade, points double",
    "big-gin": "Big Gin: all 11 cards in groups",
    "target": "Score that wins the game",
    "knock": "Knock limit (0 for gin only)",
    "gin": "Gin bonus",
    "big-gin-bonus": "Big Gin bonus",
    "undercut": "Undercut bonus",
    "game": "Game bonus",
    "box": "Bonus for each deal won",
}


def ends_the_game(mine: int, theirs: int, new_rules: str) -> str:
    text = f"This ends the game that you are playing, at {mine} to {theirs}."
    return f"{text} The new one: {new_rules}." if new_rules else text


def out_of_range(rule: str, least: int, most: int) -> str:
    return f"{rule}: give a whole number from {least} to {most}."


def bad_link(cause: str) -> str:
    return f"That link cannot be used: {cause}."
