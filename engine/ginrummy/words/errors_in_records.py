"""What is wrong or doubtful in a record, a game's file or a link, by the error's kind."""

HAND_OF = "'s hand"
UPCARD, STOCK = "the upcard", "the stock"
NO_CARDS = "no card"
NO_WINNER = "no winner"

RECORDS = {
    "too-large": "a record may be 256 KB at most",
    "too-many-moves": "a record may hold 2,000 moves at most",
    "line-too-long": "a line of moves may be {most} characters at most",
    "empty": 'this is empty; a record starts with "Gin record {version}"',
    "not-a-record": 'a record starts with "Gin record {version}", not {text}',
    "too-new": "this is Gin record version {found}, newer than version {version}, "
    "which this release reads",
    "several-records": "a second deal starts here, but only one is wanted",
    "not-a-header": "{text} is not a header that a record can hold",
    "not-a-line": "{text} is not a move that a record can hold",
    "not-a-move": "{text} is not a move; the moves are {known}",
    "header-missing": "the {header} header is missing",
    "header-twice": "the {header} header is given twice",
    "header-late": "the {header} header must come before the moves",
    "hand-late": "a hand as dealt must come before the moves; after a knock, write "
    '"North shows" and the cards',
    "third-hand": "{text} is a third hand, but a deal has two players",
    "unknown-dealer": "the dealer is {south} or {north}, not {text}",
    "unknown-player": "the players are {south} and {north}, not {text}",
    "other-rules": 'this deal was played under "{rules}" rules, not "{asked}"',
    "not-a-score": "a score is South's and North's, as in 40-25, not {text}",
    "game-over": "at {south}-{north} a game to {target} is already over",
    "dealt-twice": "the {card} is given twice, in {first} and in {second}",
    "no-upcard": "with eleven-cards no card is turned up, so there is no Upcard header",
    "not-melds": "melds are listed with a slash between them: 2C 3C 4C / 8D 8H 8S",
    "card-needed": "a {move} must name its card",
    "draw-unnamed": "without a Stock header, each draw must name its card",
    "nothing-follows": "nothing may follow {move}, but {text} does",
    "which-pile": "say whether that card came from the stock or was the upcard",
    "not-in-stock": "the {card} cannot be drawn: it is not in the stock",
    "drew-the-upcard": 'the {card} is the upcard, not in the stock; write "take" for that',
    "not-gin": "that is not gin: it leaves {left} leftover points",
    "no-showdown": "cards are shown or laid off only after a knock",
    "knocker-lays-off": "only the defender lays off",
    "not-held": "{seat} does not hold the {card}",
    "read-as-title": "{text} was read as the title",
    "read-as-gin": "this was read as gin with a discard; for all 11 cards, write big-gin",
    "other-count": "the knocker's cards count {left}, not {claimed}",
    "other-layoffs": "the best lay-offs were made in place of these: {cards}",
    "other-result": "the moves give another result, which is used: {outcome}, {winner}, {points}",
}

GAMES = {
    "rules-differ": "deal {number} has other rules, so these deals are not one game",
    "score-differs": "deal {number} starts at {given}, but the deals before it make {reached}",
    "after-the-end": "deal {number} comes after the game was won",
    "result-unknown": "the result of deal {number} is not known, so the game cannot be added up",
}

LINKS = {
    "link-too-long": "this link is too long to be a deal",
    "link-damaged": "this link is cut off or was changed, so its deal cannot be shown",
    "link-empty": "this link holds no deal",
    "link-too-new": "this link was made by a newer release than this one",
}
