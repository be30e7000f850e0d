"""All the rules in force, as briefly as they can be told."""

from ginrummy.rules import (
    DOUBLES_BONUS,
    DOUBLES_SCORE,
    DOUBLES_TOTAL,
    LOSER_DEALS,
    WINNER_DEALS,
    Rules,
)

TITLE = "Gin Rummy"
PRINT, HOUSE_RULES = "Print", "House rules"
_SHUTOUTS = {
    DOUBLES_BONUS: "that bonus",
    DOUBLES_SCORE: "their score",
    DOUBLES_TOTAL: "their total",
}
_DEALERS = {WINNER_DEALS: "The winner deals next.", LOSER_DEALS: "The loser deals next."}


def link_left_out(cause: str) -> str:
    return f"The link's rules were left out: {cause}."


def sections(rules: Rules) -> dict[str, list[str]]:
    return {
        "The aim": [
            "Put your ten cards into groups (melds). A card can be in only one.",
            "A set is three or four of a rank: 9♣ 9♦ 9♠.",
            "A run is three or more in a row in one suit: 4♥ 5♥ 6♥. The ace is always low.",
            "Other cards are your leftover points (deadwood): an ace 1, a jack, queen or king 10, "
            "the rest their number.",
        ],
        "The deal": _deal(rules),
        "A turn": [
            "Take the face-up card, or draw from the draw pile (stock).",
            "Discard one card face up, but not one that you have just taken.",
        ],
        "Ending a deal": _ending(rules),
        "Scoring a deal": _scoring(rules),
        "The game": _game(rules),
    }


def _deal(rules: Rules) -> list[str]:
    if rules.eleven_cards:
        return [
            "The dealer gets ten cards and the other player eleven. The rest are the draw pile.",
            "No card is turned up. The player with eleven starts, by discarding.",
        ]
    return [
        "Deal ten cards each, and turn the next one face up. The rest are the draw pile.",
        "The player who did not deal may take that card or pass, and then the dealer may. If both "
        "pass, the first player draws.",
    ]


def _ending(rules: Rules) -> list[str]:
    limit, lines = rules.knock_limit, []
    if limit and rules.oklahoma:
        most = "" if limit == 10 else f", and never more than {limit}"
        ace = "An ace allows 1." if rules.ace_knocks else "After an ace, only gin will do."
        lines.append(
            "You may knock if your discard leaves no more leftover points than the first face-up "
            f"card counted{most}. {ace}"
        )
    elif limit:
        lines.append(f"You may knock if your discard leaves {limit} or less in leftover points.")
    if limit:
        lines.append(
            "Both show their cards. The other player may add cards to your groups (lay off), "
            "unless you have gin: no leftover cards."
        )
    else:
        lines.append("Only gin ends a deal: a discard that leaves all ten cards in groups.")
    if rules.big_gin:
        lines.append("With all eleven cards in groups you have Big Gin, and need not discard.")
    last = " The last discard may still be taken, but only to end the deal." * rules.last_discard
    return [*lines, "If a turn ends with two cards left to draw, nobody scores." + last]


def _scoring(rules: Rules) -> list[str]:
    lines = []
    if rules.knock_limit:
        fewer, undercut = (
            ("fewer", "the same or fewer")
            if rules.tie_undercuts
            else ("the same or fewer", "fewer")
        )
        lines += [
            f"Knock: with {fewer} leftover points, the knocker scores the difference.",
            f"Undercut: with {undercut}, the other player scores the difference"
            f"{_plus(rules.undercut_bonus)}.",
        ]
    lines.append(f"Gin scores the other player's leftover points{_plus(rules.gin_bonus)}.")
    if rules.big_gin:
        lines.append(f"Big Gin scores their leftover points{_plus(rules.big_gin_bonus)}.")
    if rules.spades_double:
        lines.append("If the first face-up card was a spade, the deal scores double.")
    return lines


def _game(rules: Rules) -> list[str]:
    dealer = _DEALERS.get(rules.next_dealer, "Take turns to deal.")
    lines = [
        f"{dealer} After a deal with no winner, the same player deals again.",
        f"The first to reach {rules.target} wins"
        + (f", and adds a game bonus of {rules.game_bonus}." if rules.game_bonus else "."),
    ]
    if rules.shutout in _SHUTOUTS and (rules.game_bonus or rules.shutout != DOUBLES_BONUS):
        doubled = _SHUTOUTS[rules.shutout]
        lines.append(f"If the loser never scored (a shutout), the winner doubles {doubled}.")
    if rules.box_bonus:
        lines.append(f"Each player adds {rules.box_bonus} for every deal they won.")
    return lines


def _plus(bonus: int) -> str:
    return f", plus {bonus}" if bonus else ""
