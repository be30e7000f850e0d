### The narration's own sentences. The reasons for moves are the coach's. $player is whoever the step
### is about, and $opponent the other. The attributes are other wordings, used in turn.

## Each step's headline.
## @family headline-* ginrummy.narration.story:HEADLINES

headline-deal =
    { $player ->
        [you] You deal
       *[other] { CAP($player) } deals
    }
headline-pass =
    { $player ->
        [you] You pass
       *[other] { CAP($player) } passes
    }
headline-draw =
    { $player ->
        [you] You draw { -the-card($card) }
       *[other] { CAP($player) } draws { -the-card($card) }
    }
headline-draw-unseen =
    { $player ->
        [you] You draw a card
       *[other] { CAP($player) } draws a card
    }
headline-take =
    { $player ->
        [you] You take { -the-card($card) }
       *[other] { CAP($player) } takes { -the-card($card) }
    }
headline-discard =
    { $player ->
        [you] You discard { -the-card($card) }
       *[other] { CAP($player) } discards { -the-card($card) }
    }
headline-knock =
    { $player ->
        [you] You knock with { -the-card($card) }
       *[other] { CAP($player) } knocks with { -the-card($card) }
    }
headline-gin =
    { $player ->
        [you] You go gin, discarding { -the-card($card) }
       *[other] { CAP($player) } goes gin, discarding { -the-card($card) }
    }
headline-knock-unseen =
    { $player ->
        [you] You knock
       *[other] { CAP($player) } knocks
    }
headline-gin-unseen =
    { $player ->
        [you] You go gin
       *[other] { CAP($player) } goes gin
    }
headline-big-gin =
    { $player ->
        [you] You declare Big Gin
       *[other] { CAP($player) } declares Big Gin
    }
headline-reveal = { CAP(-possessive($player)) } hand is shown
headline-layoff =
    { $player ->
        [you] You { -lay-off } { -the-card($card) }
       *[other] { CAP($player) } { -lays-off } { -the-card($card) }
    }
headline-score-knock =
    { $player ->
        [you] You score { -points($points) }
       *[other] { CAP($player) } scores { -points($points) }
    }
headline-score-gin =
    { $player ->
        [you] Gin: you score { -points($points) }
       *[other] Gin: { $player } scores { -points($points) }
    }
headline-score-big-gin =
    { $player ->
        [you] Big Gin: you score { -points($points) }
       *[other] Big Gin: { $player } scores { -points($points) }
    }
headline-score-undercut =
    { $player ->
        [you] Undercut: you score { -points($points) }
       *[other] Undercut: { $player } scores { -points($points) }
    }
headline-void = No winner
headline-unfinished = The record stops here
headline-unknown = The result is not known

## The steps that a reader can jump to, where the headline will not do.

moment-deal = The deal
moment-first-meld = { CAP(-possessive($player)) } first { -meld }
moment-first-meld-taken =
    { $player ->
        [you] You take { -the-card($card) }: a first { -meld }
       *[other] { CAP($player) } takes { -the-card($card) }: a first { -meld }
    }
moment-knock =
    { $player ->
        [you] You knock
       *[other] { CAP($player) } knocks
    }
moment-gin =
    { $player ->
        [you] You go gin
       *[other] { CAP($player) } goes gin
    }
moment-score = The score
moment-unfinished = The last position

## A move, around its reason.

story-follows = The idea here is “{ $name }”.
story-breaks = This goes against “{ $name }”.
story-first-pass = Now { $opponent } may take it.
story-both-pass = After two passes it is not offered again, so { $opponent } must start from the
    { -stock }.
story-shown = The price is that { $opponent } saw it, and may now hold back { story-near-cards }.
    .second =
        { $opponent ->
            [you] Taking it gives something away: you know to be careful with { story-near-cards }.
           *[other] Taking it gives something away: { $opponent } knows to be careful with
                { story-near-cards }.
        }
    .third = { CAP($opponent) } can see this, and will think twice before discarding
        { story-near-cards }.
story-shown-plain =
    { $opponent ->
        [you] You know one of { -possessive($player) } cards now.
       *[other] { CAP($opponent) } knows one of { -possessive($player) } cards now.
    }
story-waits =
    { $player ->
        [you] A knock is allowed, but you play on.
       *[other] A knock is allowed, but { $player } plays on.
    }
