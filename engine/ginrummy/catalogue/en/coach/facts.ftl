### A clause for each kind of fact. Each must read well after an order ("Discard the 9♣: …"), after a
### cost in the past tense, and as a sentence by itself.
###
### Besides its own cards and numbers, each has $player, $opponent and $past. The attributes are
### other wordings, used in turn.

# The fact's $card. $named says that the sentence has just named it.
it =
    { $named ->
        [yes] it
       *[no] { -the-card($card) }
    }
its =
    { $named ->
        [yes] its
       *[no] { -the-card($card) }'s
    }
# A chance, as a band and as one in so many $times.
how-often =
    { $band ->
        [seldom] less than 1 time in 20
        [sometimes] about 1 time in { $times }
        [half] about half the time
        [often] about 2 times in 3
       *[mostly] most of the time
    }

## What a card does for the hand.

fact-in-meld =
    { $past ->
        [yes] { it } was part of { -the-meld($meld) }
       *[no] { it } is part of { -the-meld($meld) }
    }
    .second =
        { $past ->
            [yes] { it } belonged to { -the-meld($meld) }
           *[no] { it } belongs to { -the-meld($meld) }
        }
fact-spare =
    { $past ->
        [yes] { -the-meld($meld) } was still { -a-meld } without { it }
       *[no] { -the-meld($meld) } is still { -a-meld } without { it }
    }
    .second =
        { $past ->
            [yes] { -the-meld($meld) } could spare { it }
           *[no] { -the-meld($meld) } can spare { it }
        }
fact-breaks-for =
    { $past ->
        [yes] giving up { it } broke { -the-meld($meld) }, but kept { -possessive($player) } other
            chances
       *[no] giving up { it } breaks { -the-meld($meld) }, but keeps { -possessive($player) } other
            chances
    }
    .second =
        { $past ->
            [yes] { it } came out of { -the-meld($meld) }, so that the { -leftover } cards could
                stay
           *[no] { it } comes out of { -the-meld($meld) }, so that the { -leftover } cards can stay
        }
fact-stray =
    { $past ->
        [yes] { it } paired with none of { -possessive($player) } { -leftover } cards
       *[no] { it } pairs with none of { -possessive($player) } { -leftover } cards
    }
    .second =
        { $past ->
            [yes] { it } had no partner among { -possessive($player) } { -leftover } cards
           *[no] { it } has no partner among { -possessive($player) } { -leftover } cards
        }
fact-top-stray =
    { $past ->
        [yes] of { -possessive($player) } { -leftover } cards with no partner, { it } was the
            highest
       *[no] of { -possessive($player) } { -leftover } cards with no partner, { it } is the highest
    }
    .second =
        { $past ->
            [yes] { it } was a stray, and counted { -points($value) } against { $player }
           *[no] { it } is a stray, and counts { -points($value) } against { $player }
        }
    .third =
        { $past ->
            [yes] { it } was { -possessive($player) } highest stray, at { -points($value) }
           *[no] { it } is { -possessive($player) } highest stray, at { -points($value) }
        }
    .fourth =
        { $past ->
            [yes] no { -leftover } card paired with { it }, and no stray was higher
           *[no] no { -leftover } card pairs with { it }, and no stray is higher
        }
fact-just-taken =
    { $past ->
        [yes] { it } was just taken, so it could not be discarded this turn
       *[no] { it } was just taken, so it cannot be discarded this turn
    }
fact-top-leftover =
    { $past ->
        [yes] { $player } had no strays, and { it } was { -possessive($player) } highest
            { -leftover } card
       *[no]
            { $player ->
                [you] you have no strays, and { it } is your highest { -leftover } card
               *[other] { $player } has no strays, and { it } is { -possessive($player) } highest
                    { -leftover } card
            }
    }
    .second =
        { $past ->
            [yes] { -possessive($player) } { -leftover } cards were all paired or low, and { it }
                was the highest
           *[no] { -possessive($player) } { -leftover } cards are all paired or low, and { it } is
                the highest
        }
fact-dead =
    { $past ->
        [yes]
            { $gone ->
                [one] { its } pair with { -the-cards($partners) } was dead, now that
                    { -the-cards($gone) } has gone
               *[other] { its } pair with { -the-cards($partners) } was dead, now that
                    { -the-cards($gone) } have gone
            }
       *[no]
            { $gone ->
                [one] { its } pair with { -the-cards($partners) } is dead, now that
                    { -the-cards($gone) } has gone
               *[other] { its } pair with { -the-cards($partners) } is dead, now that
                    { -the-cards($gone) } have gone
            }
    }
    .second =
        { $past ->
            [yes] with { -the-cards($gone) } gone, { it } could no longer make { -a-meld } with
                { -the-cards($partners) }
           *[no] with { -the-cards($gone) } gone, { it } can no longer make { -a-meld } with
                { -the-cards($partners) }
        }
fact-tied-up =
    { $past ->
        [yes] { its } pair with { -the-cards($partners) } needed { -any-of-the-cards($held) },
            already in another { -meld }
       *[no] { its } pair with { -the-cards($partners) } needs { -any-of-the-cards($held) }, already
            in another { -meld }
    }
    .second =
        { $past ->
            [yes] { it } went with { -the-cards($partners) }, but another { -meld } was using
                { -the-cards($held) }
           *[no] { it } goes with { -the-cards($partners) }, but another { -meld } is using
                { -the-cards($held) }
        }
