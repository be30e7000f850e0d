"""Each idea's name and its rule in one sentence, by its key."""

NAMES = {
    "take-for-a-group": "Take only for a group",
    "highest-stray": "Throw your highest stray",
    "knock-early": "Knock early, or go for gin",
}
RULES = {
    "take-for-a-group": "Take the face-up card only if it goes straight into a group.",
    "highest-stray": "Discard your highest stray, and keep live pairs and low cards.",
    "knock-early": "Knock while the draw pile has more than 25 cards, and then play for gin.",
}
