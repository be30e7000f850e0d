### A sentence for each kind of statement. $why is its fact, as a clause from facts.ftl. $name and
### $rule are its idea's. $move, $played and $better are moves, and $cost is in points a deal.

statement-plain = { CAP($why) }.

## The idea.

statement-rule = The rule: { LOWER($rule) }
statement-rule-in-full = { $rule }
statement-name = The rule: { LOWER($name) }.
    .second = Remember: { LOWER($name) }.
    .third = Keep to the rule: { LOWER($name) }.
    .fourth = The idea to use: { LOWER($name) }.
statement-exception = This hand is an exception.
    .second = Here the usual rule does not hold.

## Hints.

statement-hint = { -order($move) }: { $why }.
statement-hint-let-go = Now let { -the-card($card) } go: { $why }.
    .second = It is time to discard { -the-card($card) }: { $why }.
statement-hint-after-all = Stop waiting, and { -do($move) }: { $why }.
statement-keep = Keep { -the-card($card) }: { $why }.
    .second = Hold on to { -the-card($card) }: { $why }.
statement-keep-still = { CAP(-the-card($card)) } is still worth keeping: { $why }.
    .second = Go on keeping { -the-card($card) }: { $why }.
statement-lower-but = Discarding { -the-card($card) } would leave { -deadwood-count($left) }, not
    { $kept }, but the count is not everything.
    .second = { CAP(-the-card($card)) } would take off more { -deadwood }, leaving { $left }, but it
        can wait.
statement-despite = It is close to { -the-cards($took) } that { $opponent } took, but that risk is
    worth running.
    .second = It may go with { -possessive($opponent) } { LIST(SORTED($took), each: "card") }, but
        { $player } cannot hold every risky card.
statement-despite-unsaid = There is some risk, since { $opponent } took { -the-cards($took) }.
    .second = It may go with { -the-cards($took) } that { $opponent } took.
statement-usual = The usual move is to { -do($move) }, but here that costs { -about($cost) }.
    .second = By the lessons { $player } would { -do($move) }, and give up { -about($cost) }.
statement-near-thing = { CAP(-doing($move)) } may be a little better, but it is too close to call.
    .second = It is a close call between this and { -doing($move) }.
statement-score =
    { $player ->
        [you]
            { $opponent ->
                [you] The score matters: you need { -points($mine) } to win and you need
                    { $theirs }. { CAP(-doing($move)) } earns more points on average, but wins the
                    game less often.
               *[other] The score matters: you need { -points($mine) } to win and { $opponent }
                    needs { $theirs }. { CAP(-doing($move)) } earns more points on average, but wins
                    the game less often.
            }
       *[other]
            { $opponent ->
                [you] The score matters: { $player } needs { -points($mine) } to win and you need
                    { $theirs }. { CAP(-doing($move)) } earns more points on average, but wins the
                    game less often.
               *[other] The score matters: { $player } needs { -points($mine) } to win and
                    { $opponent } needs { $theirs }. { CAP(-doing($move)) } earns more points on
                    average, but wins the game less often.
            }
    }
    .second = { CAP(-doing($move)) } would score more on average, but with { $player }
        { -points($mine) } from winning and { $opponent } { $theirs }, it wins fewer games.

## Moves that were made.

statement-costs =
    { $past ->
        [yes] { CAP(-doing($played)) } cost { -about($cost) }: { $why }.
       *[no] { CAP(-doing($played)) } costs { -about($cost) }: { $why }.
    }
    .second =
        { $past ->
            [yes] { CAP(-doing($played)) } gave away { -about($cost) }: { $why }.
           *[no] { CAP(-doing($played)) } gives away { -about($cost) }: { $why }.
        }
statement-costs-overall =
    { $past ->
        [yes] { CAP(-doing($played)) } cost { -about($cost) }.
       *[no] { CAP(-doing($played)) } costs { -about($cost) }.
    }
    .second =
        { $past ->
            [yes] { CAP(-doing($played)) } gave away { -about($cost) }.
           *[no] { CAP(-doing($played)) } gives away { -about($cost) }.
        }
statement-better-for =
    { $past ->
        [yes] { CAP(-doing($better)) } was better: { $why }.
       *[no] { CAP(-doing($better)) } is better: { $why }.
    }
statement-against = { CAP(-doing($played)) } misses something: { $why }.
statement-against-idea = { CAP(-doing($played)) } goes against “{ $name }”: { $why }.
statement-better =
    { $past ->
        [yes] { CAP(-doing($better)) } was better.
       *[no] { CAP(-doing($better)) } is better.
    }
    .second =
        { $past ->
            [yes] It was better to { -do($better) }.
           *[no] It is better to { -do($better) }.
        }
statement-instead =
    { $past ->
        [yes] { CAP(-the-card($card)) } could go: { $why }.
       *[no] { CAP(-the-card($card)) } can go: { $why }.
    }
    .second = As for { -the-card($card) }, { $why }.
statement-own-melds =
    { $past ->
        [yes] { CAP(-possessive($player)) } own choice of { -melds } cost { -about($cost) }:
            { $why }.
       *[no] { CAP(-possessive($player)) } own choice of { -melds } costs { -about($cost) }:
            { $why }.
    }
statement-overall = No one thing decides it: the cost comes from weighing the whole hand.
    .second = The cost is for the hand as a whole, and no one thing decides it.
statement-close-call = A close call: { -doing($move) } may be a little better.
statement-within-lessons = That move keeps to the rules so far.
statement-off-lessons = The lessons so far would { -do($move) }, but that gains nothing here.
statement-further = The full coach prefers { -doing($move) }, by { -about($cost) }.
    .second = Beyond the lessons so far, { -doing($move) } gains { -about($cost) }.
statement-invite = A later lesson, “{ $name }”, would { -do($move) } and gain { -about($cost) }.
statement-ahead = That is { -about($cost) } better than any other move.

## Every move, side by side.

statement-better-kept = Better kept: { $why }.
statement-against-take = Better left: { $why }.
statement-waiting-pays = Waiting pays: { $why }.
statement-passes-up-take = This passes up a useful card: { $why }.
statement-passes-up-knock = This passes up a good knock: { $why }.

## The opponent's moves.

statement-news-take = { CAP($opponent) } took { -the-card($card) }, { $why }.
statement-news-knock = { CAP($opponent) } knocked, which ends the deal. Unless it is gin,
    { $player } may { -lay-off } cards to the { -melds } shown.
statement-news-big-gin = { CAP($opponent) } declared Big Gin: all eleven cards are in { -melds },
    and nothing can be { -laid-off } to them.
statement-news-gin-only = { CAP($opponent) } went gin, so nothing can be { -laid-off } to the
    { -melds } shown.

## Card-room terms.
## @family statement-term-* ginrummy.coach.memory:TERMS

statement-term-stray = A stray is a { -leftover } card above a three that is in no live pair.
statement-term-live-pair = A pair is two cards that one more would make { -a-meld }, and is live
    while that card can still come.
statement-term-out = An out is a card, still to come, that would make one of your pairs { -a-meld }.
statement-term-undercut = A knock is undercut when the other player has no more { -deadwood } than
    the knocker, and scores instead.
statement-term-undercut-strict = A knock is undercut when the other player has fewer { -deadwood }
    than the knocker, and scores instead.
