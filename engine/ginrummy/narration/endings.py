"""Tells the two ends of a deal: the cards as dealt, and the showdown or its absence."""

from ginrummy.cards import VALUE, Card, points, without
from ginrummy.deal import LAST_STOCK, MAX_IDLE_TURNS, Deal
from ginrummy.melds import arrange, is_meld, melded
from ginrummy.moves import DISCARDING, OTHER
from ginrummy.scoring import UNDERCUT, Showdown
from ginrummy.words.phrasing import Speaker
from ginrummy.words.story import ENDINGS


def _say(key: str, speaker: Speaker, **slots: object) -> str:
    return speaker.say(ENDINGS[key], slots)


def dealt(deal: Deal, speaker: Speaker) -> tuple[str, list[Card]]:
    """`speaker` is the dealer's."""
    first, rules = speaker.swapped(), deal.rules
    sentences: list[str] = []
    for seat, of_seat in ((OTHER[deal.dealer], first), (deal.dealer, speaker)):
        melding, follows = arrange(deal.hands[seat]), bool(sentences) and deal.hidden is None
        key = ("dealt" if melding.melds else "dealt-bare") + ("-too" if follows else "")
        key = "dealt-unseen" if seat == deal.hidden else key
        sentences.append(_say(key, of_seat, melds=melding.melds, left=melding.deadwood))
    card = deal.first_upcard
    sentences.append(_say("eleven" if card is None else "turned-up", first, card=card))
    if rules.oklahoma:
        sentences.append(_say("oklahoma" if deal.limit else "gin-only", speaker, limit=deal.limit))
    elif deal.limit != 10:
        sentences.append(_say("limit" if deal.limit else "gin-only", speaker, limit=deal.limit))
    if deal.stakes > 1:
        sentences.append(_say("doubled", speaker))
    if rules.big_gin:
        sentences.append(_say("big-gin-rule", speaker, bonus=rules.big_gin_bonus * deal.stakes))
    if deal.score != [0, 0]:
        mine, theirs = deal.score[1 - deal.dealer], deal.score[deal.dealer]
        sentences.append(_say("standing", first, mine=mine, theirs=theirs, target=rules.target))
    return " ".join(sentences), [] if card is None else [card]


def stopped(deal: Deal, speaker: Speaker) -> str:
    """A deal with no showdown. `speaker` is that of the seat to move."""
    if deal.result_unknown:
        return _say("unknown", speaker if deal.turn == deal.hidden else speaker.swapped())
    if deal.result is None:
        must_knock = deal.must_knock and deal.phase == DISCARDING
        return _say("next-knock" if must_knock else "next-" + deal.phase, speaker)
    key = "void-stock" if len(deal.stock) <= LAST_STOCK else "void-idle"
    key = "void-passed" if deal.must_knock else key
    return _say(
        key, speaker if deal.turn == deal.dealer else speaker.swapped(), turns=MAX_IDLE_TURNS
    )


def revealed(deal: Deal, showdown: Showdown, speaker: Speaker) -> tuple[str, list[Card]]:
    """`speaker` is the defender's."""
    own = arrange(deal.hands[OTHER[deal.turn]])
    key = "reveal-all" if not own.leftover else "reveal" if own.melds else "reveal-bare"
    text = _say(key, speaker, melds=own.melds, left=own.deadwood)
    count = len(showdown.layoffs)
    if not own.leftover:
        return text, []
    then = (
        "no-layoffs-gin" if showdown.knocker.deadwood == 0 else "layoffs" if count else "no-layoffs"
    )
    return text + " " + _say(then, speaker, count=count), own.leftover


def laid_off(
    deal: Deal, showdown: Showdown, count: int, speaker: Speaker
) -> tuple[str, list[Card]]:
    """The lay-off with this number, counted from 1."""
    layoff, earlier = showdown.layoffs[count - 1], showdown.layoffs[: count - 1]
    card, shown = layoff.card, showdown.knocker.melds[layoff.meld]
    meld = sorted(shown + [one.card for one in earlier if one.meld == layoff.meld])
    key = "joins" if is_meld([*shown, card]) else "chains"
    sentences = [_say(key, speaker, card=card, meld=meld, value=VALUE[card])]
    own = arrange(deal.hands[OTHER[deal.turn]])
    if card in melded(own.melds):
        source = [one for one in own.melds if card in one][0]
        spared = not [
            kept for kept in without(source, [card]) if kept not in melded(showdown.defender.melds)
        ]
        sentences.append(_say("spared" if spared else "broken", speaker, meld=source))
    else:
        sentences.append(_say("saved", speaker, value=VALUE[card]))
    if count == len(showdown.layoffs):
        left = points(showdown.defender.leftover)
        sentences.append(_say("after-layoffs", speaker, left=left, was=own.deadwood))
    return " ".join(sentences), [*meld, card]


def scored(deal: Deal, showdown: Showdown, speaker: Speaker) -> tuple[str, list[Card]]:
    """`speaker` is the winner's."""
    knocker, defender = showdown.knocker, showdown.defender
    undercut = showdown.outcome == UNDERCUT
    key: str = showdown.outcome
    if showdown.difference == 0 and knocker.deadwood > 0:
        key = "tie" if undercut else "level"
    sentences = [
        _say(
            "sum-" + key,
            speaker,
            knocker=knocker.deadwood,
            defender=defender.deadwood,
            difference=showdown.difference,
            bonus=showdown.bonus,
            total=showdown.difference + showdown.bonus,
        )
    ]
    if showdown.stakes > 1:
        sentences.append(_say("sum-doubled", speaker, points=showdown.points))
    winner = 1 - deal.turn if undercut else deal.turn
    mine, theirs = deal.score[winner] + showdown.points, deal.score[1 - winner]
    if mine >= deal.rules.target:
        sentences.append(_say("game-won", speaker, mine=mine))
    elif deal.score != [0, 0]:
        sentences.append(_say("game-on", speaker, mine=mine, theirs=theirs))
    return " ".join(sentences), knocker.leftover + defender.leftover
