### The game's terms, in plain words. Every sentence takes them from here, so another vocabulary is
### another copy of this file. A form with "a" has a term of its own, since it may become "an".

-meld = group
-a-meld = a group
-melds = groups
# The verb.
-to-meld = group
-deadwood = leftover points
# 3 leftover points
-deadwood-count =
    { $value ->
        [one] { $value } leftover point
       *[other] { $value } leftover points
    }
# As in "a leftover card".
-leftover = leftover
-leftovers = leftovers
-stock = draw pile
-upcard = face-up card
-upcards = face-up cards
# Adding cards to the knocker's groups.
-lay-off = add
-lays-off = adds
-laid-off = added
-laying-off = adding