fact-paired =
    { $past ->
        [yes] { it } was in a live pair with { -the-cards($partners) }
       *[no] { it } is in a live pair with { -the-cards($partners) }
    }
    .second =
        { $past ->
            [yes] { it } paired with { -any-of-the-cards($partners) }, and a third card could still
                come
           *[no] { it } pairs with { -any-of-the-cards($partners) }, and a third card can still come
        }
fact-waits = { -any-of-the-cards($outs) } would put { it } in { -a-meld }
    .second =
        { $past ->
            [yes] { it } needed just { -any-of-the-cards($outs) } to make { -a-meld }
           *[no] { it } needs just { -any-of-the-cards($outs) } to make { -a-meld }
        }
fact-waits-many = any of { -in-words($outs) } cards would put { it } in { -a-meld }
    .second =
        { $past ->
            [yes] { it } had { -in-words($outs) } ways into { -a-meld }
           *[no] { it } has { -in-words($outs) } ways into { -a-meld }
        }
fact-thin = only { -any-of-the-cards($outs) } would put { it } in { -a-meld }
    .second =
        { $past ->
            [yes] { it } had just { -ways($outs) } into { -a-meld }, { -any-of-the-cards($outs) }
           *[no] { it } has just { -ways($outs) } into { -a-meld }, { -any-of-the-cards($outs) }
        }
fact-blocked =
    { $past ->
        [yes] { it } needed { -any-of-the-cards($outs) }, which { $opponent } may well have held
       *[no] { it } needs { -any-of-the-cards($outs) }, which { $opponent } may well hold
    }
    .second =
        { $past ->
            [yes] { $opponent } may well have held { -any-of-the-cards($outs) }, which { it } needed
           *[no] { $opponent } may well hold { -any-of-the-cards($outs) }, which { it } needs
        }
fact-fewer-mates =
    { $past ->
        [yes] fewer unseen cards paired with { it } than with { -the-card($other) }
       *[no] fewer unseen cards pair with { it } than with { -the-card($other) }
    }
    .second =
        { $past ->
            [yes] { it } had fewer partners still to come than { -the-card($other) }
           *[no] { it } has fewer partners still to come than { -the-card($other) }
        }
fact-more-mates = { -in-words($mates) } unseen cards would pair with { it }, and
    { -only($other_mates) } with { -the-card($other) }
    .second =
        { $past ->
            [yes] { it } had more partners still to come than { -the-card($other) }
           *[no] { it } has more partners still to come than { -the-card($other) }
        }

## Leftover points.

fact-highest =
    { $past ->
        [yes] { it } counted { -points($value) }, and no { -leftover } card counted more
       *[no] { it } counts { -points($value) }, and no { -leftover } card counts more
    }
    .second =
        { $past ->
            [yes] { it } was { -points($value) } against { $player }, as much as any { -leftover }
                card
           *[no] { it } is { -points($value) } against { $player }, as much as any { -leftover }
                card
        }
fact-cheaper =
    { $past ->
        [yes] { it } counted { -points($value) }, and { -the-card($other) } counted { $other_value }
       *[no] { it } counts { -points($value) }, and { -the-card($other) } counts { $other_value }
    }
    .second =
        { $past ->
            [yes] { it } was cheaper to hold than { -the-card($other) }, { -points($value) } against
                { $other_value }
           *[no] { it } is cheaper to hold than { -the-card($other) }, { -points($value) } against
                { $other_value }
        }
fact-leaves =
    { $past ->
        [yes] without { it } { $player } had { -deadwood-count($left) }
       *[no]
            { $player ->
                [you] without { it } you have { -deadwood-count($left) }
               *[other] without { it } { $player } has { -deadwood-count($left) }
            }
    }
    .second =
        { $past ->
            [yes] letting { it } go left { -deadwood-count($left) }
           *[no] letting { it } go leaves { -deadwood-count($left) }
        }
fact-sheds =
    { $past ->
        [yes] without { it } { $player } had { -deadwood-count($left) }; without
            { -the-card($other) }, { $other_left }
       *[no]
            { $player ->
                [you] without { it } you have { -deadwood-count($left) }; without
                    { -the-card($other) }, { $other_left }
               *[other] without { it } { $player } has { -deadwood-count($left) }; without
                    { -the-card($other) }, { $other_left }
            }
    }
    .second =
        { $past ->
            [yes] letting { it } go left { -deadwood-count($left) }, against { $other_left } for
                { -the-card($other) }
           *[no] letting { it } go leaves { -deadwood-count($left) }, against { $other_left } for
                { -the-card($other) }
        }
fact-keeps-more =
    { $past ->
        [yes] without { it } { $player } had { -deadwood-count($left) }; without
            { -the-card($other) }, { $other_left }
       *[no]
            { $player ->
                [you] without { it } you have { -deadwood-count($left) }; without
                    { -the-card($other) }, { $other_left }
               *[other] without { it } { $player } has { -deadwood-count($left) }; without
                    { -the-card($other) }, { $other_left }
            }
    }
    .second =
        { $past ->
            [yes] letting { it } go left { -deadwood-count($left) }, against { $other_left } for
                { -the-card($other) }
           *[no] letting { it } go leaves { -deadwood-count($left) }, against { $other_left } for
                { -the-card($other) }
        }
