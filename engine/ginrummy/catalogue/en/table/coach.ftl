### The coach's panel: its headings, the rules in brief, the card tracker and progress.

panel-coach = Coach
panel-new-tip = New tip
panel-hint = Hint
panel-thinking = Thinking…
panel-why = Why?
panel-happened = What just happened
panel-no-tips-yet = Tips on your moves and { -possessive($opponent) } will appear here.
panel-earlier = Earlier in this deal
panel-fewer = Fewer
panel-lesson-on = Lesson: { $idea }
panel-goal =
    Put your cards in { -melds }. { $limit ->
        [0] Only gin, with nothing left over, ends this deal.
       *[other] With { $limit } or fewer points left over you can knock to end the deal.
    } { $stakes ->
        [1] First to a score of { $target } wins.
       *[other] The first { -upcard } was a spade, so this deal scores double. First to a score of
            { $target } wins.
    }

## The rules in brief. What stands between asterisks is shown in bold.

panel-how = How Gin Rummy works
panel-how-melds = A *{ -meld }* (meld) is a set of three or four cards of one rank, or a run of
    three or more in a row in one suit. Aces are low.
panel-how-turn = Each turn, take the { -upcard } (upcard) or the top of the { -stock } (stock). Then
    discard one card.
panel-how-deadwood = Cards in no { -meld } are your *{ -deadwood }* (deadwood): an ace 1, a jack,
    queen or king 10, the others their number.
panel-how-knock =
    With { $limit } or fewer, you may *knock* as you discard. Your opponent { -lays-off } what fits
    to your { -melds } (lays off), and you score the gap between your { -deadwood }. If theirs are
    { $tie_undercuts ->
        [yes] no higher
       *[no] lower
    }, they *undercut* you and score the gap{ -plus-bonus($bonus) }.
panel-how-gin = Nothing left over is *gin*: you score your opponent's
    { -deadwood }{ -plus-bonus($bonus) }.
panel-how-big-gin = All 11 cards in { -melds } is *Big Gin*: their points{ -plus-bonus($bonus) }.
panel-how-spades = A deal scores double when its first { -upcard } is a spade.
panel-full-rules = Read the full rules
-plus-bonus =
    { $value ->
        [0] { "" }
       *[other] { " " }plus { $value }
    }

## Comparing moves

panel-compare = Compare moves
panel-move =
    { $kind ->
        [pass] Pass
        [draw] Draw
        [take] Take { CARD($card) }
       *[discard] Discard { CARD($card) }
        [knock] Knock with { CARD($card) }
        [big-gin] Big Gin
    }
panel-the-hint = (the hint)
panel-close-call = (a close call)
panel-about-values = Each number is what you can expect from this deal, on average, after that move.
    In a close call, the coach cannot be sure that the move is worse than the best.

## The card tracker

tracker-title = Card tracker
tracker-yours = in your hand
tracker-gone = discarded
tracker-theirs = { $opponent } holds it
tracker-out = unseen, and makes { -a-meld } for you
tracker-unseen = unseen
tracker-odds = { $percent }% likely to be { -possessive($opponent) }
tracker-history = Moves so far
# One turn, or as much of it as has been played. To draw is to pass the face-up card, if it was on
# offer. $player is a label, as over a score.
tracker-turn =
    { $start ->
       *[draw] { $player } drew
        [pass] { $player } passed { CARD($upcard) }
        [take] { $player } took { CARD($upcard) }
    }{ $end ->
        [discard] , discarded { CARD($card) }
        [knock] , knocked with { CARD($card) }
       *[none] { "" }
    }
# The first turn of a player who was dealt 11 cards.
tracker-first-turn =
    { $end ->
       *[discard] { $player } discarded { CARD($card) }
        [knock] { $player } knocked with { CARD($card) }
        [big-gin] { $player } showed Big Gin
    }

## Progress

progress-title = Your progress
progress-this-visit = This visit
progress-all-time = All time
progress-deals = Deals played
progress-won = Won
progress-lost = Lost
progress-void = No winner
progress-abandoned = Abandoned
progress-knocks = Your knocks
progress-gins = Your gins
progress-undercuts-for = Undercuts you made
progress-undercuts-against = Undercuts against you
progress-games = Games played
progress-games-won = Games won
progress-hints = Hints
progress-lost-a-deal = Points lost to mistakes, a deal
progress-costliest = Your costliest habit: *{ LOWER($habit) }*.
progress-read = Read about it
progress-practise = Practise with puzzles
progress-history = Your past games and mistakes

## Resetting, deleting, exporting and importing progress

progress-reset = Reset
progress-export = Export
progress-import = Import
progress-delete = Delete
progress-ask-reset = Reset progress?
progress-reset-means = Every number in your progress goes back to 0, and your past games are
    deleted. Your game in play and your settings stay.
progress-was-reset = Your progress is back at 0.
progress-ask-forget = Stop keeping progress?
progress-ask-give-up = Delete what cannot be read?
progress-give-up-means = It cannot be brought back, so download a copy first if you may want it.
progress-tick-to-import = To import progress, first tick the box below.
progress-ask-import = Import progress
progress-file-holds = The file holds { -progress-deals($deals) }, and this browser
    { -progress-deals($here) }.
progress-add = Add to mine
progress-replace = Replace mine
progress-imported = Imported. This browser now holds { -progress-deals($deals) }.
progress-not-imported = The file could not be stored in this browser, so nothing was changed.
progress-cannot-import = Cannot import
-progress-deals =
    { $value ->
        [one] { $value } deal
       *[other] { $value } deals
    }
