### What is wrong with a move. An error's kind is its name less the first word.

play-not-a-deck = a deal needs each of the 52 cards once
play-deal-over = the deal is already over
play-game-over = the game is already over
play-out-of-turn = it is { -seat($seat) }'s turn
play-opening-first = the first upcard must be taken or passed first
play-must-draw = after two passes the turn starts with a draw from the stock
play-cannot-pass = only the first upcard can be passed
play-draw-first = { -seat($seat) } must draw or take a card first
play-discard-first = { -seat($seat) } has 11 cards, and must discard or knock
play-last-chance = the stock has run out, so { -seat($seat) } must take the last discard to knock,
    or pass
play-must-knock = the last discard may be taken only to knock
play-not-top-of-stock = the top of the stock is the { -card-name($card) }, not the
    { -card-name($named) }
play-not-the-upcard = the upcard is the { -card-name($card) }, not the { -card-name($named) }
play-no-big-gin = these rules have no Big Gin
play-not-big-gin = Big Gin needs all 11 cards in melds
play-no-discard = the move must name the card to discard
play-not-held = { -seat($seat) } does not hold the { -card-name($card) }
play-just-taken = the { -card-name($card) } was just taken, so it cannot be discarded yet
play-meld-not-held = the { -card-name($card) } is in a meld, but not in the knocker's hand
play-in-two-melds = the { -card-name($card) } can be in one meld only
play-not-a-meld = { $meld } is neither a set nor a run
play-over-the-limit = the knocker has { $left } { -deadwood }, but a knock needs { $limit } or less
play-gin-only = the knocker has { $left } { -deadwood }, but only gin ends this deal
play-in-both-hands = the { -card-name($card) } is in both hands
play-eleven-shown = a knocker shows 11 cards only for Big Gin, with all of them in melds
play-unknown-level = there is no level called { $text }; choose from
    { LIST($known, join: "commas") }
play-taken-not-held = the taken card, the { -card-name($card) }, is not in the hand

## Why the coach cannot answer.

play-not-a-move = "{ $move }" is not a legal move here
play-luck-unknown = luck cannot be worked out without both hands

## An error or a warning with its place in a record.

error-on-line = line { $line }: { $cause }