story-slight = A close call: { -doing($better) } may be a little better.
    .second = It is a close call; the coach leans to { -doing($better) }.
story-knock-shows =
    { $player ->
        [you] You show { LIST($melds, each: "the-meld") }. That leaves { -the-cards($cards) }, for
            { -deadwood-count($left) }, and a knock needs { $limit } or less.
       *[other] { CAP($player) } shows { LIST($melds, each: "the-meld") }. That leaves
            { -the-cards($cards) }, for { -deadwood-count($left) }, and a knock needs { $limit } or
            less.
    }
story-straight-back = It goes straight back.
    .second = There is no reason to keep it.
    .third =
        { $player ->
            [you] You prefer the hand as it was.
           *[other] { CAP($player) } prefers the hand as it was.
        }
story-still-gin = It goes straight back, and the wait for gin goes on: { -any-of-the-cards($outs) }
    would do it.
    .second = The hand stays as it was, one card from gin.
    .third =
        { $player ->
            [you] You are still hoping for { -any-of-the-cards($outs) } to make gin.
           *[other] { CAP($player) } is still hoping for { -any-of-the-cards($outs) } to make gin.
        }
# What would go with the $card taken. $same_rank says whether another of its rank is still to be had,
# and $same_suit lists its neighbours.
story-near-cards =
    { $same_rank ->
        [yes]
            { $same_suit ->
                [0] another { -rank($card) }
               *[other] another { -rank($card) } or { story-near-in-suit }
            }
       *[no] { story-near-in-suit }
    }
story-near-in-suit =
    { $same_suit ->
        [1] { -any-of-the-cards($same_suit) }
        [2] { -any-of-the-cards($same_suit) }
       *[other]
            { SUIT($card) ->
                [C] a nearby club
                [D] a nearby diamond
                [H] a nearby heart
               *[S] a nearby spade
            }
    }

## The moves of a seat whose cards are not known.

unseen-pass =
    { $player ->
        [you] You leave { -the-card($card) } where it is.
       *[other] { CAP($player) } leaves { -the-card($card) } where it is.
    }
unseen-must-draw = After two passes, the turn starts from the { -stock }.
unseen-draw =
    { $player ->
        [you] You leave { -the-card($card) }, so it probably made no { -meld }.
       *[other] { CAP($player) } leaves { -the-card($card) }, so it probably made no { -meld }.
    }
    .second = { CAP(-the-card($card)) } is left lying, and { $opponent } cannot see the new card.
unseen-take =
    { $player ->
        [you] You want it, { $why }.
       *[other] { CAP($player) } wants it, { $why }.
    }
unseen-take-last = The last discard may be taken only to knock.
unseen-discard = It is now on offer to { $opponent }.
    .second = It goes face up on the discard pile.
unseen-discard-taken = That is a card that { $player } took earlier.
unseen-knock = That ends the deal.
unseen-big-gin = All eleven cards are in { -melds }, and that ends the deal.
unseen-knock-shows =
    { $player ->
        [you] You show { LIST($melds, each: "the-meld") }.
       *[other] { CAP($player) } shows { LIST($melds, each: "the-meld") }.
    }

## The two ends of a deal.

story-dealt-unseen = { CAP(-possessive($player)) } cards are not known.
story-unknown = The record does not give { -possessive($player) } hand, so the deal cannot be
    scored.
story-dealt =
    { $player ->
        [you]
            { $melds ->
                [one] You start with { LIST($melds, each: "the-meld") }, and
                    { -deadwood-count($left) } (deadwood) outside that { -meld }.
               *[other] You start with { LIST($melds, each: "the-meld") }, and
                    { -deadwood-count($left) } (deadwood) outside those { -melds }.
            }
       *[other]
            { $melds ->
                [one] { CAP($player) } starts with { LIST($melds, each: "the-meld") }, and
                    { -deadwood-count($left) } (deadwood) outside that { -meld }.
               *[other] { CAP($player) } starts with { LIST($melds, each: "the-meld") }, and
                    { -deadwood-count($left) } (deadwood) outside those { -melds }.
            }
    }
story-dealt-bare =
    { $player ->
        [you] You start with no { -meld } (meld), so every card counts: { -deadwood-count($left) }
            (deadwood).
       *[other] { CAP($player) } starts with no { -meld } (meld), so every card counts:
            { -deadwood-count($left) } (deadwood).
    }
