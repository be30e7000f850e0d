"""Why the coach cannot answer."""

COACH = {
    "deal-over": "the deal is already over",
    "out-of-turn": "it is {seat}'s turn",
    "not-a-move": '"{move}" is not a legal move here',
}
