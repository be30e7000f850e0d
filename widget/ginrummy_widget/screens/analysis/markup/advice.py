"""The coach's answer: its move, every move's value, and where the unseen cards are likely to be."""

from ginrummy.coach import Option
from ginrummy.language import say
from ginrummy.words.moves import move_name
from ginrummy.words.phrasing import whole
from ginrummy_widget.markup.board import folded, small
from ginrummy_widget.markup.card_map import card_map
from ginrummy_widget.markup.deeper import deeper_markup
from ginrummy_widget.markup.ideas import idea_link
from ginrummy_widget.markup.text import escape, prose, signed
from ginrummy_widget.screens.analysis.opinion import Opinion
from ginrummy_widget.screens.analysis.situation import Situation

_ON_SHOW = 3  # moves, before the rest are unfolded
_LIKELIEST = 4
_MAP_PLACES = ["yours", "gone", "theirs", "unseen"]


def advice_markup(opinion: Opinion, situation: Situation, site: str) -> str:
    hint, assumed, caution = opinion.hint, situation.assumed, situation.caution
    reasons = [prose(" ".join(hint.why)), idea_link(site, hint.idea)]
    guesses = "".join([f"<li>{prose(one)}</li>" for one in assumed])
    return (
        f'<p class="gin-note"><strong>{prose(hint.text)}</strong></p>'
        + (f'<p class="gin-caution">{escape(caution)}</p>' if caution else "")
        + "".join([f"<p>{text}</p>" for text in reasons if text])
        + (
            folded("assumed", escape(say("analysis-assumed")), f"<ul>{guesses}</ul>")
            if assumed
            else ""
        )
        + _moves(opinion)
        + deeper_markup(opinion.deeper)
        + _map(opinion)
    )


def _moves(opinion: Opinion) -> str:
    items = [_move(opinion, option, reason) for option, reason in opinion.compared]
    rest = f'<ol class="gin-valued">{"".join(items[_ON_SHOW:])}</ol>'
    more = folded(
        "moves", escape(say("analysis-more-moves", {"count": len(items) - _ON_SHOW})), rest
    )
    if len(items) <= _ON_SHOW:
        more = ""
    return (
        f'<p class="gin-eyebrow">{escape(say("analysis-every-move"))}</p>'
        f'<ol class="gin-valued">{"".join(items[:_ON_SHOW])}</ol>{more}'
        + small(
            say("analysis-about-values-late") if opinion.to_the_score else say("panel-about-values")
        )
    )


def _move(opinion: Opinion, option: Option, reason: str) -> str:
    note = escape(say("panel-close-call")) if option in opinion.close else ""
    note = escape(say("analysis-the-choice")) if option.move.same_choice(opinion.move) else note
    return (
        f"<li><p><strong>{prose(move_name(option.move))}</strong> <small>{note}</small></p>"
        f'<b>{signed(whole(option.value))}</b><p class="gin-small">{prose(reason)}</p></li>'
    )


def _map(opinion: Opinion) -> str:
    view, odds = opinion.view, opinion.odds
    likeliest = sorted(view.unseen(), key=lambda card: -odds[card])[:_LIKELIEST]
    with_odds = [
        say("analysis-card-odds", {"card": card, "percent": _percent(odds[card])})
        for card in likeliest
    ]
    said = say("analysis-likeliest", {"cards": with_odds})
    places = {place: say("analysis-map-place", {"place": place}) for place in _MAP_PLACES}
    return (
        f'<p class="gin-eyebrow">{escape(say("analysis-their-cards"))}</p>'
        f"{card_map(view, [], odds, places, _odds)}"
        f'<p class="gin-small">{prose(said)}</p>'
    )


def _odds(chance: float) -> str:
    return say("analysis-odds", {"percent": _percent(chance)})


def _percent(chance: float) -> int:
    """Rounds to the nearest five, since the odds are no finer than that."""
    return 5 * int(20 * chance + 0.5)
