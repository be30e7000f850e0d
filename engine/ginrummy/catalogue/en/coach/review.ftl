### A review's summing up, and the label of each decision.

## $counts is a list of review-slips, and $slips has one item for each slip.
## @family statement-clean-* ginrummy.coach.summary:ENDINGS
## @family statement-slips-* ginrummy.coach.summary:ENDINGS_WITH_SLIPS

statement-no-decision =
    { $player ->
        [you] You have had no decision to make in this deal.
       *[other] { CAP($player) } has had no decision to make in this deal.
    }
statement-clean-won = Well played: { $player } made no mistakes, and won { -points($points) }.
statement-clean-lost = Well played, and lost to the cards. { CAP($player) } made no mistakes in this
    deal.
statement-clean-void = Well played: { $player } made no mistakes, though the deal ended with no
    winner.
statement-clean-open = No mistakes by { $player } so far.
statement-clean-unknown = Well played: { $player } made no mistakes in this deal.
statement-clean-lessons = Well played: by the lessons so far, { $player } made no mistakes.
statement-slips-unknown = { CAP(LIST($counts)) } cost { $player } { -about($cost) }.
statement-full-count = The full coach, which knows more, counts { -about($cost) } lost in all.
statement-slips-won = { CAP($player) } won { -points($points) }, but { LIST($counts) } gave away
    { -about($cost) } on the way.
statement-slips-lost = { CAP($player) } lost this deal, and { LIST($counts) } cost
    { -about($cost) }.
statement-slips-unlucky = { CAP($player) } lost mostly to the cards: { LIST($counts) } cost only
    { -about($cost) }.
statement-slips-void = Nobody won this deal. { CAP(LIST($counts)) } cost { $player }
    { -about($cost) }.
statement-slips-open =
    { $slips ->
        [one] So far, { LIST($counts) } has cost { $player } { -about($cost) }.
       *[other] So far, { LIST($counts) } have cost { $player } { -about($cost) }.
    }
statement-costliest = The costliest habit: { LOWER($title) }.
review-slips =
    { $grade ->
        [blunder]
            { $count ->
                [one] { -in-words($count) } blunder
               *[other] { -in-words($count) } blunders
            }
        [mistake]
            { $count ->
                [one] { -in-words($count) } mistake
               *[other] { -in-words($count) } mistakes
            }
       *[inaccuracy]
            { $count ->
                [one] { -in-words($count) } inaccuracy
               *[other] { -in-words($count) } inaccuracies
            }
    }

## Labels.

review-verdict-slip = { CAP(-grade($grade)) }: { -points($cost) }
review-verdict-close = Close call
review-verdict-best = Best move
review-verdict-fine = Fine
-grade =
    { $value ->
        [blunder] blunder
        [mistake] mistake
        [inaccuracy] inaccuracy
       *[fine] fine
    }
