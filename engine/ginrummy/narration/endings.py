"""Tells the two ends of a deal: the cards as dealt, and the showdown or its absence."""

from ginrummy.cards import VALUE, points, without
from ginrummy.deal import LAST_STOCK, MAX_IDLE_TURNS, Deal
from ginrummy.melds import arrange, is_meld, melded
from ginrummy.moves import DISCARD, OPENING
from ginrummy.scoring import UNDERCUT, Showdown
from ginrummy.words.story import ENDINGS
from ginrummy.words.voice import Voice


def _say(key: str, voice: Voice, **slots: object) -> str:
    return voice.say(ENDINGS[key], slots)


def _other(voice: Voice) -> Voice:
    return Voice(voice.them, voice.me, voice.past, voice.turn)


def dealt(deal: Deal, voice: Voice) -> tuple[str, list[int]]:
    """`voice` is the dealer's."""
    first, rules = _other(voice), deal.rules
    sentences: list[str] = []
    for seat, speaker in ((1 - deal.dealer, first), (deal.dealer, voice)):
        melding = arrange(deal.hands[seat])
        key = ("dealt" if melding.melds else "dealt-bare") + ("-too" if sentences else "")
        sentences.append(_say(key, speaker, melds=melding.melds, left=melding.deadwood))
    card = deal.first_upcard
    sentences.append(_say("turned-up", first, card=card))
    if rules.oklahoma:
        sentences.append(_say("oklahoma" if deal.limit else "gin-only", voice, limit=deal.limit))
    elif deal.limit != 10:
        sentences.append(_say("limit" if deal.limit else "gin-only", voice, limit=deal.limit))
    if deal.stakes > 1:
        sentences.append(_say("doubled", voice))
    if rules.big_gin:
        sentences.append(_say("big-gin-rule", voice, bonus=rules.big_gin_bonus * deal.stakes))
    if deal.score != [0, 0]:
        mine, theirs = deal.score[1 - deal.dealer], deal.score[deal.dealer]
        sentences.append(_say("standing", first, mine=mine, theirs=theirs, target=rules.target))
    return " ".join(sentences), [card]


def stopped(deal: Deal, voice: Voice) -> str:
    """A deal with no showdown. `voice` is that of the seat to move."""
    if deal.result is None:
        return _say(
            "next-"
            + (
                "opening"
                if deal.phase == OPENING
                else "discard"
                if deal.phase == DISCARD
                else "draw"
            ),
            voice,
        )
    key = "void-stock" if len(deal.stock) <= LAST_STOCK else "void-idle"
    return _say(key, voice if deal.turn == deal.dealer else _other(voice), turns=MAX_IDLE_TURNS)


def revealed(deal: Deal, showdown: Showdown, voice: Voice) -> tuple[str, list[int]]:
    """`voice` is the defender's."""
    own = arrange(deal.hands[1 - deal.turn])
    key = "reveal-all" if not own.leftover else "reveal" if own.melds else "reveal-bare"
    text = _say(key, voice, melds=own.melds, left=own.deadwood)
    count = len(showdown.layoffs)
    if not own.leftover:
        return text, []
    then = (
        "no-layoffs-gin" if showdown.knocker.deadwood == 0 else "layoffs" if count else "no-layoffs"
    )
    return text + " " + _say(then, voice, count=count), own.leftover


def laid_off(deal: Deal, showdown: Showdown, count: int, voice: Voice) -> tuple[str, list[int]]:
    """The lay-off with this number, counted from 1."""
    layoff, earlier = showdown.layoffs[count - 1], showdown.layoffs[: count - 1]
    card, shown = layoff.card, showdown.knocker.melds[layoff.meld]
    meld = sorted(shown + [one.card for one in earlier if one.meld == layoff.meld])
    key = "joins" if is_meld([*shown, card]) else "chains"
    sentences = [_say(key, voice, card=card, meld=meld, value=VALUE[card])]
    own = arrange(deal.hands[1 - deal.turn])
    if card in melded(own.melds):
        source = [one for one in own.melds if card in one][0]
        spared = not [
            kept for kept in without(source, [card]) if kept not in melded(showdown.defender.melds)
        ]
        sentences.append(_say("spared" if spared else "broken", voice, meld=source))
    else:
        sentences.append(_say("saved", voice, value=VALUE[card]))
    if count == len(showdown.layoffs):
        left = points(showdown.defender.leftover)
        sentences.append(_say("after-layoffs", voice, left=left, was=own.deadwood))
    return " ".join(sentences), [*meld, card]


def scored(deal: Deal, showdown: Showdown, voice: Voice) -> tuple[str, list[int]]:
    """`voice` is the winner's."""
    knocker, defender = showdown.knocker, showdown.defender
    undercut = showdown.outcome == UNDERCUT
    key = "tie" if undercut and showdown.difference == 0 else showdown.outcome
    sentences = [
        _say(
            "sum-" + key,
            voice,
            knocker=knocker.deadwood,
            defender=defender.deadwood,
            difference=showdown.difference,
            bonus=showdown.bonus,
            total=showdown.difference + showdown.bonus,
        )
    ]
    if showdown.stakes > 1:
        sentences.append(_say("sum-doubled", voice, points=showdown.points))
    winner = 1 - deal.turn if undercut else deal.turn
    mine, theirs = deal.score[winner] + showdown.points, deal.score[1 - winner]
    if mine >= deal.rules.target:
        sentences.append(_say("game-won", voice, mine=mine))
    elif deal.score != [0, 0]:
        sentences.append(_say("game-on", voice, mine=mine, theirs=theirs))
    return " ".join(sentences), knocker.leftover + defender.leftover