story-dealt-too =
    { $player ->
        [you] You have { LIST($melds, each: "the-meld") }, and { -deadwood-count($left) }.
       *[other] { CAP($player) } has { LIST($melds, each: "the-meld") }, and
            { -deadwood-count($left) }.
    }
story-dealt-bare-too =
    { $player ->
        [you] You have no { -meld } yet, and { -deadwood-count($left) }.
       *[other] { CAP($player) } has no { -meld } yet, and { -deadwood-count($left) }.
    }
story-turned-up =
    { $player ->
        [you] { CAP(-the-card($card)) } is turned face up, and you have the first chance to take it.
       *[other] { CAP(-the-card($card)) } is turned face up, and { $player } has the first chance to
            take it.
    }
story-eleven =
    { $player ->
        [you] No card is turned up: you have eleven, and must start by discarding.
       *[other] No card is turned up: { $player } has eleven, and must start by discarding.
    }
story-oklahoma = That card sets the limit: a knock needs { -deadwood-count($limit) } or less in this
    deal.
story-limit = Under these rules a knock needs { -deadwood-count($limit) } or less.
story-gin-only = Only gin can win this deal.
story-doubled = The first { -upcard } is a spade, so the deal scores double.
story-big-gin-rule =
    { $bonus ->
        [0] All eleven cards in { -melds } is Big Gin.
       *[other] All eleven cards in { -melds } is Big Gin, which earns { -bonus($bonus) }.
    }
story-standing = The score is { $mine } for { $player } and { $theirs } for { $opponent }, in a game
    to { $target }.
story-next-opening =
    { $player ->
        [you] You are next, and may take the { -upcard } or pass.
       *[other] { CAP($player) } is next, and may take the { -upcard } or pass.
    }
story-next-draw =
    { $player ->
        [you] You are next, and must pick up a card.
       *[other] { CAP($player) } is next, and must pick up a card.
    }
story-next-discard =
    { $player ->
        [you] You hold eleven cards, and must let one go.
       *[other] { CAP($player) } holds eleven cards, and must let one go.
    }
story-next-last-chance = { CAP($player) } may take the last discard, but only to knock.
story-next-knock = { CAP($player) } took the last discard, and must knock.
story-void-passed =
    { $player ->
        [you] The { -stock } is used up, and the last discard was not taken. The deal is void: no
            one scores, and you deal again.
       *[other] The { -stock } is used up, and the last discard was not taken. The deal is void: no
            one scores, and { $player } deals again.
    }
story-void-stock =
    { $player ->
        [you] The turn ended with only two cards in the { -stock }, and nobody knocked. The deal is
            void: no one scores, and you deal again.
       *[other] The turn ended with only two cards in the { -stock }, and nobody knocked. The deal
            is void: no one scores, and { $player } deals again.
    }
story-void-idle =
    { $player ->
        [you] Nobody has touched the { -stock } for { $turns } turns. The deal is void: no one
            scores, and you deal again.
       *[other] Nobody has touched the { -stock } for { $turns } turns. The deal is void: no one
            scores, and { $player } deals again.
    }
story-reveal =
    { $player ->
        [you] You have { LIST($melds, each: "the-meld") }, and { -deadwood-count($left) }.
       *[other] { CAP($player) } has { LIST($melds, each: "the-meld") }, and
            { -deadwood-count($left) }.
    }
story-reveal-bare =
    { $player ->
        [you] You have no { -meld } at all, so every card counts: { -deadwood-count($left) }.
       *[other] { CAP($player) } has no { -meld } at all, so every card counts:
            { -deadwood-count($left) }.
    }
story-reveal-all =
    { $player ->
        [you] You have every card in { -a-meld }: { LIST($melds, each: "the-meld") }.
       *[other] { CAP($player) } has every card in { -a-meld }: { LIST($melds, each: "the-meld") }.
    }
story-layoffs =
    { $count ->
        [one] But first { $player } may { -lay-off } cards to { -possessive($opponent) } { -melds }
            (lay off), and { -in-words($count) } fits.
       *[other] But first { $player } may { -lay-off } cards to { -possessive($opponent) }
            { -melds } (lay off), and { -in-words($count) } fit.
    }
story-no-layoffs = There is nothing to gain by { -laying-off } cards to { -possessive($opponent) }
    { -melds } (laying off).
