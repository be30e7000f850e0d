### The notes that `ginrummy samples` writes into the sample deals. Records are in English, so other
### languages need not have this file.

## @family sample-* ginrummy_tools.words.samples:TEXTS

sample-first-deal = Every turn is the same two steps: pick up one card, then discard one. Take the
    { -upcard } when it makes { -a-meld }, as { -the-card($card) } does here. Otherwise draw.
sample-opening-take = North dealt, so South has the first say. { CAP(-the-card($card)) } makes
    { -the-meld($meld) } before a card has been drawn, so there is no reason to pass.
sample-both-pass = Both players passed on { -the-card($card) }, so South has no choice: the first
    turn starts from the { -stock }.
sample-two-melds = { CAP(-the-card($card)) } could complete { -the-meld($one) } or
    { -the-meld($other) }, but a card counts in one { -meld } only. The first choice saves
    { -deadwood-count($saved) } more, so that is where it goes for now.
sample-safe-discard = By { -deadwood } alone, { -the-card($usual) } should go. But North took
    { -the-cards($took) }, so South holds it back. With the cards face up you can see that South is
    right: North wants it for { -the-meld($meld) }.
sample-early-knock = South has { -deadwood-count($left) }, not far under the limit, but this early
    that is enough: North is caught with { $theirs }.
sample-gin = No { -deadwood } at all: that is gin. It earns a bonus, it cannot be undercut, and
    North may not { -lay-off } { -the-card($card) } to South's { -melds }, although it would fit.
sample-undercut = North's { -deadwood-count($left) } would beat South's { $was }. But South can
    { -lay-off } { -the-card($card) } to one of North's { -melds }, and that turns the deal round.
sample-tie = North knocks with { -deadwood-count($left) }, and South has exactly as many. The
    knocker must have fewer to win.
sample-chained-layoffs = Watch South's hand in the next steps. { CAP(-the-card($second)) } does not
    fit on { -the-meld($meld) }, until { -the-card($first) } has been { -laid-off }.
sample-break-to-lay-off = Watch South's hand in the next steps. South gives up { -the-meld($meld) }
    to { -lay-off } { -the-cards($cards) } to North's { -melds }, and ends with fewer { -deadwood }
    for it.
sample-void-deal = Only two cards are left in the { -stock }, and they are never drawn. This discard
    was the last chance to knock.
sample-take-for-a-group = { CAP(-the-card($card)) } would go with { -the-cards($mates) }, but it
    makes no { -meld }, so South leaves it.
sample-highest-stray = { CAP(-the-card($card)) } is in no live pair, so it goes, although
    { -the-card($other) } counts more.
sample-knock-early = South could knock with { -deadwood-count($left) }, but the { -stock } is down
    to { $stock } cards, so South plays on.
sample-count-your-outs = South has no stray. Without { -the-card($card) }, the only out lost is
    { -the-cards($outs) }, while { -the-card($other) } would take { -in-words($lost) } outs with it.
sample-speculative-take = { CAP(-the-card($card)) } makes no { -meld } yet, but it adds
    { -in-words($outs) } outs: { -the-cards($outs) }.
sample-let-low-cards-go = { CAP(-the-card($card)) } is in no live pair, so South lets it go.
    Throwing { -the-card($other) } would give up { -the-cards($outs) }.
sample-ways-to-gin = South discards { -the-card($card) } from { -a-meld }. Now
    { -any-of-the-cards($outs) } will give gin: { -in-words($outs) } ways instead of
    { -in-words($before) }.
sample-knock-by-outs = South could knock, but has { -in-words($outs) } ways to gin,
    { -the-cards($outs) }, and { $stock } cards still to draw.
sample-dead-cards = South can spare { -the-card($card) } or { -the-card($other) }. North has
    { -ways($uses) } to make { -a-meld } with the first, and { -in-words($more) } with the second.
sample-play-to-the-score = At another score South would wait for gin. But South needs only
    { -points($need) } to win the game, and knocks.
sample-waiting-for-gin = A knock here would have won { -points($points) }. South hopes for gin
    instead, and gives North time to catch up.
sample-late-knock = With the { -stock } down to { $stock } cards, North has had plenty of turns to
    tidy up. A knock with { -deadwood-count($left) } is asking for trouble.
sample-high-strays = South lets { -the-card($card) } go and keeps { -the-card($stray) }, which has
    no partner. It is still in the hand, counting 10, when the deal ends.
sample-loose-takes = A pair is not { -a-meld }, and taking { -the-card($card) } uses up South's
    draw. This time the top card of the { -stock } was { -the-card($missed) }, which would have made
    { -the-meld($meld) }.
sample-feeding = South saw North take { -the-cards($took) }, and still throws { -the-card($card) }.
    It is just what North needs to end the deal.
sample-missed-takes = { CAP(-the-card($card)) } was there for the taking. It would have lengthened
    { -the-meld($meld) } and let South knock this very turn.
sample-breaking-up = { CAP(-the-card($card)) } had { -in-words($outs) } ways into { -a-meld }. South
    goes on to draw one of them, { -the-card($drawn) }.

## What follows the note on an idea: the simpler move, and how the deal would then have ended.

sample-instead =
    { $ending ->
        [lost] On these same cards, { sample-simpler } would have lost { -points($points) }.
        [won] On these same cards, { sample-simpler } would have won only { -points($points) }.
       *[void] On these same cards, { sample-simpler } would have led to a void deal.
    }
sample-simpler =
    { $move ->
        [take] taking it
        [draw] drawing
        [pass] passing
        [discard] discarding { -the-card($card) }
        [knock] knocking
       *[wait] waiting
    }
