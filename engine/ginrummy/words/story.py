"""The narration's own sentences. The reasons for moves are the coach's, from `reasons`."""

HEADLINES = {
    "deal": "{You:deal|deals}",
    "pass": "{You:pass|passes}",
    "draw": "{You:draw|draws} {card}",
    "draw-unseen": "{You:draw|draws} a card",
    "take": "{You:take|takes} {card}",
    "discard": "{You:discard|discards} {card}",
    "knock": "{You:knock|knocks} with {card}",
    "gin": "{You:go|goes} gin, discarding {card}",
    "knock-unseen": "{You:knock|knocks}",
    "gin-unseen": "{You:go|goes} gin",
    "big-gin": "{You:declare|declares} Big Gin",
    "reveal": "{Your} hand is shown",
    "layoff": "{You:add|adds} {card}",
    "score-knock": "{You:score|scores} {points:points}",
    "score-gin": "Gin: {you:score|scores} {points:points}",
    "score-big-gin": "Big Gin: {you:score|scores} {points:points}",
    "score-undercut": "Undercut: {you:score|scores} {points:points}",
    "void": "No winner",
    "unfinished": "The record stops here",
    "unknown": "The result is not known",
}
MOMENTS = {
    "deal": "The deal",
    "first-meld": "{Your} first group",
    "first-meld-taken": "{You:take|takes} {card}: a first group",
    "take": HEADLINES["take"],
    "knock": "{You:knock|knocks}",
    "gin": "{You:go|goes} gin",
    "knock-unseen": HEADLINES["knock-unseen"],
    "gin-unseen": HEADLINES["gin-unseen"],
    "big-gin": HEADLINES["big-gin"],
    "score": "The score",
    "void": "No winner",
    "unfinished": "The last position",
    "unknown": "The last position",
}

TURNS = {
    "follows": ["The idea here is “{name:as}”."],
    "breaks": ["This goes against “{name:as}”."],
    "first-pass": ["Now {they} may take it."],
    "both-pass": [
        "After two passes it is not offered again, so {they} must start from the draw pile."
    ],
    "shown": [
        "The price is that {they} saw it, and may now hold back {near:near}.",
        "Taking it gives something away: {they:know|knows} to be careful with {near:near}.",
        "{They} can see this, and will think twice before discarding {near:near}.",
    ],
    "shown-plain": ["{They:know|knows} one of {your} cards now."],
    "waits": ["A knock is allowed, but {you:play|plays} on."],
    "slight": [
        "A close call: {better:noun} may be a little better.",
        "It is a close call; the coach leans to {better:noun}.",
    ],
    "knock-shows": [
        "{You:show|shows} {melds:melds}. That leaves {cards:and}, for {left:left},"
        " and a knock needs {limit:as} or less."
    ],
    "straight-back": [
        "It goes straight back.",
        "There is no reason to keep it.",
        "{You:prefer|prefers} the hand as it was.",
    ],
    "still-gin": [
        "It goes straight back, and the wait for gin goes on: {outs:or} would do it.",
        "The hand stays as it was, one card from gin.",
        "{You:are|is} still hoping for {outs:or} to make gin.",
    ],
}

# The moves of a seat whose cards are not known.
UNSEEN = {
    "pass": ["{You:leave|leaves} {card} where it is."],
    "must-draw": ["After two passes, the turn starts from the draw pile."],
    "draw": [
        "{You:leave|leaves} {card}, so it probably made no group.",
        "{Card} is left lying, and {they} cannot see the new card.",
    ],
    "take": ["{You:want|wants} it, {for:as}."],
    "take-last": ["The last discard may be taken only to knock."],
    "discard": ["It is now on offer to {they}.", "It goes face up on the discard pile."],
    "discard-taken": ["That is a card that {you} took earlier."],
    "knock": ["That ends the deal."],
    "big-gin": ["All eleven cards are in groups, and that ends the deal."],
    "knock-shows": ["{You:show|shows} {melds:melds}."],
}

