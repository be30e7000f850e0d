### What counting the cards shows about a knock with $left, as clauses like those of facts.ftl.

cannot-be-undercut =
    { $past ->
        [yes] a knock with { -deadwood-count($left) } could not be undercut
       *[no] a knock with { -deadwood-count($left) } cannot be undercut
    }
sure-to-be-undercut =
    { $past ->
        [yes] a knock with { $left } was sure to be undercut
       *[no] a knock with { $left } is sure to be undercut
    }
# The $cards can be neither melded nor laid off.
go-nowhere =
    { $past ->
        [yes] fitted no { -meld } on either side
       *[no]
            { $cards ->
                [one] fits no { -meld } on either side
               *[other] fit no { -meld } on either side
            }
    }

## The knock is safe.

fact-safe-by-takes = { $opponent } took { -the-cards($cards) }, which { go-nowhere }, so
    { cannot-be-undercut }
# $value is that of the lowest card that the opponent could hold.
fact-safe-by-rank =
    { $past ->
        [yes] every card still out was { -a-rank($value) } or higher, and one at least had to be
            left over, so { cannot-be-undercut }
       *[no] every card still out is { -a-rank($value) } or higher, and one at least must be left
            over, so { cannot-be-undercut }
    }
-a-rank =
    { $value ->
        [8] an 8
       *[other] a { $value }
    }
fact-safe-by-count = { -the-cards($cards) } { go-nowhere }, and only { -in-words($stock) } of them
    could be in the { -stock }, so { cannot-be-undercut }
fact-safe-by-search = no hand that { $opponent } could hold gets below { $count }, so
    { cannot-be-undercut }

## The knock is lost.

fact-undercut-by-takes =
    { $past ->
        [yes] all ten of { -possessive($opponent) } cards were known, and came to
            { -deadwood-count($count) }, so { sure-to-be-undercut }
       *[no] all ten of { -possessive($opponent) } cards are known, and come to
            { -deadwood-count($count) }, so { sure-to-be-undercut }
    }
fact-undercut-by-search = no hand that { $opponent } could hold leaves more than
    { -deadwood-count($count) }, so { sure-to-be-undercut }

## The end of the stock.

fact-their-last-draw =
    { $past ->
        [yes] one draw was left, and it fell to { $opponent }, so another chance was unlikely
       *[no] one draw is left, and it falls to { $opponent }, so another chance is unlikely
    }

## The opponent's habits.

fact-has-not-knocked = { $opponent } would have knocked with { $count } or less and did not, so a
    knock with { -deadwood-count($left) } is undercut { how-often }
# Whom the odds are against: the level at the table, or else one that is $assumed.
against-whom =
    { $assumed ->
        [yes] against a strong player
       *[no] against this opponent
    }
statement-against-stronger = Against a stronger player, { -doing($move) } would be better.
