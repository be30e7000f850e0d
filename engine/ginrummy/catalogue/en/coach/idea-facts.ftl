### The facts that the later ideas and the last discard give, written as those in facts.ftl are.

## @family fact-* ginrummy.coach.teaching:IDEA_FACTS

fact-outs-fewest =
    { $past ->
        [yes] { it } added only { -outs($outs) }, { -the-cards($outs) }
       *[no] { it } adds only { -outs($outs) }, { -the-cards($outs) }
    }
    .second =
        { $past ->
            [yes] without { it } { $player } lost just { -outs($outs) }, { -the-cards($outs) }
           *[no]
                { $player ->
                    [you] without { it } you lose just { -outs($outs) }, { -the-cards($outs) }
                   *[other] without { it } { $player } loses just { -outs($outs) },
                        { -the-cards($outs) }
                }
        }
fact-outs-shared =
    { $past ->
        [yes] { it } added no out of its own, as { -any-of-the-cards($outs) } made { -a-meld }
            without it
       *[no] { it } adds no out of its own, as { -any-of-the-cards($outs) } makes { -a-meld }
            without it
    }
    .second =
        { $past ->
            [yes] losing { it } cost no out, since { -any-of-the-cards($outs) } would still make
                { -a-meld }
           *[no] losing { it } costs no out, since { -any-of-the-cards($outs) } would still make
                { -a-meld }
        }
fact-outs-none =
    { $past ->
        [yes] no card that could still come would put { it } in a new { -meld }
       *[no] no card that can still come puts { it } in a new { -meld }
    }
    .second =
        { $past ->
            [yes] { it } had no outs
           *[no] { it } has no outs
        }
fact-outs-lost =
    { $past ->
        [yes] { it } gave { $player } { -outs($outs) }, { -the-cards($outs) }
       *[no] { it } gives { $player } { -outs($outs) }, { -the-cards($outs) }
    }
    .second =
        { $past ->
            [yes] without { it }, { -any-of-the-cards($outs) } no longer made a new { -meld }
           *[no] without { it }, { -any-of-the-cards($outs) } no longer makes a new { -meld }
        }
fact-spec-first-card =
    { $past ->
        [yes] { it } would have added { -in-words($outs) } outs, enough for the first { -upcard }
       *[no] { it } adds { -in-words($outs) } outs, enough for the first { -upcard }
    }
    .second = { -any-of-the-cards($outs) } would then put { it } in { -a-meld }
fact-spec-take =
    { $past ->
        [yes] { it } would have added { -in-words($outs) } outs, { -the-cards($outs) }
       *[no] { it } adds { -in-words($outs) } outs, { -the-cards($outs) }
    }
    .second = { -any-of-the-cards($outs) } would then put { it } in { -a-meld }
fact-low-lone =
    { $past ->
        [yes] { it } had no outs, while throwing { -the-card($other) } would give up
            { -in-words($outs) }
       *[no] { it } has no outs, while throwing { -the-card($other) } would give up
            { -in-words($outs) }
    }
    .second =
        { $past ->
            [yes] letting { it } go would keep { -the-cards($outs) } as outs
           *[no] letting { it } go keeps { -the-cards($outs) } as outs
        }
fact-gin-ways = with { it } gone, { -any-of-the-cards($outs) } would give { $player } gin
    .second =
        { $past ->
            [yes] letting { it } go would have left { -ways($outs) } to gin
           *[no] letting { it } go leaves { -ways($outs) } to gin
        }
fact-gin-ways-from-group =
    { $past ->
        [yes] { -a-meld } could spare { it }, and then { -any-of-the-cards($outs) } would give
            { $player } gin
       *[no] { -a-meld } can spare { it }, and then { -any-of-the-cards($outs) } would give
            { $player } gin
    }
    .second =
        { $past ->
            [yes] taking { it } from its { -meld } would have left { -ways($outs) } to gin
           *[no] taking { it } from its { -meld } leaves { -ways($outs) } to gin
        }
fact-gin-ways-take = with { it }, { -any-of-the-cards($outs) } would give { $player } gin
    .second =
        { $past ->
            [yes] { it } would have brought { -possessive($player) } ways to gin up to
                { -in-words($outs) }
           *[no] { it } brings { -possessive($player) } ways to gin up to { -in-words($outs) }
        }
