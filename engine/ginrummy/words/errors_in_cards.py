"""What is wrong or doubtful in typed cards, by the error's kind."""

A_HAND = "a hand"
OR = " or "

CARDS = {
    "cards-too-long": "cards may take {most} characters at most",
    "not-a-card": "{text} is not a card",
    "joker": "Gin Rummy has no jokers",
    "no-suit": "{text} has no suit",
    "no-rank": "{text} has no rank",
    "card-twice": "the {card} is given twice",
    "which-suits": "which {ranks}? Give the suit of each",
    "not-a-span": "a span keeps to one suit, as in 4 through 6 of hearts",
    "wrong-size": "{count} cards were given, but {what} has {wanted}",
    "only-one-card": "1 card was given, but {what} has {wanted}",
    "not-one-card": "one card is needed here, but {count} were given",
    "read-as-span": "the dash was read as a span, with {between}, since a list would give "
    "{count} cards",
    "read-as-list": "the dash was read as a list of two cards, without {between}",
    "read-as-ace": "{text} was read as the {card}, not as the word",
    "read-as-article": "{text} was read as the word, not as the {card}",
}
