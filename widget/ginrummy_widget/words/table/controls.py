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
    "review-game": "Review the game",
    "score-sheet": "Score sheet",
    "challenge": "Challenge a friend",
    "steps": "Step through",
    "replay": "Play it again",
    "swap": "Play their cards",
    "copy-link": "Copy link",
    "download": "Download",
    "go-on": "Go on ↓",
    "back": "Back",
    "leave": "Leave",
    "again": "Try again",
    "take-back": "Take it back",
    "insist": "Play it anyway",
    "sort": "Sort",
    "share": "Share",
    "more": "More",
    "done": "Done",
}
ABOUT = {
    "challenge": "They play your cards, then see both results",
    "score-sheet": "This game deal by deal, and how much was luck",
    "review": "What the coach thought of your moves in this deal",
    "copy-link": "A link that holds the whole deal, to send to someone",
    "download": "The deal as a small text file",
    "steps": "Every card face up, and every move explained",
    "replay": "The same cards, outside your score",
    "swap": "The same deal, from {opponent} seat",
}
INVITATION = "Never played? Start here"
MANUAL = "How to use the table"
PRACTICE_DEAL = "Practice deal"
PRACTICE_ALOUD = "Practice deal. It does not count in your score."

NEW_DEAL, DEAL_AGAIN = "New deal?", "Deal again"
ENDS_THE_DEAL = "This throws away the deal that you are playing. The score stays as it is."
OUT_OF_DATE, CATCH_UP = "This tab is out of date", "Carry on here"
PLAYED_ELSEWHERE = "The game has moved on in another tab. Carry on here from where it stands now."
NEW_GAME, START_NEW_GAME = "New game?", "Start a new game"

START_WITH_RULES = "Start a new game with these rules"
RULES_END_GAME = "Rules hold for a whole game, so this ends the one that you are playing."
VARIATIONS = "What each variation changes"


def ends_the_game(mine: int, theirs: int, new_rules: str) -> str:
    text = f"This ends the game that you are playing, at {mine} to {theirs}."
    return f"{text} The new one: {new_rules}." if new_rules else text


def bad_link(cause: str) -> str:
    return f"That link cannot be used: {cause}."
