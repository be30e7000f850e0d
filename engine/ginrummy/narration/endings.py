"""Tells the two ends of a deal: the cards as dealt, and the showdown or its absence."""

from ginrummy.cards import VALUE, Card, points, without
from ginrummy.deal import LAST_STOCK, MAX_IDLE_TURNS, Deal
from ginrummy.melds import arrange, is_meld, melded
from ginrummy.moves import DISCARDING, DRAWING, LAST_CHANCE, OPENING, OTHER, Seat
from ginrummy.scoring import BIG_GIN_WIN, GIN, KNOCK_WIN, UNDERCUT, Showdown
from ginrummy.words.phrasing import Speaker, speak

_NEXT = {
    OPENING: "story-next-opening",
    DRAWING: "story-next-draw",
    DISCARDING: "story-next-discard",
    LAST_CHANCE: "story-next-last-chance",
}
_SUMS = {
    KNOCK_WIN: "story-sum-knock",
    GIN: "story-sum-gin",
    BIG_GIN_WIN: "story-sum-big-gin",
    UNDERCUT: "story-sum-undercut",
}


def dealt(deal: Deal, speaker: Speaker) -> tuple[str, list[Card]]:
    """Narrates the deal of the cards. `speaker` is the dealer's."""
    first = speaker.swapped()
    rules = deal.rules
    card = deal.first_upcard
    sentences = [
        _hand_dealt(deal, OTHER[deal.dealer], first),
        _hand_dealt(deal, deal.dealer, speaker),
        speak("story-eleven" if card is None else "story-turned-up", first, {"card": card}),
    ]
    if not deal.limit:
        sentences.append(speak("story-gin-only", speaker))
    elif rules.oklahoma or deal.limit != 10:
        line = "story-oklahoma" if rules.oklahoma else "story-limit"
        sentences.append(speak(line, speaker, {"limit": deal.limit}))
    if deal.stakes > 1:
        sentences.append(speak("story-doubled", speaker))
    if rules.big_gin:
        bonus = rules.big_gin_bonus * deal.stakes
        sentences.append(speak("story-big-gin-rule", speaker, {"bonus": bonus}))
    if deal.score != [0, 0]:
        mine = deal.score[1 - deal.dealer]
        theirs = deal.score[deal.dealer]
        target = rules.target
        sentences.append(
            speak("story-standing", first, {"mine": mine, "theirs": theirs, "target": target})
        )
    return " ".join(sentences), [] if card is None else [card]


def _hand_dealt(deal: Deal, seat: Seat, speaker: Speaker) -> str:
    if seat == deal.hidden:
        return speak("story-dealt-unseen", speaker)
    melding = arrange(deal.hands[seat])
    if seat == deal.dealer and deal.hidden is None:  # the second hand to be told
        line = "story-dealt-too" if melding.melds else "story-dealt-bare-too"
    else:
        line = "story-dealt" if melding.melds else "story-dealt-bare"
    return speak(line, speaker, {"melds": melding.melds, "left": melding.deadwood})


def stopped(deal: Deal, speaker: Speaker) -> str:
    """A deal with no showdown. `speaker` is that of the seat to move."""
    if deal.result_unknown:
        return speak("story-unknown", speaker if deal.turn == deal.hidden else speaker.swapped())
    if deal.result is None:
        must_knock = deal.must_knock and deal.phase == DISCARDING
        return speak("story-next-knock" if must_knock else _NEXT[deal.phase], speaker)
    dealer = speaker if deal.turn == deal.dealer else speaker.swapped()
    if deal.must_knock:
        return speak("story-void-passed", dealer)
    if len(deal.stock) <= LAST_STOCK:
        return speak("story-void-stock", dealer)
    return speak("story-void-idle", dealer, {"turns": MAX_IDLE_TURNS})


def revealed(deal: Deal, showdown: Showdown, speaker: Speaker) -> tuple[str, list[Card]]:
    """Narrates the defender's hand. `speaker` is the defender's."""
    own = arrange(deal.hands[OTHER[deal.turn]])
    if not own.leftover:
        return speak("story-reveal-all", speaker, {"melds": own.melds}), []
    line = "story-reveal" if own.melds else "story-reveal-bare"
    text = speak(line, speaker, {"melds": own.melds, "left": own.deadwood})
    count = len(showdown.layoffs)
    if showdown.knocker.deadwood == 0:
        then = speak("story-no-layoffs-gin", speaker)
    else:
        then = speak("story-layoffs" if count else "story-no-layoffs", speaker, {"count": count})
    return f"{text} {then}", own.leftover


def laid_off(
    deal: Deal, showdown: Showdown, count: int, speaker: Speaker
) -> tuple[str, list[Card]]:
    """The lay-off with this number, counted from 1."""
    layoff, earlier = showdown.layoffs[count - 1], showdown.layoffs[: count - 1]
    card = layoff.card
    shown = showdown.knocker.melds[layoff.meld]
    meld = sorted(shown + [one.card for one in earlier if one.meld == layoff.meld])
    fits = "story-joins" if is_meld([*shown, card]) else "story-chains"
    sentences = [speak(fits, speaker, {"card": card, "meld": meld})]
    own = arrange(deal.hands[OTHER[deal.turn]])
    if card in melded(own.melds):
        source = [one for one in own.melds if card in one][0]
        broken = without(source, [card, *melded(showdown.defender.melds)])
        line = "story-broken" if broken else "story-spared"
        sentences.append(speak(line, speaker, {"meld": source}))
    else:
        sentences.append(speak("story-saved", speaker, {"value": VALUE[card]}))
    if count == len(showdown.layoffs):
        left = points(showdown.defender.leftover)
        sentences.append(speak("story-after-layoffs", speaker, {"left": left, "was": own.deadwood}))
    return " ".join(sentences), [*meld, card]


def scored(deal: Deal, showdown: Showdown, speaker: Speaker) -> tuple[str, list[Card]]:
    """Narrates the score. `speaker` is the winner's."""
    knocker, defender = showdown.knocker, showdown.defender
    undercut = showdown.outcome == UNDERCUT
    line = _SUMS[showdown.outcome]
    if showdown.difference == 0 and knocker.deadwood > 0:
        line = "story-sum-tie" if undercut else "story-sum-level"
    the_sum = speak(
        line,
        speaker,
        {
            "knocker": knocker.deadwood,
            "defender": defender.deadwood,
            "difference": showdown.difference,
            "bonus": showdown.bonus,
            "total": showdown.difference + showdown.bonus,
        },
    )
    sentences = [the_sum]
    if showdown.stakes > 1:
        sentences.append(speak("story-sum-doubled", speaker, {"points": showdown.points}))
    winner = 1 - deal.turn if undercut else deal.turn
    mine = deal.score[winner] + showdown.points
    theirs = deal.score[1 - winner]
    if mine >= deal.rules.target:
        sentences.append(speak("story-game-won", speaker, {"mine": mine}))
    elif deal.score != [0, 0]:
        sentences.append(speak("story-game-on", speaker, {"mine": mine, "theirs": theirs}))
    return " ".join(sentences), knocker.leftover + defender.leftover
