"""The names of the cards and the seats."""

SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"]
RANK_NAMES = [
    *["ace", "two", "three", "four", "five", "six", "seven"],
    *["eight", "nine", "ten", "jack", "queen", "king"],
]
OF = " of "
SEATS = ["South", "North"]