fact-outlook =
    { $past ->
        [yes] without { it } { $player } had { -deadwood-count($left) }, and
            { -any-of-the-cards($outs) } would fit { -a-meld }
       *[no]
            { $player ->
                [you] without { it } you have { -deadwood-count($left) }, and
                    { -any-of-the-cards($outs) } would fit { -a-meld }
               *[other] without { it } { $player } has { -deadwood-count($left) }, and
                    { -any-of-the-cards($outs) } would fit { -a-meld }
            }
    }
    .second =
        { $past ->
            [yes] letting { it } go left { -deadwood-count($left) }, with
                { -any-of-the-cards($outs) } to hope for
           *[no] letting { it } go leaves { -deadwood-count($left) }, with
                { -any-of-the-cards($outs) } to hope for
        }
fact-outlook-many =
    { $past ->
        [yes] without { it } { $player } had { -deadwood-count($left) }, and { -in-words($outs) }
            unseen cards would fit { -a-meld }
       *[no]
            { $player ->
                [you] without { it } you have { -deadwood-count($left) }, and { -in-words($outs) }
                    unseen cards would fit { -a-meld }
               *[other] without { it } { $player } has { -deadwood-count($left) }, and
                    { -in-words($outs) } unseen cards would fit { -a-meld }
            }
    }
    .second =
        { $past ->
            [yes] letting { it } go left { -deadwood-count($left) }, with { -in-words($outs) }
                useful cards to hope for
           *[no] letting { it } go leaves { -deadwood-count($left) }, with { -in-words($outs) }
                useful cards to hope for
        }
fact-outlook-none =
    { $past ->
        [yes] without { it } { $player } had { -deadwood-count($left) }, and no one card would fit
            { -a-meld } yet
       *[no]
            { $player ->
                [you] without { it } you have { -deadwood-count($left) }, and no one card would fit
                    { -a-meld } yet
               *[other] without { it } { $player } has { -deadwood-count($left) }, and no one card
                    would fit { -a-meld } yet
            }
    }
    .second =
        { $past ->
            [yes] letting { it } go left { -deadwood-count($left) }, with no { -meld } one card away
           *[no] letting { it } go leaves { -deadwood-count($left) }, with no { -meld } one card
                away
        }

## Gin.

fact-gin-outs = with { it } gone, { -any-of-the-cards($outs) } would give { $player } gin
    .second =
        { $past ->
            [yes] once { it } went, { $player } needed only { -any-of-the-cards($outs) } for gin
           *[no]
                { $player ->
                    [you] once { it } goes, you need only { -any-of-the-cards($outs) } for gin
                   *[other] once { it } goes, { $player } needs only { -any-of-the-cards($outs) }
                        for gin
                }
        }
fact-gin-outs-many = with { it } gone, any of { -in-words($outs) } cards would give { $player } gin
    .second =
        { $past ->
            [yes] letting { it } go left { -in-words($outs) } ways to gin
           *[no] letting { it } go leaves { -in-words($outs) } ways to gin
        }
fact-for-gin =
    { $past ->
        [yes] with { it } { $player } had { -ways($outs) } to gin, and without it { -only($fewer) }
       *[no]
            { $player ->
                [you] with { it } you have { -ways($outs) } to gin, and without it { -only($fewer) }
               *[other] with { it } { $player } has { -ways($outs) } to gin, and without it
                    { -only($fewer) }
            }
    }
    .second =
        { $past ->
            [yes] keeping { it } left { -ways($outs) } to gin, against { -none-or($fewer) }
           *[no] keeping { it } leaves { -ways($outs) } to gin, against { -none-or($fewer) }
        }
fact-holds-gin =
    { $past ->
        [yes] { -possessive($player) } ten cards already made gin
       *[no] { -possessive($player) } ten cards already make gin
    }
    .second =
        { $past ->
            [yes] { $player } had gin already
           *[no]
                { $player ->
                    [you] you have gin already
                   *[other] { $player } has gin already
                }
        }
fact-keeps-gin =
    { $past ->
        [yes] without { it }, { -possessive($player) } ten cards already made gin
       *[no] without { it }, { -possessive($player) } ten cards already make gin
    }
    .second =
        { $past ->
            [yes] the other ten cards were already gin
           *[no] the other ten cards are already gin
        }

## What a discard may do for the opponent.

fact-feeds-surely =
    { $past ->
        [yes] { $opponent } had taken { -the-cards($took) }, so { it } was sure to fit
       *[no] { $opponent } took { -the-cards($took) }, so { it } is sure to fit
    }
    .second =
        { $past ->
            [yes] { it } made { -a-meld } with { -the-cards($took) }, which { $opponent } held
           *[no]
                { $opponent ->
                    [you] { it } makes { -a-meld } with { -the-cards($took) }, which you hold
                   *[other] { it } makes { -a-meld } with { -the-cards($took) }, which { $opponent }
                        holds
                }
        }
