### Cards and players, by themselves.

# 8 of diamonds. It holds the figure on the card's face, so that voice control can say what it sees.
card-name = { -card-name($card) }
# eight of diamonds, for a screen reader.
card-spoken = { -card-spoken($card) }
card-suit = { -suit($card) }

## Players who have no name of their own, as they stand within a sentence.

player-you = you
player-opponent = your opponent
player-computer = the computer
player-friend = your friend
player-south = { -seat(0) }
player-north = { -seat(1) }
player-knocker = the knocker
player-defender = the defender
# A player's name as a label.
player-title = { CAP($player) }

## Dates

date-this-year = { $day } { -month($month) }
date-with-year = { $day } { -month($month) } { $year }
