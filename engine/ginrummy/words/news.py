"""What the coach says of the opponent's big moves."""

NEWS = {
    "take": [
        "{They} took {card}. Be careful with {risky:and}, which could join the same group.",
        "{They} took {card}, probably for a group. That makes {risky:and} risky to discard.",
    ],
    "take-unheld": [
        "{They} took {card}, probably for a group. None of {your} leftover cards fits it,"
        " but if {you:draw|draws} {near:near}, think twice before discarding it.",
    ],
    "take-harmless": [
        "{They} took {card}. From the cards already seen,"
        " nothing that {you} could discard is likely to go with it."
    ],
    "knock": [
        "{They} knocked, which ends the deal. Unless it is gin, {your} leftover cards may be"
        " added to the groups shown before the two counts are compared."
    ],
    "big-gin": [
        "{They} declared Big Gin: all eleven cards are in groups, and nothing can be added to them."
    ],
    "gin-only": ["{They} went gin, so nothing can be added to the groups shown."],
}