story-no-layoffs-gin = After gin, no cards may be { -laid-off } to { -possessive($opponent) }
    { -melds }.
story-joins = { CAP(-the-card($card)) } fits on { -the-meld($meld) }.
story-chains = The run is now longer, so { -the-card($card) } fits on { -the-meld($meld) } as well.
story-saved =
    { $value ->
        [one] Its { -points($value) } no longer counts against { $player }.
       *[other] Its { -points($value) } no longer count against { $player }.
    }
story-spared = It comes from { -the-meld($meld) }, which can spare it.
story-broken = That breaks up { -the-meld($meld) } in { -possessive($player) } own hand, and is
    worth it.
story-after-layoffs =
    { $player ->
        [you] You are down from { -deadwood-count($was) } to { $left }.
       *[other] { CAP($player) } is down from { -deadwood-count($was) } to { $left }.
    }
story-sum-knock =
    { $player ->
        [you]
            { $opponent ->
                [you] You have { -deadwood-count($defender) } and you have { $knocker }. The knocker
                    scores the difference: { $defender } − { $knocker } = { $total }.
               *[other] { CAP($opponent) } has { -deadwood-count($defender) } and you have
                    { $knocker }. The knocker scores the difference: { $defender } − { $knocker } =
                    { $total }.
            }
       *[other]
            { $opponent ->
                [you] You have { -deadwood-count($defender) } and { $player } has { $knocker }. The
                    knocker scores the difference: { $defender } − { $knocker } = { $total }.
               *[other] { CAP($opponent) } has { -deadwood-count($defender) } and { $player } has
                    { $knocker }. The knocker scores the difference: { $defender } − { $knocker } =
                    { $total }.
            }
    }
story-sum-gin =
    { $bonus ->
        [0] Gin earns { -possessive($opponent) } { -deadwood-count($defender) }.
       *[other] Gin earns { -bonus($bonus) } plus { -possessive($opponent) }
            { -deadwood-count($defender) }: { $bonus } + { $defender } = { $total }.
    }
story-sum-big-gin =
    { $bonus ->
        [0] Big Gin earns { -possessive($opponent) } { -deadwood-count($defender) }.
       *[other] Big Gin earns { -bonus($bonus) } plus { -possessive($opponent) }
            { -deadwood-count($defender) }: { $bonus } + { $defender } = { $total }.
    }
story-sum-undercut =
    { $player ->
        [you]
            { $bonus ->
                [0] { CAP($opponent) } knocked with { -deadwood-count($knocker) }, but you have
                    { $defender }. That is an undercut, worth the difference.
               *[other] { CAP($opponent) } knocked with { -deadwood-count($knocker) }, but you have
                    { $defender }. That is an undercut, worth the difference and { -bonus($bonus) }:
                    { $difference } + { $bonus } = { $total }.
            }
       *[other]
            { $bonus ->
                [0] { CAP($opponent) } knocked with { -deadwood-count($knocker) }, but { $player }
                    has { $defender }. That is an undercut, worth the difference.
               *[other] { CAP($opponent) } knocked with { -deadwood-count($knocker) }, but
                    { $player } has { $defender }. That is an undercut, worth the difference and
                    { -bonus($bonus) }: { $difference } + { $bonus } = { $total }.
            }
    }
story-sum-tie =
    { $player ->
        [you]
            { $bonus ->
                [0] Both have { -deadwood-count($knocker) }, and a tie goes against the knocker. It
                    counts as an undercut.
               *[other] Both have { -deadwood-count($knocker) }, and a tie goes against the knocker.
                    It counts as an undercut, so you get { -bonus($bonus) }.
            }
       *[other]
            { $bonus ->
                [0] Both have { -deadwood-count($knocker) }, and a tie goes against the knocker. It
                    counts as an undercut.
               *[other] Both have { -deadwood-count($knocker) }, and a tie goes against the knocker.
                    It counts as an undercut, so { $player } gets { -bonus($bonus) }.
            }
    }
story-sum-level = Both have { -deadwood-count($knocker) }. Under these rules a tie is no undercut,
    and scores 0.
story-sum-doubled = The first { -upcard } was a spade, which doubles that to { $points }.
story-game-won = That takes { $player } to { $mine }, and wins the game.
story-game-on = The score is now { $mine } for { $player } and { $theirs } for { $opponent }.
