"""A clause for each kind of fact, in two or more wordings so that none need be said twice running.

Each must read well after an order ("Discard the 9♣: …"), after a cost in the past tense, and as a
sentence by itself. `{it:as}` is "it" where the fact's card has just been named.
"""

from ginrummy.cards import Card, label
from ginrummy.words.phrasing import Speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach.facts import Fact

CLAUSES = {
    # What a card does for the hand.
    "in-meld": [
        "{it:as} {~is|was} part of {meld:meld}",
        "{it:as} {~belongs|belonged} to {meld:meld}",
    ],
    "spare": [
        "{meld:meld} {~is|was} still a group without {it:as}",
        "{meld:meld} {~can|could} spare {it:as}",
    ],
    "breaks-for": [
        "giving up {it:as} {~breaks|broke} {meld:meld}, but {~keeps|kept} {your} other chances",
        "{it:as} {~comes|came} out of {meld:meld}, so that the leftover cards {~can|could} stay",
    ],
    "stray": [
        "{it:as} {~pairs|paired} with none of {your} leftover cards",
        "{it:as} {~has|had} no partner among {your} leftover cards",
    ],
    "top-stray": [
        "of {your} leftover cards with no partner, {it:as} {~is|was} the highest",
        "{it:as} {~is|was} a stray, and {~counts|counted} {value:points} against {you}",
        "{it:as} {~is|was} {your} highest stray, at {value:points}",
        "no leftover card {~pairs|paired} with {it:as}, and no stray {~is|was} higher",
    ],
    "just-taken": ["{it:as} was just taken, so it {~cannot|could not} be discarded this turn"],
    "top-leftover": [
        "{you:have|has|had} no strays, and {it:as} {~is|was} {your} highest leftover card",
        "{your} leftover cards {~are|were} all paired or low, and {it:as} {~is|was} the highest",
    ],
    "dead": [
        "{its:as} pair with {partners:and} {~is|was} dead, now that {gone:and}"
        " {gone?has|have} gone",
        "with {gone:and} gone, {it:as} {~can|could} no longer make a group with {partners:and}",
    ],
    "tied-up": [
        "{its:as} pair with {partners:and} {~needs|needed} {held:or}, already in another group",
        "{it:as} {~goes|went} with {partners:and}, but another group {~is|was} using {held:and}",
    ],
    "paired": [
        "{it:as} {~is|was} in a live pair with {partners:and}",
        "{it:as} {~pairs|paired} with {partners:or}, and a third card {~can|could} still come",
    ],
    "waits": [
        "{outs:or} would put {it:as} in a group",
        "{it:as} {~needs|needed} just {outs:or} to make a group",
    ],
    "waits-many": [
        "any of {outs:few} cards would put {it:as} in a group",
        "{it:as} {~has|had} {outs:few} ways into a group",
    ],
    "thin": [
        "only {outs:or} would put {it:as} in a group",
        "{it:as} {~has|had} just {outs:few} {outs?way|ways} into a group, {outs:or}",
    ],
    "blocked": [
        "{it:as} {~needs|needed} {outs:or}, which {they} may well {~hold|have held}",
        "{they} may well {~hold|have held} {outs:or}, which {it:as} {~needs|needed}",
    ],
    "fewer-mates": [
        "fewer unseen cards {~pair|paired} with {it:as} than with {other}",
        "{it:as} {~has|had} fewer partners still to come than {other}",
    ],
    "more-mates": [
        "{mates:word} unseen cards would pair with {it:as}, and {other_mates:only} with {other}",
        "{it:as} {~has|had} more partners still to come than {other}",
    ],
    # Leftover points.
    "highest": [
        "{it:as} {~counts|counted} {value:points}, and no leftover card {~counts|counted} more",
        "{it:as} {~is|was} {value:points} against {you}, as much as any leftover card",
    ],
    "cheaper": [
        "{it:as} {~counts|counted} {value:points}, and {other} {~counts|counted} {other_value:as}",
        "{it:as} {~is|was} cheaper to hold than {other}, {value:points} against {other_value:as}",
    ],
    "leaves": [
        "without {it:as} {you:have|has|had} {left:left}",
        "letting {it:as} go {~leaves|left} {left:left}",
    ],
    "sheds": [
        "without {it:as} {you:have|has|had} {left:left}; without {other}, {other_left:as}",
        "letting {it:as} go {~leaves|left} {left:left}, against {other_left:as} for {other}",
    ],
    "keeps-more": [
        "without {it:as} {you:have|has|had} {left:left}; without {other}, {other_left:as}",
        "letting {it:as} go {~leaves|left} {left:left}, against {other_left:as} for {other}",
    ],
    "outlook": [
        "without {it:as} {you:have|has|had} {left:left}, and {outs:or} would fit a group",
        "letting {it:as} go {~leaves|left} {left:left}, with {outs:or} to hope for",
    ],
    "outlook-many": [
        "without {it:as} {you:have|has|had} {left:left}, and {outs:few} unseen cards would fit a"
        " group",
        "letting {it:as} go {~leaves|left} {left:left}, with {outs:few} useful cards to hope for",
    ],
    "outlook-none": [
        "without {it:as} {you:have|has|had} {left:left}, and no one card would fit a group yet",
        "letting {it:as} go {~leaves|left} {left:left}, with no group one card away",
    ],
    # Gin.
    "gin-outs": [
        "with {it:as} gone, {outs:or} would give {you} gin",
        "once {it:as} {~goes|went}, {you:need|needs|needed} only {outs:or} for gin",
    ],
    "gin-outs-many": [
        "with {it:as} gone, any of {outs:few} cards would give {you} gin",
        "letting {it:as} go {~leaves|left} {outs:few} ways to gin",
    ],
    "for-gin": [
        "with {it:as} {you:have|has|had} {outs:few} {outs?way|ways} to gin, and without it"
        " {fewer:only}",
        "keeping {it:as} {~leaves|left} {outs:few} {outs?way|ways} to gin, against {fewer:none}",
    ],
    "holds-gin": [
        "{your} ten cards already {~make|made} gin",
        "{you:have|has|had} gin already",
    ],
    "keeps-gin": [
        "without {it:as}, {your} ten cards already {~make|made} gin",
        "the other ten cards {~are|were} already gin",
    ],
    # What a discard may do for the opponent.
    "feeds-surely": [
        "{they:took|took|had taken} {took:and}, so {it:as} {~is|was} sure to fit",
        "{it:as} {~makes|made} a group with {took:and}, which {they:hold|holds|held}",
    ],
    "feeds": [
        "{it:as} {~is|was} close to {took:and}, which {they:took|took|had taken}",
        "{they:took|took|had taken} {took:and}, and {it:as} {~may|might} fit the same group",
    ],
    "open": [
        "{it:as} {~is|was} more likely than {other} to make a group for {they}",
        "{it:as} {~is|was} more likely than {other} to fit {their} hand",
    ],
    "more-ways": [
        "{they} could use {it:as} in {ways:word} {ways?way|ways}, and {other} in {other_ways:only}",
        "{it:as} could fit {their} hand in {ways:word} {ways?way|ways}, and {other} in"
        " {other_ways:only}",
    ],
    "safe-dead": [
        "the cards already seen {~show|showed} that {it:as} {~cannot|could not} make a group for"
        " {they}",
        "{it:as} {~is|was} safe, as no two cards that {they} could hold {~go|went} with it",
    ],
    "safe-thrown": [
        "{it:as} {~is|was} fairly safe, since {they:threw|threw|had thrown} away {shown:and}",
        "{it:as} {~looks|looked} safe now that {they:have|has|had} let {shown:and} go",
    ],
    "safe-passed": [
        "{it:as} {~is|was} fairly safe, since {they:passed|passed|had passed} up {shown:and}",
        "{it:as} {~looks|looked} safe, as {they} did not want {shown:or}",
    ],
    "safe-few": [
        "{it:as} {~is|was} fairly safe, since {they} could use it only with both {pair:and}",
        "{they} would need both {pair:and} to use {it:as}",
    ],
    "avoids": [
        "{it:as} {~is|was} safer than {other}, which could go with {took:and} that"
        " {they:took|took|had taken}",
        "{it:as} {~is|was} safer than {other}, since {they:took|took|had taken} {took:and}",
    ],
    "clear-of": [
        "{it:as} {~counts|counted} about as much as {other}, which {~is|was} close to {took:and}"
        " that {they:took|took|had taken}",
        "{it:as} {~is|was} about as high as {other}, and not close to {took:or} that"
        " {they:took|took|had taken}",
    ],
    "safer": [
        "{it:as} {~is|was} less likely than {other} to help {they}",
        "{it:as} {~is|was} less likely than {other} to fit {their} hand",
    ],
    "fewer-ways": [
        "{they} could use {it:as} in only {ways:word} {ways?way|ways}, and {other} in"
        " {other_ways:word}",
        "{it:as} could fit {their} hand in only {ways:word} {ways?way|ways}, and {other} in"
        " {other_ways:word}",
    ],
    "last-discard": [
        "this {~is|was} the last turn, so any discard {~ends|ended} the deal with no score"
    ],
    "last-offer": [
        "this {~is|was} the last discard, and {they} {~can|could} take it only to knock"
    ],
    # What the opponent's take shows.
    "wants-set-or-run": [
        "perhaps for a set of {card:rank} or a run in {card:suit}",
        "which points to {card:rank} or nearby {card:suit}",
    ],
    "wants-set": ["probably for a set of {card:rank}", "which points to {card:rank}"],
    "wants-run": ["probably for a run in {card:suit}", "which points to nearby {card:suit}"],
    "wants-nothing": ["though it can make no group yet", "though no group is possible with it yet"],
    "close-to-take": [
        "{your} {risky:bare} could fit the same group",
        "{your} {risky:bare} {risky?is|are} close to it",
    ],
    # The face-up card.
    "take-gin": [
        "{it:as} {~gives|would have given} {you} gin",
        "{it:as} {~makes|would have made} gin",
    ],
    "take-wins": [
        "with {it:as} {you:can knock|can knock|could have knocked} and {~win|won} the game,"
        " whatever {they:hold|holds|held}"
    ],
    "makes": [
        "{it:as} {~completes|would have completed} {meld:meld}",
        "{it:as} {~makes|would have made} {meld:meld}",
    ],
    "lengthens": [
        "{it:as} {~joins|would have joined} {meld:meld}",
        "{it:as} {~lengthens|would have lengthened} {meld:meld}",
    ],
    "falls": [
        "{your} leftover points {~can drop|could have dropped} from {was:as} to {left:as}",
        "{you:can go|can go|could have gone} from {was:left} down to {left:as}",
    ],
    "to-knock": ["with {it:as} {you} can get down to {left:left}, few enough to knock"],
    "swap": [
        "swapping {other} for {it:as} {~cuts|would have cut} {your} leftover points from"
        " {was:as} to"
        " {left:as}",
        "with {it:as} in place of {other}, {your} {was:left} {~fall|would have fallen} to"
        " {left:as}",
    ],
    "adds-outs": [
        "{outs:or} would then put {it:as} in a group",
        "{it:as} {~needs|needed} just {outs:or} to make a group",
    ],
    "adds-outs-many": [
        "any of {outs:few} cards would then put {it:as} in a group",
        "{it:as} {~has|had} {outs:few} ways into a group",
    ],
    "take-gin-outs": [
        "{it:as} {~gives|would have given} {you} {outs:few} {outs?way|ways} to gin",
        "with {it:as}, {outs:or} would give {you} gin",
    ],
    "keeps-alive": [
        "with only {stock:word} cards to draw, taking {~makes|would have made} the deal"
        " last longer",
        "taking {~leaves|would have left} the last {stock:word} cards in the draw pile",
    ],
    "no-fit": [
        "{it:as} {~makes|made} no group with {your} cards",
        "{it:as} {~does|did} not go straight into a group",
        "{it:as} neither {~makes nor lengthens|made nor lengthened} a group",
    ],
    "only-pair": [
        "{it:as} only {~makes|made} a pair with {partners:or}, and a group needs three",
        "{it:as} {~goes|went} with {partners:and}, but {~makes|made} no group yet",
    ],
    "borrows": [
        "{it:as} {~makes|made} a group only by breaking up {meld:meld}",
        "to use {it:as}, {you} would have to break up {meld:meld}",
    ],
    "fit-costs": [
        "{it:as} {~fits|fitted}, but {you} would have to discard a card that {~is|was} close to a"
        " group",
        "{it:as} {~fits|fitted}, but only in place of a card that {~is|was} close to a group",
    ],
    "fit-shows": [
        "{it:as} {~fits|fitted}, but taking it {~uses|used} up a draw and {~shows|showed} {they}"
        " a group",
        "{it:as} {~fits|fitted}, but {they:see|sees|saw} it go, and"
        " {you:miss|misses|missed} a draw",
    ],
    "stock-odds": [
        "{outs:count} of the {unseen:as} unseen cards would make or lengthen a group",
        "a draw {~has|had} {outs:count} {outs?chance|chances} in {unseen:as} of fitting a group",
    ],
    "stock-thin": [
        "only {outs:count} of the {unseen:as} unseen cards would make or lengthen a group",
        "a draw {~has|had} just {outs:count} {outs?chance|chances} in {unseen:as} of"
        " fitting a group",
    ],
    "stock-blank": [
        "no one unseen card would make or lengthen a group yet",
        "no single draw {~can|could} make a group yet",
    ],
    "stock-gin": [
        "drawing {outs:or} would give {you} gin",
        "a draw of {outs:or} would be gin",
    ],
    "forced": ["after two passes the face-up card {~is|was} not offered again"],
    "stalling": [
        "nobody {~has|had} drawn for {turns:as} turns, and the deal {~is|was} going nowhere",
        "after {turns:as} turns with no draw, the deal {~needs|needed} a fresh card",
    ],
    "last-take": [
        "{it:as} {~is|was} the last chance to knock, with {left:left}",
    ],
    # The card just drawn.
    "found-gin": ["{it:as} is the card {you:were|was} waiting for: ten cards now fit into groups"],
    "found-spare": ["{you} already had gin before drawing {it:as}"],
    "found-regroups": ["{it:as} makes {meld:meld}, at the price of another group"],
    "found-partner": [
        "{it:as} pairs with {partners:and}: {outs:or} would now make a group",
        "{it:as} is a start: with {partners:and} in hand, {outs:or} would make a group",
    ],
    "found-dead": ["{it:as} goes with {partners:and}, but no unseen card can complete the pair"],
    "found-low": [
        "{it:as} makes no group, but it is cheap to hold in place of a higher card",
        "{it:as} makes no group, but a low card is welcome",
    ],
    "found-stray": [
        "{it:as} is no help",
        "{it:as} pairs with no leftover card",
        "no luck: {it:as} does not fit",
    ],
    # Knocking.
    "gin": [
        "the other ten cards {~are|were} all in groups[, which earns {bonus:bonus}]",
        "no leftover points {~remain|remained}[, which earns {bonus:bonus}]",
    ],
    "big-gin": [
        "all eleven cards {~are|were} in groups, which is Big Gin[ and earns {bonus:bonus}]",
        "Big Gin {~is|was} there, with all eleven cards in groups[ and {bonus:bonus}]",
    ],
    "gin-missed": [
        "knocking with {card} {~is|was} gin[, with {bonus:bonus}]",
        "{you:have|has|had} gin by knocking with {card}",
    ],
    "wins-surely": [
        "the knock {~wins|won} the game, whatever {they:hold|holds|held}",
        "whatever {they:hold|holds|held}, this {~wins|won} the game",
    ],
    "win-missed": [
        "knocking with {card} {~wins|would have won} the game, whatever {they:hold|holds|held}",
        "whatever {they:hold|holds|held}, knocking with {card} {~wins|would have won} the game",
    ],
    "early": [
        "{you:are|is|were|was} down to {left:left}, and with {stock:as} cards to draw it"
        " {~is|was} still early",
        "{left:left} {left?allows|allow} a knock, and {stock:as} cards {~are|were} still"
        " to be drawn",
    ],
    "late": [
        "the draw pile {~is|was} down to {stock:as} cards, so it {~is|was} no longer early",
        "with {stock:as} cards left to draw, the time for an early knock {~has|had} passed",
    ],
    "few-turns": [
        "after only {turns:word} {turns?turn|turns}, {they:are|is|were|was} likely to hold"
        " many leftover points",
        "{they:have|has|had} had only {turns:word} {turns?turn|turns} to shed leftover points",
    ],
    "first-turn": ["{they:have|has|had} not had a turn yet to shed leftover points"],
    "may-go-first": [
        "after {turns:word} turns, {they} {~may|might} well knock or go gin first",
        "{they:have|has|had} had {turns:word} turns, and {~may|might} soon end the deal",
    ],
    "last-turn": ["this {~is|was} {your} last turn, and so the last chance to knock"],
    "must-knock": ["the last discard {~is|was} taken only to knock"],
    "wins-game": [
        "{you:need|needs|needed} only {needed:points} to win the game",
        "{needed:points} would win the game, with no need for gin",
    ],
    "loses-game": [
        "an undercut would give {they} the game",
        "if a knock were undercut, {they} would win the game",
    ],
    "gin-far": [
        "gin {~is|was} still at least two cards away",
        "no single card would give {you} gin",
    ],
    "gin-thin": [
        "only {outs:or} would give {you} gin",
        "{you:have|has|had} just {outs:few} {outs?way|ways} to gin, {outs:or}",
    ],
    "undercut-odds": [
        "a knock with {left:left} is undercut {chance:chance} here",
        "in positions like this, a knock with {left:left} gets undercut {chance:chance}",
    ],
    "undercut-seldom": [
        "a knock with {left:left} is seldom undercut in a position like this",
        "with {left:left} there {~is|was} little risk of an undercut",
    ],
    "undercut-often": [
        "a knock with {left:left} {~runs|ran} a real risk of an undercut",
        "with {left:left}, a knock {~is|was} often undercut in positions like this",
    ],
    "can-undercut": [
        "with only {left:left}, {you} might well undercut a knock by {they}",
        "if {they} knocked, {your} {left:left} might well undercut it",
    ],
    "knock-more": [
        "that {~leaves|left} {left:left}, against {other_left:as} for knocking with {other}",
        "knocking with {other} {~leaves|left} {other_left:left}, not {left:as}",
    ],
    "own-melds": [
        "the groups shown {~leave|left} {left:left},"
        " where the same cards {~can|could} be arranged to leave {least:as}"
    ],
}

