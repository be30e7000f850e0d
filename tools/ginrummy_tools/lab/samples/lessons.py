"""The sample deals, in teaching order."""

from collections.abc import Callable
from dataclasses import dataclass

from ginrummy import habits
from ginrummy.deal import Deal
from ginrummy_tools.lab.samples import slips, spots


@dataclass(frozen=True)
class Lesson:
    """Both seats play as Club, but a `rash` North knocks when Beginner would, and with a
    `habit` South makes that mistake."""

    title: str
    point: str
    spot: Callable[[Deal], spots.Spot | None]
    most_moves: int = 26
    rash: bool = False
    coached: bool = False  # both follow the hints: Club seldom plays a long deal without a slip
    habit: str | None = None


LESSONS = {
    "first-deal": Lesson(
        "A first deal",
        "One short deal from start to finish: drawing, discarding, making groups,"
        " a knock and the score. Start here.",
        spots.first_deal,
    ),
    "opening-take": Lesson(
        "Taking the first card",
        "The player who did not deal may take the first face-up card."
        " Take it when it makes a group.",
        spots.opening_take,
        most_moves=18,
    ),
    "both-pass": Lesson(
        "When both players pass",
        "If neither player wants the first face-up card, play starts from the draw pile.",
        spots.both_pass,
        most_moves=16,
    ),
    "two-melds": Lesson(
        "A card that fits two groups",
        "A card can be in only one group. When it fits two,"
        " put it where it leaves the fewest leftover points.",
        spots.two_melds,
        most_moves=20,
    ),
    "safe-discard": Lesson(
        "A safe discard",
        "Each card that your opponent takes tells you what not to throw."
        " A few more leftover points can be a fair price for safety.",
        spots.safe_discard,
        most_moves=32,
    ),
    "early-knock": Lesson(
        "An early knock",
        "In the first few turns, knock as soon as you can:"
        " the other hand is still full of leftover points.",
        spots.early_knock,
    ),
    "gin": Lesson(
        "Gin",
        "With all ten cards in groups you score a bonus,"
        " and your opponent cannot add cards to them.",
        spots.gin,
    ),
    "undercut": Lesson(
        "An undercut",
        "A knock can lose. If the defender ends with fewer leftover points, the defender scores,"
        " with a bonus.",
        spots.undercut,
        most_moves=32,
        rash=True,
    ),
    "tie": Lesson(
        "A tie",
        "Equal leftover points count as an undercut, so the knocker loses a tie.",
        spots.tie,
        most_moves=34,
        rash=True,
    ),
    "chained-layoffs": Lesson(
        "One added card leads to another",
        "A card added to the knocker's run (laid off) makes room for the next one.",
        spots.chained_layoffs,
        most_moves=20,
    ),
    "break-to-lay-off": Lesson(
        "Breaking a group to add cards",
        "The defender may break up a group, when its cards do more good on the knocker's.",
        spots.break_to_lay_off,
        most_moves=32,
        rash=True,
    ),
    "void-deal": Lesson(
        "A deal that nobody wins",
        "When the draw pile is down to two cards and nobody has knocked, the deal is void.",
        spots.void_deal,
        most_moves=80,
        coached=True,
    ),
    habits.WAITING_FOR_GIN: Lesson(
        "Waiting for gin too soon",
        "South turns down an early knock to try for gin, and pays for it.",
        slips.waiting_for_gin,
        most_moves=32,
        habit=habits.WAITING_FOR_GIN,
    ),
    habits.LATE_KNOCK: Lesson(
        "A late, high knock",
        "Late in a deal the other hand is nearly finished too,"
        " and a knock with many leftover points invites an undercut.",
        slips.late_knock,
        most_moves=40,
        habit=habits.LATE_KNOCK,
    ),
    habits.HIGH_STRAYS: Lesson(
        "Keeping a high stray",
        "A high card with no partner rarely finds a group,"
        " and counts against you when your opponent knocks.",
        slips.high_strays,
        habit=habits.HIGH_STRAYS,
    ),
    habits.LOOSE_TAKES: Lesson(
        "Taking a card that does not fit",
        "A card that only makes a pair costs you a draw, and shows your opponent what you want.",
        slips.loose_takes,
        habit=habits.LOOSE_TAKES,
    ),
    habits.FEEDING: Lesson(
        "Feeding the opponent",
        "South discards next to a card that North has taken, and hands over the deal.",
        slips.feeding,
        most_moves=32,
        habit=habits.FEEDING,
    ),
    habits.MISSED_TAKES: Lesson(
        "Leaving a card that helps",
        "A face-up card that makes a group is a sure thing. The draw pile is only a chance.",
        slips.missed_takes,
        habit=habits.MISSED_TAKES,
    ),
    habits.BREAKING_UP: Lesson(
        "Breaking up the best chance",
        "A card that works with two others has many ways into a group. Keep it,"
        " and let a stray go.",
        slips.breaking_up,
        habit=habits.BREAKING_UP,
    ),
}
