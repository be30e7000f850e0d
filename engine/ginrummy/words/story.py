"""The narration's own sentences. The reasons for moves are the coach's, from `reasons`."""

HEADLINES = {
    "deal": "{You:deal|deals}",
    "pass": "{You:pass|passes}",
    "draw": "{You:draw|draws} {card}",
    "take": "{You:take|takes} {card}",
    "discard": "{You:discard|discards} {card}",
    "knock": "{You:knock|knocks} with {card}",
    "gin": "{You:go|goes} gin, discarding {card}",
    "big-gin": "{You:declare|declares} Big Gin",
    "reveal": "{Your} hand is shown",
    "layoff": "{You:add|adds} {card}",
    "score-knock": "{You:score|scores} {points:points}",
    "score-gin": "Gin: {you:score|scores} {points:points}",
    "score-big-gin": "Big Gin: {you:score|scores} {points:points}",
    "score-undercut": "Undercut: {you:score|scores} {points:points}",
    "void": "No winner",
    "unfinished": "The record stops here",
}
MOMENTS = {
    "deal": "The deal",
    "first-meld": "{Your} first group",
    "first-meld-taken": "{You:take|takes} {card}: a first group",
    "take": HEADLINES["take"],
    "knock": "{You:knock|knocks}",
    "gin": "{You:go|goes} gin",
    "big-gin": HEADLINES["big-gin"],
    "score": "The score",
    "void": "No winner",
    "unfinished": "The last position",
}

TURNS = {
    "first-pass": ["Now {they} may take it."],
    "both-pass": [
        "After two passes it is not offered again, so {they} must start from the draw pile."
    ],
    "nothing": [
        "{Upcard} was no use, and neither is {card}.",
        "No luck: {card} fits no better than the face-up card did.",
        "{Card} does nothing for the hand.",
        "{You} had no use for {upcard}, and {card} is no help either.",
        "A blank: no leftover card goes with {card}.",
    ],
    "found-regroups": ["{Card} makes {meld:meld}, at the price of another group."],
    "found-nothing": [
        "{Card} is no help.",
        "{Card} has no partner among the leftover cards.",
        "The new card does not fit.",
    ],
    "found-low": [
        "{Card} makes no group, but it is cheap to hold in place of a higher card.",
        "{Card} makes no group, but a low card is welcome: it counts for little.",
    ],
    "found-low-enough": [
        "{Card} makes no group, but keeping it brings {you} down to {left:left},"
        " few enough to knock."
    ],
    "found-partner": [
        "{Card} goes with {partners:and}: {outs:or} would now make a group.",
        "{Card} is a start. With {partners:and} in hand, {outs:or} would make it a group.",
        "Not a group yet, but {card} works with {partners:and},"
        " and {outs:and} {outs?is|are} still unseen.",
    ],
    "found-dead": [
        "{Card} goes with {partners:and}, but no unseen card can turn that into a new group."
    ],
    "found-makes": [
        "{Card} completes {meld:meld}.",
        "Just what {you} wanted: {card} makes {meld:meld}.",
        "A good draw: {card} makes {meld:meld}.",
    ],
    "found-lengthens": ["{Card} joins {meld:meld}.", "{Card} fits on {meld:meld}."],
    "found-gin": ["{Card} is the card {you:were|was} waiting for: ten cards now fit into groups."],
    "found-spare": ["{You} already had gin before drawing {card}."],
    "then-knock": ["That can bring {you} down to {left:left}, few enough to knock."],
    "then-falls": [
        "{Your} leftover points can fall from {was:as} to {left:as}.",
        "After a discard, that can mean {left:left} instead of {was:as}.",
    ],
    "shown": [
        "The price is that {they} saw it, and may now hold back {near:near}.",
        "Taking it gives something away: {they:know|knows} to be careful with {near:near}.",
        "{They} can see this, and will think twice before discarding {near:near}.",
    ],
    "shown-plain": ["{They:know|knows} one of {your} cards now."],
    "waits": ["A knock is allowed, but {you:play|plays} on."],
    "slight": [
        "The coach slightly prefers {better:noun}.",
        "It is a close call; the coach leans to {better:noun}.",
    ],
    "outlook-gin": ["{You:are|is} now one card from gin, needing {outs:or}."],
    "outlook-few": [
        "That leaves {left:left}, and {you:are|is} hoping for {outs:or}.",
        "{You:have|has} {left:left} now; {outs:or} would help.",
    ],
    "outlook-many": [
        "That leaves {left:left}, with {outs:few} unseen cards that would make or lengthen a"
        " group.",
        "{You:have|has} {left:left} now, and {outs:few} unseen cards would fit a group.",
    ],
    "outlook-none": [
        "That leaves {left:left}, and no unseen card would make or lengthen a group yet."
    ],
    "knock-shows": [
        "{You:show|shows} {melds:melds}. That leaves {cards:and}, for {left:left},"
        " and a knock needs {limit:as} or less."
    ],
    "why-now": ["Why now?"],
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

ENDINGS = {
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
        "{They} knocked with {knocker:left}, but {you:have|has} {defender:only}. That is an"
        " undercut, worth the difference"
        "[ and {bonus:bonus}: {difference:as} + {bonus:as} = {total:as}]."
    ],
    "sum-tie": [
        "Both have {knocker:left}, and a tie goes against the knocker. It counts as an undercut"
        "[, so {you:get|gets} {bonus:bonus}]."
    ],
    "sum-doubled": ["The first face-up card was a spade, which doubles that to {points:as}."],
    "game-won": ["That takes {you} to {mine:as}, and wins the game."],
    "game-on": ["The score is now {mine:as} for {you} and {theirs:as} for {they}."],
}
