"""The house rules, as players know them."""

PRESET_NAMES = {
    "standard": "Standard",
    "classic": "Classic scoring",
    "big-gin": "Big Gin",
    "oklahoma": "Oklahoma",
    "straight": "Straight gin",
}

# In the order for an editor.
LABELS = {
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
    "ace-knocks": "A face-up ace allows a knock with 1",
    "eleven-cards": "Deal 11 cards to the first player, and none face up",
    "last-discard": "The last discard may be taken to knock",
    "tie-undercuts": "A tie is an undercut",
    "shutout": "A shutout doubles",
    "next-dealer": "Who deals next",
}

CHOICES = {
    "shutout": {
        "bonus": "The game bonus",
        "score": "The winner's score",
        "total": "The whole total",
        "none": "Nothing",
    },
    "next-dealer": {"alternate": "Take turns", "winner": "The winner", "loser": "The loser"},
}
