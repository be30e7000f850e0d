"""A clause for each kind of fact. `{it:as}` is "it" where the card has just been named."""

from ginrummy.cards import Card, label
from ginrummy.melds import is_run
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
    "spare": ["{meld:meld} {~is|was} still a group without {it:as}"],
    "stray": [
        "no other leftover card {~pairs|paired} with {it:as}",
        "{it:as} {~has|had} no partner among {your} leftover cards",
    ],
    "dead": [
        "{it:as} {~can no longer|could no longer} make a group with {partners:and},"
        " now that {gone:and} {gone?has|have} gone",
    ],
    "tied-up": ["{it:as} {~needs|needed} {held:or}, already in another of {your} groups"],
    "waits": [
        "{it:as} {~needs|needed} just {outs:or} to make a group with {partners:and}",
        "{it:as} {~is|was} paired with {partners:and}, waiting for {outs:or}",
    ],
    "waits-many": [
        "{it:as} {~has|had} {outs:few} ways into a group ({outs:or})",
        "any of {outs:few} cards ({outs:or}) {~would put|would have put} {it:as} in a group",
    ],
    "waits-one": ["{outs:or} {~would put|would have put} {it:as} in a group"],
    "thin": [
        "{it:as} {~can|could} join a group only with {outs:or}",
        "only {outs:or} {~would put|would have put} {it:as} in a group",
    ],
    "blocked": [
        "{it:as} {~is|was} waiting for {outs:or},"
        " which {they:may well be|may well be|may well have been}"
        " holding"
    ],
    # Leftover points.
    "highest": [
        "{it:as} {~is|was} {your} highest leftover card",
        "{it:as} {~counts|counted} {value:points}, the most of {your} leftover cards",
    ],
    "joint-highest": [
        "{it:as} {~counts|counted} {value:points} against {you}",
        "{it:as} {~is|was} one of {your} highest leftover cards",
    ],
    "only-leftover": ["{it:as} {~is|was} the only leftover card that {~can|could} go"],
    "sheds": [
        "that {~leaves|would leave} {left:left}, against {other_left:as} after discarding {other}"
    ],
    "keeps-more": [
        "that {~leaves|left} {left:left}, against {other_left:as} after discarding {other}"
    ],
    "keeps-high": [
        "that {~keeps|kept} {other}, which {~is|was} in no group,"
        " and {~leaves|left} {more:as} more leftover {more?point|points}",
        "{other} {~counts|counted} {more:points} more and {~is|was} not close to a group",
    ],
    "also-more": [
        "discarding {other} {~also leaves|would also have left} {more:as} fewer leftover points"
    ],
    # Gin.
    "gin-outs": [
        "{outs:or} {~would then give|would then have given} {you} gin",
        "{you:are|is|would have been} then one card from gin, needing {outs:or}",
    ],
    "gin-outs-many": [
        "any of {outs:few} unseen cards {~would then give|would then have given} {you} gin"
        " ({outs:or})"
    ],
    "gin-fewer": ["without {it:as}, only {outs:or} {~would give|would have given} {you} gin"],
    "gin-instead": [
        "discarding {card} {~leaves|would have left} {outs:few} {outs?way|ways} to gin ({outs:or})"
    ],
    "gin-none": ["without {it:as}, no single card {~would give|would have given} {you} gin"],
    # What a discard may do for the opponent.
    "feeds-surely": ["{they:took|took|had taken} {took:and}, so {card} {~is|was} sure to fit"],
    "feeds": [
        "{they:took|took|had taken} {took:and}, so {card} {~may well fit|might well fit} the"
        " same group",
        "{it:as} {~is|was} close to {took:and}, which {they:picked|picked|had picked} up",
    ],
    "open": [
        "{it:as} {~is|was} more likely than {other} to complete a group for {they}",
        "{it:as} {~is|was} more likely than {other} to fit {their} hand",
    ],
    "safe-dead": [
        "the cards already seen {~show|showed} that {it:as} {~cannot|could not} make a group for"
        " {they}"
    ],
    "safe-thrown": [
        "{it:as} {~is|was} fairly safe, since {they:threw|threw|had thrown} away {shown:and}",
        "{it:as} {~looks|looked} safe now that {they:have|has|had} let {shown:and} go",
    ],
    "safe-passed": [
        "{it:as} {~is|was} fairly safe, since {they:passed|passed|had passed} up {shown:and}"
    ],
    "safe-few": [
        "{it:as} {~is|was} fairly safe, since {they} could use it only with both {pair:and}"
    ],
    "avoids": [
        "{it:as} {~is|was} safer than {other}, which could go with {took:and} that"
        " {they:took|took|had taken}",
        "{they:took|took|had taken} {took:and}, so {other} {~is|was} the riskier card to let go",
    ],
    "safer": ["{it:as} {~is|was} less likely than {other} to help {they}"],
    "last-discard": [
        "this {~is|was} the last turn, so any discard {~ends|ended} the deal with no score"
    ],
    # The face-up card.
    "take-gin": ["{it:as} {~gives|would have given} {you} gin"],
    "makes": ["{it:as} {~makes|made} {meld:meld}", "{it:as} {~completes|completed} {meld:meld}"],
    "lengthens": ["{it:as} {~joins|fitted} {meld:meld}", "{it:as} {~adds to|added to} {meld:meld}"],
    "falls": [
        "{your} leftover points {~can drop|could have dropped} from {was:as} to {left:as}",
        "{you:can go|can go|could have gone} from {was:left} down to {left:as}",
    ],
    "take-knock": ["{you:can get|can get|could have got} down to {left:left}, few enough to knock"],
    "swap": [
        "swapping {other} for {it:as} {~would cut|would have cut} {your} leftover points from"
        " {was:as} to {left:as}"
    ],
    "adds-outs": ["{it:as} {~would make|would have made} a group later with {outs:or}"],
    "take-gin-outs": ["{it:as} {~puts|would have put} {you} one card from gin, needing {outs:or}"],
    "keeps-alive": [
        "with only {stock:word} cards in the draw pile,"
        " taking {~makes|would have made} the deal last longer"
    ],
    "no-fit": [
        "{it:as} {~makes|made} no group with {your} cards",
        "{it:as} {~does|did} not fit {your} hand",
        "{it:as} {~neither makes nor lengthens|neither made nor lengthened} a group",
    ],
    "only-pair": [
        "{it:as} {~goes|went} with {partners:and} but {~makes|made} no group yet",
        "{it:as} {~is|was} only a partner for {partners:and}, and a group needs three",
    ],
    "borrows": ["{it:as} {~makes|made} a group only by breaking up {meld:meld}"],
    "small-swap": ["{it:as} {~would save|saved} {saved:left} but {~make|made} no group"],
    "fit-costs": [
        "{it:as} {~fits|fitted}, but keeping it {~means|meant} giving up another card that"
        " {~is|was} close to a group"
    ],
    "fit-shows": [
        "{it:as} {~fits|fitted}, but taking it {~shows|showed} {they} part of the hand and"
        " {~uses|used} up a draw"
    ],
    "stock-odds": [
        "{outs:count} of the {unseen:as} unseen cards"
        " {~would make or lengthen|would have made or lengthened} a group",
        "a draw {~has|had} {outs:count} {outs?chance|chances} in {unseen:as} of fitting a group",
    ],
    "stock-thin": [
        "a draw {~fits|would have fitted} a group only {outs:count} {outs?time|times} in"
        " {unseen:as}"
    ],
    "stock-blank": [
        "no unseen card {~would make or lengthen|would have made or lengthened} a group"
    ],
    "stock-gin": ["drawing {outs:or} {~would give|would have given} {you} gin"],
    "stock-fresh": [
        "a fresh card {~may do|might have done} more",
        "an unseen card {~is|was} the better bet",
    ],
    # Knocking.
    "gin": [
        "all ten cards {~are|were} in groups, which {~earns|would have earned}"
        "[ {bonus:points} plus] all {their} leftover points"
    ],
    "big-gin": [
        "all eleven cards {~are|were} in groups, which {~earns|would have earned}"
        "[ {bonus:points} plus] all {their} leftover points"
    ],
    "early": [
        "{they:have|has|had} had only {turns:word} {turns?turn|turns} and"
        " {~is likely to be|was likely to be} caught with plenty of leftover points",
    ],
    "first-turn": [
        "{they:have|has|had} not had a turn yet, so the other hand {~is|was} probably full of"
        " leftover points"
    ],
    "undercut-low": [
        "a knock with {left:left} is undercut {chance:chance} here",
        "the risk of an undercut {~is|was} small ({chance:chance})",
    ],
    "undercut-risk": [
        "a knock with {left:left} {~would be|gets} undercut {chance:chance} here"
        "[, which gives {they} {bonus:bonus}]",
        "{they:would match|would match|would match} or beat {your} {left:left} {chance:chance}"
        "[, and that undercut earns {bonus:bonus}]",
    ],
    "last-turn": ["this {~is|was} the last turn, and without a knock nobody {~scores|could score}"],
    "wins-game": ["{you:need|needs|needed} only {needed:points} to win the game"],
    "loses-game": ["an undercut {~would give|would have given} {they} the game"],
    "gin-far": ["gin {~is|was} still at least two cards away"],
    "gin-thin": ["only {outs:or} {~would give|would have given} {you} gin"],
    "sure-points": ["waiting {~gives|gave} {they} time to cut down leftover points or knock first"],
    "small-win": [
        "a knock {~scores|scored} only the difference between the hands,"
        " while gin adds {bonus:points}"
    ],
    "can-undercut": [
        "with only {left:left}"
        " {you:may well undercut|may well undercut|might well have undercut} {they} if the knock"
        " {~comes|came} from that side"
    ],
    "knock-more": [
        "it {~leaves|left} {left:left}, against {other_left:as} after knocking with {other}"
    ],
    "own-melds": [
        "the groups shown {~leave|left} {left:left},"
        " where the same cards {~can|could} be arranged to leave {least:as}"
    ],
    "gin-missed": ["gin {~is|was} there for the taking, and nothing beats it"],
    "big-gin-missed": [
        "all eleven cards {~are|were} in groups"
        "[, and Big Gin {~earns|would have earned} {bonus:bonus}]"
    ],
    "gin-wait": [
        "{outs:or} {~would give|would have given} {you} gin[ and {bonus:bonus}]",
        "{you:are|is|were|was} one card from gin[ and {bonus:bonus}], needing {outs:or}",
    ],
    "wins-surely": [
        "knocking with {card} {~wins|would have won} the game, whatever {they:hold|holds|held}"
    ],
    "holds-gin": ["{your} ten cards already {~make|made} gin"],
    "keeps-gin": ["the other ten cards already {~make|made} gin"],
    "void-free": ["letting this last turn end the deal {~costs|would have cost} nothing"],
    "swap-knock": ["few enough to knock"],
    "forced": ["after two passes the face-up card {~is|was} not offered again"],
    "least": ["that {~leaves|left} {left:left}, the fewest possible"],
    "highest-stray": [
        "{it:as} {~is|was} {your} highest leftover card that {~is|was} not waiting for a group"
    ],
    "fewer-ways": [
        "{it:as} {~is|was} safer than {other}, since {they} could use it in only {ways:word}"
        " {ways?way|ways} rather than {other_ways:word}"
    ],
    "more-ways": [
        "{it:as} could make a group for {they} in {ways:word} ways,"
        " and {other} in only {other_ways:word}"
    ],
    "worth-risk": ["the risk of an undercut ({chance:chance}) {~is|was} worth taking"],
    "undercut-brief": [
        "a knock {~would be|gets} undercut {chance:chance} here",
        "a knock with {left:left} risks an undercut ({chance:chance})",
    ],
}
_LINKS = {"apart": "; ", "aside": ", ", "and": ", and ", "while": ", while ", "so": ", so "}
_IT = "{it:as} "
_CARD_FORMS = ["{card}", "{other}", ":or}", ":and}"]


def clauses(facts: "list[Fact]", speaker: Speaker, named: Card | None = None) -> str:
    """The facts as one run of words. `named` is the card that the sentence has just named."""
    text, shares_subject = "", False
    for fact in facts:
        slots, wording = dict(fact.slots), speaker.wording(CLAUSES[fact.kind])
        card = slots.get("card")
        if card is not None:
            slots["it"] = "it" if card == named else "the " + label(card)
        of_named = card == named and wording.startswith(_IT)
        if not text:
            text = speaker.say([wording], slots)
            shares_subject = of_named
        elif fact.link == "and" and shares_subject and of_named and "," not in text:
            text = text + " and " + speaker.say([wording[len(_IT) :]], slots)
        else:
            text = text + _LINKS[fact.link] + speaker.say([wording], slots)
        if _names_a_card(wording, fact, named):
            named = None
    return text


def _names_a_card(wording: str, fact: "Fact", named: Card | None) -> bool:
    if "{meld:meld}" in wording and is_run(fact.slots["meld"]):
        return True
    if "{it:as}" in wording and fact.slots["card"] != named:
        return True
    return any([form in wording for form in _CARD_FORMS])