ENDINGS = {
    "dealt-unseen": ["{Your} cards are not known."],
    "unknown": ["The record does not give {your} hand, so the deal cannot be scored."],
    "dealt": [
        "{You:start|starts} with {melds:melds}, and {left:left} (deadwood) outside"
        " {melds?that group|those groups}."
    ],
    "dealt-bare": [
        "{You:start|starts} with no group (meld), so every card counts: {left:left} (deadwood)."
    ],
    "dealt-too": ["{You:have|has} {melds:melds}, and {left:left}."],
    "dealt-bare-too": ["{You:have|has} no group yet, and {left:left}."],
    "turned-up": ["{Card} is turned face up, and {you:have|has} the first chance to take it."],
    "eleven": ["No card is turned up: {you:have|has} eleven, and must start by discarding."],
    "oklahoma": ["That card sets the limit: a knock needs {limit:left} or less in this deal."],
    "limit": ["Under these rules a knock needs {limit:left} or less."],
    "gin-only": ["Only gin can win this deal."],
    "doubled": ["The first face-up card is a spade, so the deal scores double."],
    "big-gin-rule": ["All eleven cards in groups is Big Gin[, which earns {bonus:bonus}]."],
    "standing": [
        "The score is {mine:as} for {you} and {theirs:as} for {they}, in a game to {target:as}."
    ],
    "next-opening": ["{You:are|is} next, and may take the face-up card or pass."],
    "next-draw": ["{You:are|is} next, and must pick up a card."],
    "next-discard": ["{You:hold|holds} eleven cards, and must let one go."],
    "next-last-chance": ["{You} may take the last discard, but only to knock."],
    "next-knock": ["{You} took the last discard, and must knock."],
    "void-passed": [
        "The draw pile is used up, and the last discard was not taken."
        " The deal is void: no one scores, and {you:deal|deals} again."
    ],
    "void-stock": [
        "The turn ended with only two cards in the draw pile, and nobody knocked."
        " The deal is void: no one scores, and {you:deal|deals} again."
    ],
    "void-idle": [
        "Nobody has touched the draw pile for {turns:as} turns. The deal is void: no one scores,"
        " and {you:deal|deals} again."
    ],
    "reveal": ["{You:have|has} {melds:melds}, and {left:left}."],
    "reveal-bare": ["{You:have|has} no group at all, so every card counts: {left:left}."],
    "reveal-all": ["{You:have|has} every card in a group: {melds:melds}."],
    "layoffs": [
        "But first {you} may add cards to {their} groups (lay off),"
        " and {count:word} {count?fits|fit}."
    ],
    "no-layoffs": ["There is nothing to gain by adding cards to {their} groups (laying off)."],
    "no-layoffs-gin": ["After gin, no cards may be added to {their} groups."],
    "joins": ["{Card} fits on {meld:meld}."],
    "chains": ["The run is now longer, so {card} fits on {meld:meld} as well."],
    "saved": ["Its {value:points} no longer {value?counts|count} against {you}."],
    "spared": ["It comes from {meld:meld}, which can spare it."],
    "broken": ["That breaks up {meld:meld} in {your} own hand, and is worth it."],
    "after-layoffs": ["{You:are|is} down from {was:left} to {left:as}."],
    "sum-knock": [
        "{They:have|has} {defender:left} and {you:have|has} {knocker:as}."
        " The knocker scores the difference: {defender:as} − {knocker:as} = {total:as}."
    ],
    "sum-gin": [
        "Gin earns[ {bonus:bonus} plus] {their} {defender:left}"
        "[: {bonus:as} + {defender:as} = {total:as}]."
    ],
    "sum-big-gin": [
        "Big Gin earns[ {bonus:bonus} plus] {their} {defender:left}"
        "[: {bonus:as} + {defender:as} = {total:as}]."
    ],
    "sum-undercut": [
        "{They} knocked with {knocker:left}, but {you:have|has} {defender:as}. That is an"
        " undercut, worth the difference"
        "[ and {bonus:bonus}: {difference:as} + {bonus:as} = {total:as}]."
    ],
    "sum-tie": [
        "Both have {knocker:left}, and a tie goes against the knocker. It counts as an undercut"
        "[, so {you:get|gets} {bonus:bonus}]."
    ],
    "sum-level": [
        "Both have {knocker:left}. Under these rules a tie is no undercut, and scores 0."
    ],
    "sum-doubled": ["The first face-up card was a spade, which doubles that to {points:as}."],
    "game-won": ["That takes {you} to {mine:as}, and wins the game."],
    "game-on": ["The score is now {mine:as} for {you} and {theirs:as} for {they}."],
}
