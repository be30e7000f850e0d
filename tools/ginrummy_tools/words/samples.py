"""The sample deals in teaching order: each one's title, its point, and the note on its moment."""

from typing import NamedTuple


class Text(NamedTuple):
    title: str
    point: str
    note: str  # a template for `words.phrasing`


TEXTS = {
    "first-deal": Text(
        "A first deal",
        "One short deal from start to finish: drawing, discarding, making groups, a knock and "
        "the score. Start here.",
        "Every turn is the same two steps: pick up one card, then discard one. Take the face-up "
        "card when it makes a group, as {card} does here. Otherwise draw.",
    ),
    "opening-take": Text(
        "Taking the first card",
        "The player who did not deal may take the first face-up card. Take it when it makes a "
        "group.",
        "North dealt, so South has the first say. {Card} makes {meld:meld} before a card has "
        "been drawn, so there is no reason to pass.",
    ),
    "both-pass": Text(
        "When both players pass",
        "If neither player wants the first face-up card, play starts from the draw pile.",
        "Both players passed on {card}, so South has no choice: the first turn starts from the "
        "draw pile.",
    ),
    "two-melds": Text(
        "A card that fits two groups",
        "A card can be in only one group. When it fits two, put it where it leaves the fewest "
        "leftover points.",
        "{Card} could complete {one:meld} or {other:meld}, but a card counts in one group only. "
        "The first choice saves {saved:left} more, so that is where it goes for now.",
    ),
    "safe-discard": Text(
        "A safe discard",
        "Each card that your opponent takes tells you what not to throw. A few more leftover "
        "points can be a fair price for safety.",
        "By leftover points alone, {usual} should go. But North took {took:and}, so South holds "
        "it back. With the cards face up you can see that South is right: North wants it for "
        "{meld:meld}.",
    ),
    "early-knock": Text(
        "An early knock",
        "In the first few turns, knock as soon as you can: the other hand is still full of "
        "leftover points.",
        "South has {left:left}, not far under the limit, but this early that is enough: North "
        "is caught with {theirs:as}.",
    ),
    "gin": Text(
        "Gin",
        "With all ten cards in groups you score a bonus, and your opponent cannot add cards to "
        "them.",
        "No leftover points at all: that is gin. It earns a bonus, it cannot be undercut, and "
        "North may not add {card} to South's groups, although it would fit.",
    ),
    "undercut": Text(
        "An undercut",
        "A knock can lose. If the defender ends with fewer leftover points, the defender "
        "scores, with a bonus.",
        "North's {left:left} would beat South's {was:as}. But South can add {card} to one of "
        "North's groups, and that turns the deal round.",
    ),
    "tie": Text(
        "A tie",
        "Equal leftover points count as an undercut, so the knocker loses a tie.",
        "North knocks with {left:left}, and South has exactly as many. The knocker must have "
        "fewer to win.",
    ),
    "chained-layoffs": Text(
        "One added card leads to another",
        "A card added to the knocker's run (laid off) makes room for the next one.",
        "Watch South's hand in the next steps. {Second} does not fit on {meld:meld}, until "
        "{first} has been added.",
    ),
    "break-to-lay-off": Text(
        "Breaking a group to add cards",
        "The defender may break up a group, when its cards do more good on the knocker's.",
        "Watch South's hand in the next steps. South gives up {meld:meld} to add {cards:and} to "
        "North's groups, and ends with fewer leftover points for it.",
    ),
    "void-deal": Text(
        "A deal that nobody wins",
        "When the draw pile is down to two cards and nobody has knocked, the deal is void.",
        "Only two cards are left in the draw pile, and they are never drawn. This discard was "
        "the last chance to knock.",
    ),
    "take-for-a-group": Text(
        "A pair is not enough",
        "A face-up card that only makes a pair is not worth your draw.",
        "{Card} would go with {mates:and}, but it makes no group, so South leaves it.",
    ),
    "highest-stray": Text(
        "The stray goes first",
        "A live pair stays, even when it counts more than your highest stray.",
        "{Card} is in no live pair, so it goes, although {other} counts more.",
    ),
    "knock-early": Text(
        "Too late to knock",
        "Once the draw pile is down to 25 cards, a hand that could knock plays on for gin.",
        "South could knock with {left:left}, but the draw pile is down to {stock:as} cards, so "
        "South plays on.",
    ),
    "count-your-outs": Text(
        "Counting outs",
        "When every card is in a pair, discard the one that costs the fewest outs.",
        "South has no stray. Without {card}, the only out lost is {outs:and}, while {other} "
        "would take {lost:few} outs with it.",
    ),
    "speculative-take": Text(
        "A take on spec",
        "The first face-up card is worth taking for its outs alone.",
        "{Card} makes no group yet, but it adds {outs:few} outs: {outs:and}.",
    ),
    "let-low-cards-go": Text(
        "Letting a low card go",
        "A lone ace, two or three is cheap to hold, but not worth two outs.",
        "{Card} is in no live pair, so South lets it go. Throwing {other} would give up "
        "{outs:and}.",
    ),
    "ways-to-gin": Text(
        "More ways to gin",
        "Near gin, a long group can give up a card so that a pair can stay.",
        "South discards {card} from a group. Now {outs:or} will give gin: {outs:few} ways "
        "instead of {before:word}.",
    ),
    "knock-by-outs": Text(
        "An early knock turned down",
        "With three ways to gin or more, even an early knock can wait.",
        "South could knock, but has {outs:few} ways to gin, {outs:and}, and {stock:as} cards "
        "still to draw.",
    ),
    "dead-cards": Text(
        "The deadest card",
        "From the middle of a deal, discard the spare card that your opponent can use least.",
        "South can spare {card} or {other}. North has {uses:word} {uses?way|ways} to make a group "
        "with the first, and {more:word} with the second.",
    ),
    "play-to-the-score": Text(
        "Playing to the score",
        "When a plain knock should win the game, the bonus for gin is worth nothing.",
        "At another score South would wait for gin. But South needs only {need:points} to win "
        "the game, and knocks.",
    ),
    "waiting-for-gin": Text(
        "Waiting for gin too soon",
        "South turns down an early knock to try for gin, and pays for it.",
        "A knock here would have won {points:points}. South hopes for gin instead, and gives "
        "North time to catch up.",
    ),
    "late-knock": Text(
        "A late, high knock",
        "Late in a deal the other hand is nearly finished too, and a knock with many leftover "
        "points invites an undercut.",
        "With the draw pile down to {stock:as} cards, North has had plenty of turns to tidy up. "
        "A knock with {left:left} is asking for trouble.",
    ),
    "high-strays": Text(
        "Keeping a high stray",
        "A high card with no partner rarely finds a group, and counts against you when your "
        "opponent knocks.",
        "South lets {card} go and keeps {stray}, which has no partner. It is still in the hand, "
        "counting 10, when the deal ends.",
    ),
    "loose-takes": Text(
        "Taking a card that does not fit",
        "A card that only makes a pair costs you a draw, and shows your opponent what you want.",
        "A pair is not a group, and taking {card} uses up South's draw. This time the top card "
        "of the draw pile was {missed}, which would have made {meld:meld}.",
    ),
    "feeding": Text(
        "Feeding the opponent",
        "South discards next to a card that North has taken, and hands over the deal.",
        "South saw North take {took:and}, and still throws {card}. It is just what North needs "
        "to end the deal.",
    ),
    "missed-takes": Text(
        "Leaving a card that helps",
        "A face-up card that lengthens a group is easy to miss. It counts nothing, and lets you "
        "discard one that does.",
        "{Card} was there for the taking. It would have lengthened {meld:meld} and let South "
        "knock this very turn.",
    ),
    "breaking-up": Text(
        "Breaking up the best chance",
        "A card that works with two others has many ways into a group. Keep it, and let a stray "
        "go.",
        "{Card} had {outs:few} ways into a group. South goes on to draw one of them, {drawn}.",
    ),
}

# What follows the note on an idea: the simpler move, and how the deal would then have ended.
INSTEAD = "On these same cards, {move:as} would have {ending:as}."
SIMPLER = {
    "take": "taking it",
    "draw": "drawing",
    "pass": "passing",
    "discard": "discarding {other}",
    "knock": "knocking",
}
WAITING = "waiting"
LOST, WON_LESS, VOID = "lost {points:points}", "won only {points:points}", "led to a void deal"


def not_found(seed: int, name: str) -> str:
    return f'no deal of seed {seed} shows the lesson "{name}"; try another seed'
