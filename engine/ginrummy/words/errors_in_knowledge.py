"""What is impossible in one seat's account of a deal, and what had to be assumed, by kind."""

PLACES = {
    "hand": "in your hand",
    "upcard": "face up",
    "discards": "among the discards",
    "known": "among the cards they took",
}

ONE_SIDED = {
    "hand-unknown": "{seat}'s cards are not known in this deal",
    "dealt-size": "{seat} is dealt {wanted} cards, not {count}",
    "dealt-twice": "the {card} is given twice",
    "upcard-needed": "the deal needs its first upcard",
    "no-upcard": "with eleven-cards no card is turned up",
    "draw-unnamed": "{seat}'s draw must name its card",
    "draw-named": "{seat}'s draw names a card, but {seat}'s hand is not given; give both or "
    "neither",
    "not-in-stock": "the {card} cannot be drawn: it is not in the stock",
    "cannot-hold": "{seat} cannot hold the {card}: it is elsewhere",
    "nothing-to-show": "the other hand is shown only after a knock",
    "shown-size": "{seat} shows {wanted} cards, not {count}",
    "shown-lacks": "{seat} took the {card} and did not discard it, so it must be shown",
    "deal-over": "the deal is already over",
    "not-their-hand": "that hand does not fit what was seen",
}

POSITION = {
    "hand-size": "your hand has {count} cards; it needs 10, or 11 after you pick one up",
    "given-twice": "the {card} is given twice",
    "two-places": "the {card} cannot be both {first} and {second}",
    "too-many-known": "they hold 10 cards, so they cannot have kept {count}",
    "upcard-needed": "give the face-up card: with 10 cards in your hand there is always one",
    "discard-needed": "after a draw there is a card face up; if you took it, say which it was",
    "taken-not-held": "the card that you just took must be one of your 11",
    "stock-too-large": "with these cards in sight the draw pile has {most} at most, not {stock}",
    "stock-too-small": "with {stock} in the draw pile the deal is already over",
    "game-over": "at {south}-{north} a game to {target} is already over",
    "bad-score": "a score cannot be below 0",
    "first-upcard-needed": "these rules look at the first face-up card, so give that too",
    "first-upcard-lost": "the first face-up card, the {card}, must be in a hand or the discards",
    "no-upcard": "with eleven cards dealt there is no first face-up card",
    "no-such-deal": "no order of play leads to these cards",
    "assumed-order": "The discards fell in the order given, and you made them by turns.",
    "assumed-theirs": "So they discarded {cards}.",
    "assumed-takes": "They picked up {cards} early in the deal.",
    "assumed-own-takes": "For the turns to add up, you picked up {cards} from the discards.",
    "assumed-forgotten": "{count} more discards must be in the pile. They count as cards that you "
    "have not seen.",
    "assumed-one-forgotten": "One more discard must be in the pile. It counts as a card that you "
    "have not seen.",
    "assumed-stock": "No discard is missing, which leaves {stock} in the draw pile.",
    "assumed-first-upcard": "The first face-up card was the {card}.",
    "assumed-oldest": "The {card} was the first card face up, so it is put at the bottom.",
    "assumed-they-dealt": "This is the first turn and they dealt, so you are offered the "
    "face-up card first.",
}