fact-feeds =
    { $past ->
        [yes] { it } was close to { -the-cards($took) }, which { $opponent } had taken
       *[no] { it } is close to { -the-cards($took) }, which { $opponent } took
    }
    .second =
        { $past ->
            [yes] { $opponent } had taken { -the-cards($took) }, and { it } might fit the same
                { -meld }
           *[no] { $opponent } took { -the-cards($took) }, and { it } may fit the same { -meld }
        }
fact-open =
    { $past ->
        [yes] { it } was more likely than { -the-card($other) } to make { -a-meld } for
            { $opponent }
       *[no] { it } is more likely than { -the-card($other) } to make { -a-meld } for { $opponent }
    }
    .second =
        { $past ->
            [yes] { it } was more likely than { -the-card($other) } to fit
                { -possessive($opponent) } hand
           *[no] { it } is more likely than { -the-card($other) } to fit { -possessive($opponent) }
                hand
        }
fact-more-ways = { $opponent } could use { it } in { -ways($ways) }, and { -the-card($other) } in
    { -only($other_ways) }
    .second = { it } could fit { -possessive($opponent) } hand in { -ways($ways) }, and
        { -the-card($other) } in { -only($other_ways) }
fact-safe-dead =
    { $past ->
        [yes] the cards already seen showed that { it } could not make { -a-meld } for { $opponent }
       *[no] the cards already seen show that { it } cannot make { -a-meld } for { $opponent }
    }
    .second =
        { $past ->
            [yes] { it } was safe, as no two cards that { $opponent } could hold went with it
           *[no] { it } is safe, as no two cards that { $opponent } could hold go with it
        }
fact-safe-thrown =
    { $past ->
        [yes] { it } was fairly safe, since { $opponent } had thrown away { -the-cards($shown) }
       *[no] { it } is fairly safe, since { $opponent } threw away { -the-cards($shown) }
    }
    .second =
        { $past ->
            [yes] { it } looked safe now that { $opponent } had let { -the-cards($shown) } go
           *[no]
                { $opponent ->
                    [you] { it } looks safe now that you have let { -the-cards($shown) } go
                   *[other] { it } looks safe now that { $opponent } has let { -the-cards($shown) }
                        go
                }
        }
fact-safe-passed =
    { $past ->
        [yes] { it } was fairly safe, since { $opponent } had passed up { -the-cards($shown) }
       *[no] { it } is fairly safe, since { $opponent } passed up { -the-cards($shown) }
    }
    .second =
        { $past ->
            [yes] { it } looked safe, as { $opponent } did not want { -any-of-the-cards($shown) }
           *[no] { it } looks safe, as { $opponent } did not want { -any-of-the-cards($shown) }
        }
fact-safe-few =
    { $past ->
        [yes] { it } was fairly safe, since { $opponent } could use it only with both
            { -the-cards($pair) }
       *[no] { it } is fairly safe, since { $opponent } could use it only with both
            { -the-cards($pair) }
    }
    .second = { $opponent } would need both { -the-cards($pair) } to use { it }
fact-avoids =
    { $past ->
        [yes] { it } was safer than { -the-card($other) }, which could go with { -the-cards($took) }
            that { $opponent } had taken
       *[no] { it } is safer than { -the-card($other) }, which could go with { -the-cards($took) }
            that { $opponent } took
    }
    .second =
        { $past ->
            [yes] { it } was safer than { -the-card($other) }, since { $opponent } had taken
                { -the-cards($took) }
           *[no] { it } is safer than { -the-card($other) }, since { $opponent } took
                { -the-cards($took) }
        }
fact-clear-of =
    { $past ->
        [yes] { it } counted about as much as { -the-card($other) }, which was close to
            { -the-cards($took) } that { $opponent } had taken
       *[no] { it } counts about as much as { -the-card($other) }, which is close to
            { -the-cards($took) } that { $opponent } took
    }
    .second =
        { $past ->
            [yes] { it } was about as high as { -the-card($other) }, and not close to
                { -any-of-the-cards($took) } that { $opponent } had taken
           *[no] { it } is about as high as { -the-card($other) }, and not close to
                { -any-of-the-cards($took) } that { $opponent } took
        }
fact-safer =
    { $past ->
        [yes] { it } was less likely than { -the-card($other) } to help { $opponent }
       *[no] { it } is less likely than { -the-card($other) } to help { $opponent }
    }
    .second =
        { $past ->
            [yes] { it } was less likely than { -the-card($other) } to fit
                { -possessive($opponent) } hand
           *[no] { it } is less likely than { -the-card($other) } to fit { -possessive($opponent) }
                hand
        }
fact-fewer-ways = { $opponent } could use { it } in only { -ways($ways) }, and { -the-card($other) }
    in { -in-words($other_ways) }
    .second = { it } could fit { -possessive($opponent) } hand in only { -ways($ways) }, and
        { -the-card($other) } in { -in-words($other_ways) }
fact-last-discard =
    { $past ->
        [yes] this was the last turn, so any discard ended the deal with no score
       *[no] this is the last turn, so any discard ends the deal with no score
    }
fact-last-offer =
    { $past ->
        [yes] this was the last discard, and { $opponent } could take it only to knock
       *[no] this is the last discard, and { $opponent } can take it only to knock
    }