fact-gin-ways-fewer =
    { $past ->
        [yes] without { it }, only { -any-of-the-cards($outs) } would give gin
       *[no] without { it }, only { -any-of-the-cards($outs) } gives gin
    }
    .second =
        { $past ->
            [yes] throwing { it } left { -ways($outs) } to gin instead of { -in-words($most) }
           *[no] throwing { it } leaves { -ways($outs) } to gin instead of { -in-words($most) }
        }
fact-gin-ways-none =
    { $past ->
        [yes] without { it }, no single card would give gin
       *[no] without { it }, no single card gives gin
    }
    .second =
        { $past ->
            [yes] throwing { it } gave up { -ways($most) } to gin
           *[no] throwing { it } gives up { -ways($most) } to gin
        }
fact-outs-wait =
    { $past ->
        [yes] { $player } had { -in-words($outs) } ways to gin, and { $stock } cards still to draw
       *[no]
            { $player ->
                [you] you have { -in-words($outs) } ways to gin, and { $stock } cards still to draw
               *[other] { $player } has { -in-words($outs) } ways to gin, and { $stock } cards still
                    to draw
            }
    }
    .second = { -any-of-the-cards($outs) } would give gin
fact-outs-knock = only { -any-of-the-cards($outs) } would give gin
    .second =
        { $past ->
            [yes] { $player } had just one way to gin, { -any-of-the-cards($outs) }
           *[no]
                { $player ->
                    [you] you have just one way to gin, { -any-of-the-cards($outs) }
                   *[other] { $player } has just one way to gin, { -any-of-the-cards($outs) }
                }
        }
fact-outs-knock-none = no single card would give gin
    .second =
        { $past ->
            [yes] gin was at least two draws away
           *[no] gin is at least two draws away
        }
fact-dead-card =
    { $past ->
        [yes] no two cards that { $opponent } could hold made { -a-meld } with { it }
       *[no] no two cards that { $opponent } could hold make { -a-meld } with { it }
    }
    .second =
        { $past ->
            [yes] { it } was dead, as { $opponent } could not make { -a-meld } with it
           *[no] { it } is dead, as { $opponent } cannot make { -a-meld } with it
        }
fact-dead-nearly = { $opponent } could make { -a-meld } with { it } in just { -ways($uses) }
    .second =
        { $past ->
            [yes] { it } was among the safest that { $player } could spare, with { -ways($uses) }
                into { -a-meld } for { $opponent }
           *[no] { it } is among the safest that { $player } can spare, with { -ways($uses) } into
                { -a-meld } for { $opponent }
        }
fact-dead-not = { $opponent } could make { -a-meld } with { it } in { -ways($uses) }, and with
    { -the-card($other) } in { -only($fewest) }
    .second = { it } could fit { -possessive($opponent) } hand in { -ways($uses) }, and
        { -the-card($other) } in { -only($fewest) }
fact-last-pass =
    { $past ->
        [yes] { it } did not give gin, and a knock so late is often undercut
       *[no] { it } does not give gin, and a knock so late is often undercut
    }
    .second =
        { $past ->
            [yes] taking { it } meant knocking without gin
           *[no] taking { it } means knocking without gin
        }
fact-last-no-knock =
    { $past ->
        [yes] the last discard may be taken only to knock, and { it } was not enough
       *[no] the last discard may be taken only to knock, and { it } is not enough
    }
    .second =
        { $past ->
            [yes] { $player } could not knock even with { it }
           *[no] { $player } cannot knock even with { it }
        }
fact-last-knock =
    { $past ->
        [yes] whoever takes the last discard must knock, and this left { -deadwood-count($left) }
       *[no] whoever takes the last discard must knock, and this leaves { -deadwood-count($left) }
    }
    .second =
        { $past ->
            [yes] a knock was the only move, and this one left the least
           *[no] a knock is the only move, and this one leaves the least
        }
fact-score-knock =
    { $past ->
        [yes] { $player } needed only { -points($need) } to win the game
       *[no]
            { $player ->
                [you] you need only { -points($need) } to win the game
               *[other] { $player } needs only { -points($need) } to win the game
            }
    }
    .second = { -points($need) } would win the game, with no need for gin
