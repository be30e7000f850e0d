"""The coach's answer: its move, every move's value, and where the unseen cards are likely to be."""

from ginrummy.cards import label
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
from ginrummy_widget.words import analysis as words

_ON_SHOW = 3  # moves, before the rest are unfolded
_LIKELIEST = 4


def advice_markup(opinion: Opinion, situation: Situation, site: str) -> str:
    hint, assumed, caution = opinion.hint, situation.assumed, situation.caution
    reasons = [prose(" ".join(hint.why)), idea_link(site, hint.idea)]
    guesses = "".join([f"<li>{prose(one)}</li>" for one in assumed])
    return (
        f'<p class="gin-note"><strong>{prose(hint.text)}</strong></p>'
        + (f'<p class="gin-caution">{caution}</p>' if caution else "")
        + "".join([f"<p>{text}</p>" for text in reasons if text])
        + (folded("assumed", words.ASSUMED, f"<ul>{guesses}</ul>") if assumed else "")
        + _moves(opinion)
        + deeper_markup(opinion.deeper)
        + _map(opinion)
    )


def _moves(opinion: Opinion) -> str:
    items = [_move(opinion, option, reason) for option, reason in opinion.compared]
    rest = f'<ol class="gin-valued">{"".join(items[_ON_SHOW:])}</ol>'
    more = folded("moves", words.more_moves(len(items) - _ON_SHOW), rest)
    return (
        f'<p class="gin-eyebrow">{words.EVERY_MOVE}</p>'
        f'<ol class="gin-valued">{"".join(items[:_ON_SHOW])}</ol>{more * (len(items) > _ON_SHOW)}'
        + small(words.ABOUT_VALUES_LATE if opinion.to_the_score else say("panel-about-values"))
    )


def _move(opinion: Opinion, option: Option, reason: str) -> str:
    note = escape(say("panel-close-call")) if option in opinion.close else ""
    note = words.THE_CHOICE if option.move.same_choice(opinion.move) else note
    return (
        f"<li><p><strong>{prose(move_name(option.move))}</strong> <small>{note}</small></p>"
        f'<b>{signed(whole(option.value))}</b><p class="gin-small">{prose(reason)}</p></li>'
    )


def _map(opinion: Opinion) -> str:
    view, odds = opinion.view, opinion.odds
    likeliest = sorted(view.unseen(), key=lambda card: -odds[card])[:_LIKELIEST]
    said = words.likeliest([(label(card), odds[card]) for card in likeliest])
    return (
        f'<p class="gin-eyebrow">{words.THEIR_CARDS}</p>'
        f"{card_map(view, [], odds, words.MAPPED, words.odds)}"
        f'<p class="gin-small">{prose(said)}</p>'
    )