## What the opponent's take shows.

fact-wants-set-or-run = perhaps for a set of { -ranks($card) } or a run in { -suit($card) }
    .second = which points to { -ranks($card) } or nearby { -suit($card) }
fact-wants-set = probably for a set of { -ranks($card) }
    .second = which points to { -ranks($card) }
fact-wants-run = probably for a run in { -suit($card) }
    .second = which points to nearby { -suit($card) }
fact-wants-nothing = though it can make no { -meld } yet
    .second = though no { -meld } is possible with it yet
fact-close-to-take = { -possessive($player) } { LIST(SORTED($risky), each: "card") } could fit the
    same { -meld }
    .second =
        { $risky ->
            [one] { -possessive($player) } { LIST(SORTED($risky), each: "card") } is close to it
           *[other] { -possessive($player) } { LIST(SORTED($risky), each: "card") } are close to it
        }

## The face-up card.

fact-take-gin =
    { $past ->
        [yes] { it } would have given { $player } gin
       *[no] { it } gives { $player } gin
    }
    .second =
        { $past ->
            [yes] { it } would have made gin
           *[no] { it } makes gin
        }
fact-take-wins =
    { $past ->
        [yes] with { it } { $player } could have knocked and won the game, whatever { $opponent }
            held
       *[no]
            { $opponent ->
                [you] with { it } { $player } can knock and win the game, whatever you hold
               *[other] with { it } { $player } can knock and win the game, whatever { $opponent }
                    holds
            }
    }
fact-makes =
    { $past ->
        [yes] { it } would have completed { -the-meld($meld) }
       *[no] { it } completes { -the-meld($meld) }
    }
    .second =
        { $past ->
            [yes] { it } would have made { -the-meld($meld) }
           *[no] { it } makes { -the-meld($meld) }
        }
fact-lengthens =
    { $past ->
        [yes] { it } would have joined { -the-meld($meld) }
       *[no] { it } joins { -the-meld($meld) }
    }
    .second =
        { $past ->
            [yes] { it } would have lengthened { -the-meld($meld) }
           *[no] { it } lengthens { -the-meld($meld) }
        }
fact-falls =
    { $past ->
        [yes] { -possessive($player) } { -deadwood } could have dropped from { $was } to { $left }
       *[no] { -possessive($player) } { -deadwood } can drop from { $was } to { $left }
    }
    .second =
        { $past ->
            [yes] { $player } could have gone from { -deadwood-count($was) } down to { $left }
           *[no] { $player } can go from { -deadwood-count($was) } down to { $left }
        }
fact-to-knock = with { it } { $player } can get down to { -deadwood-count($left) }, few enough to
    knock
fact-swap =
    { $past ->
        [yes] swapping { -the-card($other) } for { it } would have cut { -possessive($player) }
            { -deadwood } from { $was } to { $left }
       *[no] swapping { -the-card($other) } for { it } cuts { -possessive($player) } { -deadwood }
            from { $was } to { $left }
    }
    .second =
        { $past ->
            [yes] with { it } in place of { -the-card($other) }, { -possessive($player) }
                { -deadwood-count($was) } would have fallen to { $left }
           *[no] with { it } in place of { -the-card($other) }, { -possessive($player) }
                { -deadwood-count($was) } fall to { $left }
        }
fact-adds-outs = { -any-of-the-cards($outs) } would then put { it } in { -a-meld }
    .second =
        { $past ->
            [yes] { it } needed just { -any-of-the-cards($outs) } to make { -a-meld }
           *[no] { it } needs just { -any-of-the-cards($outs) } to make { -a-meld }
        }
fact-adds-outs-many = any of { -in-words($outs) } cards would then put { it } in { -a-meld }
    .second =
        { $past ->
            [yes] { it } had { -in-words($outs) } ways into { -a-meld }
           *[no] { it } has { -in-words($outs) } ways into { -a-meld }
        }
fact-take-gin-outs =
    { $past ->
        [yes] { it } would have given { $player } { -ways($outs) } to gin
       *[no] { it } gives { $player } { -ways($outs) } to gin
    }
    .second = with { it }, { -any-of-the-cards($outs) } would give { $player } gin
fact-keeps-alive =
    { $past ->
        [yes] with only { -in-words($stock) } cards to draw, taking would have made the deal last
            longer
       *[no] with only { -in-words($stock) } cards to draw, taking makes the deal last longer
    }
    .second =
        { $past ->
            [yes] taking would have left the last { -in-words($stock) } cards in the { -stock }
           *[no] taking leaves the last { -in-words($stock) } cards in the { -stock }
        }
fact-no-fit =
    { $past ->
        [yes] { it } made no { -meld } with { -possessive($player) } cards
       *[no] { it } makes no { -meld } with { -possessive($player) } cards
    }
    .second =
        { $past ->
            [yes] { it } did not go straight into { -a-meld }
           *[no] { it } does not go straight into { -a-meld }
        }
    .third =
        { $past ->
            [yes] { it } neither made nor lengthened { -a-meld }
           *[no] { it } neither makes nor lengthens { -a-meld }
        }
