### The guided first deal.

guide-title = Your first deal
guide-their-turn = Now { $opponent } picks up a card and discards one. In this deal it is going easy
    on you.
guide-opening = Your goal is to put your cards in { -melds } (melds). Three or four of a rank, like
    your 7s, are a set. Three or more in a row in one suit are a run. { CAP(-the-card($card)) }
    makes a run with your 3♠ and 4♠: press Take.

guide-each-turn = Each turn you pick up one card, then discard one. Take the { -upcard } if it makes
    { -a-meld }. If not, try your luck with the { -stock }.
guide-no-fit = The { -upcard } makes no { -meld } for you.
guide-draw = Press Draw.
guide-take = { CAP(-the-card($card)) } fits your hand: press Take.

# $turns is how many the player has had.
guide-discard =
    { $turns ->
        [0] Cards in no { -meld } count against you: an ace 1, a picture card 10, the rest their
            number. These are your { -deadwood } (deadwood), and you want few.
        [1] Keep cards that are one short of { -a-meld }, and low cards, which cost little. High
            cards with no partner go first.
       *[other] Aim for 10 { -deadwood } or fewer.
    } Discard { -the-card($card) }.
guide-knock =
    With 10 or fewer { -deadwood } you may knock: that ends the deal, and the player with fewer
    { -deadwood } scores. { $gin ->
        [yes] No { -leftovers } at all is gin: press Gin.
       *[no] Press Knock.
    }
guide-knock-card = A knock comes with a last discard. Choose { -the-card($card) }: it leaves the
    fewest points.
guide-score =
    { $outcome ->
        [void] Only a knock ends a deal with a winner, so next time knock before the cards run out.
        [gin] Gin scores all of the other player's { -deadwood }, and a bonus.
        [undercut] A knock can backfire: if the other player has no more { -deadwood } than you,
            they score.
       *[knock] You score the gap between their { -deadwood } and yours.
    } Deals follow one another until someone has 100. That is the whole game!
