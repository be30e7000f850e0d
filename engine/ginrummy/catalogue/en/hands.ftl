### Hands and piles: their captions, and how they are read aloud.

hand-set = set
hand-run = run
# A caption under a group that the defender has added cards to.
hand-meld-with-lay-offs =
    { $set ->
        [yes] set
       *[no] run
    } + { $count } { -laid-off }
hand-leftover-caption = { $deadwood } left
hand-deadwood = { -deadwood-count($deadwood) }
# The badge on the card that was just picked up. It has room for about four letters.
hand-new-badge = NEW
hand-stock = { CAP(-stock) }
hand-upcard = { CAP(-upcard) }

## What a screen reader says after a card's name.

hand-in-set = in a set
hand-in-run = in a run
hand-left-over = left over
hand-laid-off = laid off
hand-new = new
hand-marked = marked

## What the hotkeys read out.

hand-aloud-cards = { LIST($cards, each: "card-spoken", join: "commas") }
hand-aloud-meld =
    { $set ->
        [yes] A set: { hand-aloud-cards }.
       *[no] A run: { hand-aloud-cards }.
    }
hand-aloud-leftover = Left over: { hand-aloud-cards }.
hand-aloud-deadwood = { -deadwood-count($deadwood) }.
hand-aloud-upcard = The { -upcard } is { -the-card($card) }.
hand-aloud-no-upcard = No card is face up.
hand-aloud-stock = { -card-count($count) } in the { -stock }.