fact-only-pair =
    { $past ->
        [yes] { it } only made a pair with { -any-of-the-cards($partners) }, and { -a-meld } needs
            three
       *[no] { it } only makes a pair with { -any-of-the-cards($partners) }, and { -a-meld } needs
            three
    }
    .second =
        { $past ->
            [yes] { it } went with { -the-cards($partners) }, but made no { -meld } yet
           *[no] { it } goes with { -the-cards($partners) }, but makes no { -meld } yet
        }
fact-borrows =
    { $past ->
        [yes] { it } made { -a-meld } only by breaking up { -the-meld($meld) }
       *[no] { it } makes { -a-meld } only by breaking up { -the-meld($meld) }
    }
    .second = to use { it }, { $player } would have to break up { -the-meld($meld) }
fact-fit-costs =
    { $past ->
        [yes] { it } fitted, but { $player } would have to discard a card that was close to
            { -a-meld }
       *[no] { it } fits, but { $player } would have to discard a card that is close to { -a-meld }
    }
    .second =
        { $past ->
            [yes] { it } fitted, but only in place of a card that was close to { -a-meld }
           *[no] { it } fits, but only in place of a card that is close to { -a-meld }
        }
fact-fit-shows =
    { $past ->
        [yes] { it } fitted, but taking it used up a draw and showed { $opponent } { -a-meld }
       *[no] { it } fits, but taking it uses up a draw and shows { $opponent } { -a-meld }
    }
    .second =
        { $past ->
            [yes] { it } fitted, but { $opponent } saw it go, and { $player } missed a draw
           *[no]
                { $player ->
                    [you]
                        { $opponent ->
                            [you] { it } fits, but you see it go, and you miss a draw
                           *[other] { it } fits, but { $opponent } sees it go, and you miss a draw
                        }
                   *[other]
                        { $opponent ->
                            [you] { it } fits, but you see it go, and { $player } misses a draw
                           *[other] { it } fits, but { $opponent } sees it go, and { $player }
                                misses a draw
                        }
                }
        }
fact-stock-odds = { COUNT($outs) } of the { $unseen } unseen cards would make or lengthen
    { -a-meld }
    .second =
        { $past ->
            [yes]
                { $outs ->
                    [one] a draw had { COUNT($outs) } chance in { $unseen } of fitting { -a-meld }
                   *[other] a draw had { COUNT($outs) } chances in { $unseen } of fitting
                        { -a-meld }
                }
           *[no]
                { $outs ->
                    [one] a draw has { COUNT($outs) } chance in { $unseen } of fitting { -a-meld }
                   *[other] a draw has { COUNT($outs) } chances in { $unseen } of fitting
                        { -a-meld }
                }
        }
fact-stock-thin = only { COUNT($outs) } of the { $unseen } unseen cards would make or lengthen
    { -a-meld }
    .second =
        { $past ->
            [yes]
                { $outs ->
                    [one] a draw had just { COUNT($outs) } chance in { $unseen } of fitting
                        { -a-meld }
                   *[other] a draw had just { COUNT($outs) } chances in { $unseen } of fitting
                        { -a-meld }
                }
           *[no]
                { $outs ->
                    [one] a draw has just { COUNT($outs) } chance in { $unseen } of fitting
                        { -a-meld }
                   *[other] a draw has just { COUNT($outs) } chances in { $unseen } of fitting
                        { -a-meld }
                }
        }
fact-stock-blank = no one unseen card would make or lengthen { -a-meld } yet
    .second =
        { $past ->
            [yes] no single draw could make { -a-meld } yet
           *[no] no single draw can make { -a-meld } yet
        }
fact-stock-gin = drawing { -any-of-the-cards($outs) } would give { $player } gin
    .second = a draw of { -any-of-the-cards($outs) } would be gin
fact-forced =
    { $past ->
        [yes] after two passes the { -upcard } was not offered again
       *[no] after two passes the { -upcard } is not offered again
    }
fact-stalling =
    { $past ->
        [yes] nobody had drawn for { $turns } turns, and the deal was going nowhere
       *[no] nobody has drawn for { $turns } turns, and the deal is going nowhere
    }
    .second =
        { $past ->
            [yes] after { $turns } turns with no draw, the deal needed a fresh card
           *[no] after { $turns } turns with no draw, the deal needs a fresh card
        }
fact-last-take =
    { $past ->
        [yes] { it } was the last chance to knock, with { -deadwood-count($left) }
       *[no] { it } is the last chance to knock, with { -deadwood-count($left) }
    }

## The card just drawn.

fact-found-gin =
    { $player ->
        [you] { it } is the card you were waiting for: ten cards now fit into { -melds }
       *[other] { it } is the card { $player } was waiting for: ten cards now fit into { -melds }
    }
fact-found-spare = { $player } already had gin before drawing { it }
fact-found-regroups = { it } makes { -the-meld($meld) }, at the price of another { -meld }
fact-found-partner = { it } pairs with { -the-cards($partners) }: { -any-of-the-cards($outs) } would
    now make { -a-meld }
    .second = { it } is a start: with { -the-cards($partners) } in hand,
        { -any-of-the-cards($outs) } would make { -a-meld }
fact-found-dead = { it } goes with { -the-cards($partners) }, but no unseen card can complete the
    pair
