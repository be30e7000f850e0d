"""Why to knock, or to play on."""

from ginrummy.bots.expert import knock_wins_game, score_matters, undercut_chance
from ginrummy.cards import Card
from ginrummy.coach.facts import AND, SO, WHILE, Fact
from ginrummy.coach.survey import Survey

FEW_TURNS = 4
REAL_RISK = 0.15
LOW_ENOUGH_TO_UNDERCUT = 4


def for_knock(survey: Survey, card: Card, instead: Card | None) -> list[Fact]:
    """The case for knocking with `card`, where playing on would discard `instead`."""
    view, left = survey.view, survey.left[card]
    if left == 0:
        return [Fact("gin", card=card, bonus=view.rules.gin_bonus * view.stakes)]
    chance = undercut_chance(view, card)
    small = chance < REAL_RISK
    odds = Fact("undercut-low" if small else "worth-risk", card=card, left=left, chance=chance)
    odds.after(AND if small else SO)
    if survey.last_turn:
        return [Fact("last-turn")]
    if score_matters(view):
        if knock_wins_game(view, card):
            return [Fact("wins-surely", card=card)]
        needed = view.rules.target - view.score[view.seat]
        if needed <= 12 * view.stakes:
            return [Fact("wins-game", needed=needed), odds]
    turns = len(survey.reading.thrown)
    if turns <= FEW_TURNS:
        return [Fact("early", turns=turns) if turns else Fact("first-turn")]
    instead = card if instead is None else instead
    gins = survey.gins(instead)
    if len(gins) > 2:
        return [odds, Fact("sure-points").after(WHILE)] if small else [Fact("sure-points"), odds]
    far = Fact("gin-thin", card=instead, outs=gins) if gins else Fact("gin-far", card=instead)
    return [far, odds]


def for_playing_on(survey: Survey, discard: Card, knock: Card) -> list[Fact]:
    """The case for discarding `discard` rather than knocking with `knock`."""
    view, rules = survey.view, survey.view.rules
    chance, gins = undercut_chance(view, knock), survey.gins(discard)
    bonus = rules.undercut_bonus * view.stakes
    risk = Fact("undercut-risk", card=knock, left=survey.left[knock], chance=chance, bonus=bonus)
    brief = Fact("undercut-brief", card=knock, left=survey.left[knock], chance=chance)
    if survey.left[knock] == 0:  # gin runs no risk
        return [Fact("keeps-gin", card=discard)] if survey.left[discard] == 0 else []
    if survey.last_turn:
        return [brief, Fact("void-free").after(WHILE)]
    hope = Fact("gin-wait", card=discard, outs=gins, bonus=rules.gin_bonus * view.stakes)
    if chance >= REAL_RISK and (chance >= 2 * REAL_RISK or len(gins) < 3):
        if bonus and view.score[1 - view.seat] + bonus >= rules.target:
            return [brief, Fact("loses-game")]
        return [brief, hope.after(WHILE)] if gins else [risk]
    if gins:
        return [hope]
    if survey.left[discard] <= LOW_ENOUGH_TO_UNDERCUT:
        return [Fact("can-undercut", card=discard, left=survey.left[discard])]
    return [Fact("small-win", bonus=rules.gin_bonus * view.stakes)] if rules.gin_bonus else [risk]


def between_knocks(survey: Survey, card: Card, other: Card) -> list[Fact]:
    """Why knocking with `card` is worse than with `other`."""
    left, other_left = survey.left[card], survey.left[other]
    if left <= other_left:
        return []
    return [Fact("knock-more", card=card, left=left, other=other, other_left=other_left)]
