"""Each idea's name and its rule in one sentence, by its key; and the facts that ideas give."""

NAMES = {
    "take-for-a-group": "Take only for a group",
    "highest-stray": "Throw your highest stray",
    "knock-early": "Knock early, or go for gin",
    "count-your-outs": "Count your outs",
    "speculative-take": "Take on spec",
    "let-low-cards-go": "Let a low card go",
    "ways-to-gin": "Count your ways to gin",
    "knock-by-outs": "Knock by your outs",
    "dead-cards": "Throw dead cards",
    "play-to-the-score": "Play to the score",
}
RULES = {
    "take-for-a-group": "Take the face-up card only if it goes straight into a group.",
    "highest-stray": "Discard your highest stray, and keep live pairs and low cards.",
    "knock-early": "Knock while the draw pile has more than 25 cards, and then play for gin.",
    "count-your-outs": (
        "Of your leftover cards above a three, discard the one that costs the fewest outs."
    ),
    "speculative-take": (
        "Take the first face-up card if it adds two outs, and a later one if it adds four."
    ),
    "let-low-cards-go": "Discard a lone ace, two or three rather than give up two outs.",
    "ways-to-gin": (
        "Near gin, keep the ten cards with the most ways to gin, even by shortening a group."
    ),
    "knock-by-outs": (
        "With over 20 cards to draw, wait with three ways to gin; knock with one or none."
    ),
    "dead-cards": (
        "With 25 cards or fewer to draw, discard the spare card your opponent can use least."
    ),
    "play-to-the-score": (
        "Within 10 points of winning, always knock while the draw pile has over 20 cards."
    ),
}

# The facts of the later ideas and of the last discard, as clauses. `it` is the finding's card.
FACTS = {
    "outs-fewest": [
        "{it:as} {~adds|added} only {outs:few} {outs?out|outs}, {outs:and}",
        "without {it:as} {you:lose|loses|lost} just {outs:few} {outs?out|outs}, {outs:and}",
    ],
    "outs-shared": [
        "{it:as} {~adds|added} no out of its own, as {outs:or} {~makes|made} a group without it",
        "losing {it:as} {~costs|cost} no out, since {outs:or} would still make a group",
    ],
    "outs-none": [
        "no card that {~can|could} still come {~puts|would put} {it:as} in a new group",
        "{it:as} {~has|had} no outs",
    ],
    "outs-lost": [
        "{it:as} {~gives|gave} {you} {outs:few} {outs?out|outs}, {outs:and}",
        "without {it:as}, {outs:or} no longer {~makes|made} a new group",
    ],
    "spec-first-card": [
        "{it:as} {~adds|would have added} {outs:few} outs, enough for the first face-up card",
        "{outs:or} would then put {it:as} in a group",
    ],
    "spec-take": [
        "{it:as} {~adds|would have added} {outs:few} outs, {outs:and}",
        "{outs:or} would then put {it:as} in a group",
    ],
    "low-lone": [
        "{it:as} {~has|had} no outs, while throwing {other} would give up {outs:few}",
        "letting {it:as} go {~keeps|would keep} {outs:and} as outs",
    ],
    "gin-ways": [
        "with {it:as} gone, {outs:or} would give {you} gin",
        "letting {it:as} go {~leaves|would have left} {outs:few} {outs?way|ways} to gin",
    ],
    "gin-ways-from-group": [
        "a group {~can|could} spare {it:as}, and then {outs:or} would give {you} gin",
        "taking {it:as} from its group {~leaves|would have left} {outs:few} {outs?way|ways} to gin",
    ],
    "gin-ways-take": [
        "with {it:as}, {outs:or} would give {you} gin",
        "{it:as} {~brings|would have brought} {your} ways to gin up to {outs:few}",
    ],
    "gin-ways-fewer": [
        "without {it:as}, only {outs:or} {~gives|would give} gin",
        "throwing {it:as} {~leaves|left} {outs:few} {outs?way|ways} to gin instead of {most:word}",
    ],
    "gin-ways-none": [
        "without {it:as}, no single card {~gives|would give} gin",
        "throwing {it:as} {~gives|gave} up {most:word} {most?way|ways} to gin",
    ],
    "outs-wait": [
        "{you:have|has|had} {outs:few} ways to gin, and {stock:as} cards still to draw",
        "{outs:or} would give gin",
    ],
    "outs-knock": [
        "only {outs:or} would give gin",
        "{you:have|has|had} just one way to gin, {outs:or}",
    ],
    "outs-knock-none": [
        "no single card would give gin",
        "gin {~is|was} at least two draws away",
    ],
    "dead-card": [
        "no two cards that {they} could hold {~make|made} a group with {it:as}",
        "{it:as} {~is|was} dead, as {they} {~cannot|could not} make a group with it",
    ],
    "dead-nearly": [
        "{they} could make a group with {it:as} in just {uses:word} {uses?way|ways}",
        "{it:as} {~is|was} among the safest that {you} {~can|could} spare, with"
        " {uses:word} {uses?way|ways} into a group for {they}",
    ],
    "dead-not": [
        "{they} could make a group with {it:as} in {uses:word} {uses?way|ways}, and with"
        " {other} in {fewest:only}",
        "{it:as} could fit {their} hand in {uses:word} {uses?way|ways}, and {other} in"
        " {fewest:only}",
    ],
    "last-pass": [
        "{it:as} {~does|did} not give gin, and a knock so late is often undercut",
        "taking {it:as} {~means|meant} knocking without gin",
    ],
    "last-no-knock": [
        "the last discard may be taken only to knock, and {it:as} {~is|was} not enough",
        "{you} {~cannot|could not} knock even with {it:as}",
    ],
    "last-knock": [
        "whoever takes the last discard must knock, and this {~leaves|left} {left:left}",
        "a knock {~is|was} the only move, and this one {~leaves|left} the least",
    ],
    "score-knock": [
        "{you:need|needs|needed} only {need:points} to win the game",
        "{need:points} would win the game, with no need for gin",
    ],
}