fact-found-low = { it } makes no { -meld }, but it is cheap to hold in place of a higher card
    .second = { it } makes no { -meld }, but a low card is welcome
fact-found-stray = { it } is no help
    .second = { it } pairs with no { -leftover } card
    .third = no luck: { it } does not fit

## Knocking.

fact-gin =
    { $past ->
        [yes]
            { $bonus ->
                [0] the other ten cards were all in { -melds }
               *[other] the other ten cards were all in { -melds }, which earns { -bonus($bonus) }
            }
       *[no]
            { $bonus ->
                [0] the other ten cards are all in { -melds }
               *[other] the other ten cards are all in { -melds }, which earns { -bonus($bonus) }
            }
    }
    .second =
        { $past ->
            [yes]
                { $bonus ->
                    [0] no { -deadwood } remained
                   *[other] no { -deadwood } remained, which earns { -bonus($bonus) }
                }
           *[no]
                { $bonus ->
                    [0] no { -deadwood } remain
                   *[other] no { -deadwood } remain, which earns { -bonus($bonus) }
                }
        }
fact-big-gin =
    { $past ->
        [yes]
            { $bonus ->
                [0] all eleven cards were in { -melds }, which is Big Gin
               *[other] all eleven cards were in { -melds }, which is Big Gin and earns
                    { -bonus($bonus) }
            }
       *[no]
            { $bonus ->
                [0] all eleven cards are in { -melds }, which is Big Gin
               *[other] all eleven cards are in { -melds }, which is Big Gin and earns
                    { -bonus($bonus) }
            }
    }
    .second =
        { $past ->
            [yes]
                { $bonus ->
                    [0] Big Gin was there, with all eleven cards in { -melds }
                   *[other] Big Gin was there, with all eleven cards in { -melds } and
                        { -bonus($bonus) }
                }
           *[no]
                { $bonus ->
                    [0] Big Gin is there, with all eleven cards in { -melds }
                   *[other] Big Gin is there, with all eleven cards in { -melds } and
                        { -bonus($bonus) }
                }
        }
fact-gin-missed =
    { $past ->
        [yes]
            { $bonus ->
                [0] knocking with { -the-card($card) } was gin
               *[other] knocking with { -the-card($card) } was gin, with { -bonus($bonus) }
            }
       *[no]
            { $bonus ->
                [0] knocking with { -the-card($card) } is gin
               *[other] knocking with { -the-card($card) } is gin, with { -bonus($bonus) }
            }
    }
    .second =
        { $past ->
            [yes] { $player } had gin by knocking with { -the-card($card) }
           *[no]
                { $player ->
                    [you] you have gin by knocking with { -the-card($card) }
                   *[other] { $player } has gin by knocking with { -the-card($card) }
                }
        }
fact-wins-surely =
    { $past ->
        [yes] the knock won the game, whatever { $opponent } held
       *[no]
            { $opponent ->
                [you] the knock wins the game, whatever you hold
               *[other] the knock wins the game, whatever { $opponent } holds
            }
    }
    .second =
        { $past ->
            [yes] whatever { $opponent } held, this won the game
           *[no]
                { $opponent ->
                    [you] whatever you hold, this wins the game
                   *[other] whatever { $opponent } holds, this wins the game
                }
        }
fact-win-missed =
    { $past ->
        [yes] knocking with { -the-card($card) } would have won the game, whatever { $opponent }
            held
       *[no]
            { $opponent ->
                [you] knocking with { -the-card($card) } wins the game, whatever you hold
               *[other] knocking with { -the-card($card) } wins the game, whatever { $opponent }
                    holds
            }
    }
    .second =
        { $past ->
            [yes] whatever { $opponent } held, knocking with { -the-card($card) } would have won the
                game
           *[no]
                { $opponent ->
                    [you] whatever you hold, knocking with { -the-card($card) } wins the game
                   *[other] whatever { $opponent } holds, knocking with { -the-card($card) } wins
                        the game
                }
        }
fact-early =
    { $past ->
        [yes]
            { $player ->
                [you] you were down to { -deadwood-count($left) }, and with { $stock } cards to draw
                    it was still early
               *[other] { $player } was down to { -deadwood-count($left) }, and with { $stock }
                    cards to draw it was still early
            }
       *[no]
            { $player ->
                [you] you are down to { -deadwood-count($left) }, and with { $stock } cards to draw
                    it is still early
               *[other] { $player } is down to { -deadwood-count($left) }, and with { $stock } cards
                    to draw it is still early
            }
    }
    .second =
        { $past ->
            [yes]
                { $left ->
                    [one] { -deadwood-count($left) } allows a knock, and { $stock } cards were still
                        to be drawn
                   *[other] { -deadwood-count($left) } allow a knock, and { $stock } cards were
                        still to be drawn
                }
           *[no]
                { $left ->
                    [one] { -deadwood-count($left) } allows a knock, and { $stock } cards are still
                        to be drawn
                   *[other] { -deadwood-count($left) } allow a knock, and { $stock } cards are still
                        to be drawn
                }
        }