# The facts of the later ideas and of the last discard, as clauses. `it` is the finding's card.
FACTS = {
    "outs-fewest": [
        "{it:as} {~adds|added} only {outs:few} {outs?out|outs}, {outs:and}",
        "without {it:as} {you:lose|loses|lost} just {outs:few} {outs?out|outs}, {outs:and}",
    ],
    "outs-shared": [
        "{it:as} {~adds|added} no out of its own, as {outs:or} {~makes|made} a group without it",
        "losing {it:as} {~costs|cost} no out, since {outs:or} would still make a group",
    ],
    "outs-none": [
        "no card that {~can|could} still come {~puts|would put} {it:as} in a new group",
        "{it:as} {~has|had} no outs",
    ],
    "outs-lost": [
        "{it:as} {~gives|gave} {you} {outs:few} {outs?out|outs}, {outs:and}",
        "without {it:as}, {outs:or} no longer {~makes|made} a new group",
    ],
    "spec-first-card": [
        "{it:as} {~adds|would have added} {outs:few} outs, enough for the first face-up card",
        "{outs:or} would then put {it:as} in a group",
    ],
    "spec-take": [
        "{it:as} {~adds|would have added} {outs:few} outs, {outs:and}",
        "{outs:or} would then put {it:as} in a group",
    ],
    "low-lone": [
        "{it:as} {~has|had} no outs, while throwing {other} would give up {outs:few}",
        "letting {it:as} go {~keeps|would keep} {outs:and} as outs",
    ],
    "gin-ways": [
        "with {it:as} gone, {outs:or} would give {you} gin",
        "letting {it:as} go {~leaves|would have left} {outs:few} {outs?way|ways} to gin",
    ],
    "gin-ways-from-group": [
        "a group {~can|could} spare {it:as}, and then {outs:or} would give {you} gin",
        "taking {it:as} from its group {~leaves|would have left} {outs:few} {outs?way|ways} to gin",
    ],
    "gin-ways-take": [
        "with {it:as}, {outs:or} would give {you} gin",
        "{it:as} {~brings|would have brought} {your} ways to gin up to {outs:few}",
    ],
    "gin-ways-fewer": [
        "without {it:as}, only {outs:or} {~gives|would give} gin",
        "throwing {it:as} {~leaves|left} {outs:few} {outs?way|ways} to gin instead of {most:word}",
    ],
    "gin-ways-none": [
        "without {it:as}, no single card {~gives|would give} gin",
        "throwing {it:as} {~gives|gave} up {most:word} {most?way|ways} to gin",
    ],
    "outs-wait": [
        "{you:have|has|had} {outs:few} ways to gin, and {stock:as} cards still to draw",
        "{outs:or} would give gin",
    ],
    "outs-knock": [
        "only {outs:or} would give gin",
        "{you:have|has|had} just one way to gin, {outs:or}",
    ],
    "outs-knock-none": [
        "no single card would give gin",
        "gin {~is|was} at least two draws away",
    ],
    "dead-card": [
        "no two cards that {they} could hold {~make|made} a group with {it:as}",
        "{it:as} {~is|was} dead, as {they} {~cannot|could not} make a group with it",
    ],
    "dead-nearly": [
        "{they} could make a group with {it:as} in just {uses:word} {uses?way|ways}",
        "{it:as} {~is|was} among the safest that {you} {~can|could} spare, with"
        " {uses:word} {uses?way|ways} into a group for {they}",
    ],
    "dead-not": [
        "{they} could make a group with {it:as} in {uses:word} {uses?way|ways}, and with"
        " {other} in {fewest:only}",
        "{it:as} could fit {their} hand in {uses:word} {uses?way|ways}, and {other} in"
        " {fewest:only}",
    ],
    "last-pass": [
        "{it:as} {~does|did} not give gin, and a knock so late is often undercut",
        "taking {it:as} {~means|meant} knocking without gin",
    ],
    "last-no-knock": [
        "the last discard may be taken only to knock, and {it:as} {~is|was} not enough",
        "{you} {~cannot|could not} knock even with {it:as}",
    ],
    "last-knock": [
        "whoever takes the last discard must knock, and this {~leaves|left} {left:left}",
        "a knock {~is|was} the only move, and this one {~leaves|left} the least",
    ],
    "score-knock": [
        "{you:need|needs|needed} only {need:points} to win the game",
        "{need:points} would win the game, with no need for gin",
    ],
}


def clause(fact: "Fact", speaker: Speaker, named: Card | None = None) -> str:
    """`named` is the card that the sentence has just named."""
    slots = dict(fact.slots)
    card = slots.get("card")
    if card is not None:
        slots["it"] = "it" if card == named else "the " + label(card)
        slots["its"] = "its" if card == named else f"the {label(card)}'s"
    return speaker.say(CLAUSES.get(fact.kind) or FACTS[fact.kind], slots)