fact-late =
    { $past ->
        [yes] the { -stock } was down to { $stock } cards, so it was no longer early
       *[no] the { -stock } is down to { $stock } cards, so it is no longer early
    }
    .second =
        { $past ->
            [yes] with { $stock } cards left to draw, the time for an early knock had passed
           *[no] with { $stock } cards left to draw, the time for an early knock has passed
        }
fact-few-turns =
    { $past ->
        [yes]
            { $opponent ->
                [you] after only { -turns($turns) }, you were likely to hold many { -deadwood }
               *[other] after only { -turns($turns) }, { $opponent } was likely to hold many
                    { -deadwood }
            }
       *[no]
            { $opponent ->
                [you] after only { -turns($turns) }, you are likely to hold many { -deadwood }
               *[other] after only { -turns($turns) }, { $opponent } is likely to hold many
                    { -deadwood }
            }
    }
    .second =
        { $past ->
            [yes] { $opponent } had had only { -turns($turns) } to shed { -deadwood }
           *[no]
                { $opponent ->
                    [you] you have had only { -turns($turns) } to shed { -deadwood }
                   *[other] { $opponent } has had only { -turns($turns) } to shed { -deadwood }
                }
        }
fact-first-turn =
    { $past ->
        [yes] { $opponent } had not had a turn yet to shed { -deadwood }
       *[no]
            { $opponent ->
                [you] you have not had a turn yet to shed { -deadwood }
               *[other] { $opponent } has not had a turn yet to shed { -deadwood }
            }
    }
fact-may-go-first =
    { $past ->
        [yes] after { -in-words($turns) } turns, { $opponent } might well knock or go gin first
       *[no] after { -in-words($turns) } turns, { $opponent } may well knock or go gin first
    }
    .second =
        { $past ->
            [yes] { $opponent } had had { -in-words($turns) } turns, and might soon end the deal
           *[no]
                { $opponent ->
                    [you] you have had { -in-words($turns) } turns, and may soon end the deal
                   *[other] { $opponent } has had { -in-words($turns) } turns, and may soon end the
                        deal
                }
        }
fact-last-turn =
    { $past ->
        [yes] this was { -possessive($player) } last turn, and so the last chance to knock
       *[no] this is { -possessive($player) } last turn, and so the last chance to knock
    }
fact-must-knock =
    { $past ->
        [yes] the last discard was taken only to knock
       *[no] the last discard is taken only to knock
    }
fact-wins-game =
    { $past ->
        [yes] { $player } needed only { -points($needed) } to win the game
       *[no]
            { $player ->
                [you] you need only { -points($needed) } to win the game
               *[other] { $player } needs only { -points($needed) } to win the game
            }
    }
    .second = { -points($needed) } would win the game, with no need for gin
fact-loses-game = an undercut would give { $opponent } the game
    .second = if a knock were undercut, { $opponent } would win the game
fact-gin-far =
    { $past ->
        [yes] gin was still at least two cards away
       *[no] gin is still at least two cards away
    }
    .second = no single card would give { $player } gin
fact-gin-thin = only { -any-of-the-cards($outs) } would give { $player } gin
    .second =
        { $past ->
            [yes] { $player } had just { -ways($outs) } to gin, { -any-of-the-cards($outs) }
           *[no]
                { $player ->
                    [you] you have just { -ways($outs) } to gin, { -any-of-the-cards($outs) }
                   *[other] { $player } has just { -ways($outs) } to gin,
                        { -any-of-the-cards($outs) }
                }
        }
fact-undercut-odds = { against-whom }, a knock with { -deadwood-count($left) } is undercut
    { how-often }
fact-undercut-seldom = a knock with { -deadwood-count($left) } is seldom undercut in a position like
    this
    .second =
        { $past ->
            [yes] with { -deadwood-count($left) } there was little risk of an undercut
           *[no] with { -deadwood-count($left) } there is little risk of an undercut
        }
fact-undercut-often =
    { $past ->
        [yes] a knock with { -deadwood-count($left) } ran a real risk of an undercut
       *[no] a knock with { -deadwood-count($left) } runs a real risk of an undercut
    }
    .second =
        { $past ->
            [yes] with { -deadwood-count($left) }, a knock was often undercut in positions like this
           *[no] with { -deadwood-count($left) }, a knock is often undercut in positions like this
        }
fact-can-undercut = with only { -deadwood-count($left) }, { $player } might well undercut a knock by
    { $opponent }
    .second = if { $opponent } knocked, { -possessive($player) } { -deadwood-count($left) } might
        well undercut it
fact-knock-more =
    { $past ->
        [yes] that left { -deadwood-count($left) }, against { $other_left } for knocking with
            { -the-card($other) }
       *[no] that leaves { -deadwood-count($left) }, against { $other_left } for knocking with
            { -the-card($other) }
    }
    .second =
        { $past ->
            [yes] knocking with { -the-card($other) } left { -deadwood-count($other_left) }, not
                { $left }
           *[no] knocking with { -the-card($other) } leaves { -deadwood-count($other_left) }, not
                { $left }
        }
fact-own-melds =
    { $past ->
        [yes] the { -melds } shown left { -deadwood-count($left) }, where the same cards could be
            arranged to leave { $least }
       *[no] the { -melds } shown leave { -deadwood-count($left) }, where the same cards can be
            arranged to leave { $least }
    }
