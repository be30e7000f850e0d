"""One step of a deal, for the live step-through and the static pages alike."""

from ginrummy.cards import HAND_SIZE, Card, without
from ginrummy.deal import Deal
from ginrummy.language import say
from ginrummy.melds import arrange
from ginrummy.moves import BOTH, DISCARDING, DRAW, NORTH, OTHER, SOUTH, TAKE
from ginrummy.narration import Step
from ginrummy.scoring import VOID
from ginrummy.words.players import BY_SEAT, Player
from ginrummy.words.showdown import ending_name, headline, the_sum
from ginrummy_widget.markup.board import folded, hidden_hand, piles
from ginrummy_widget.markup.cards import hand
from ginrummy_widget.markup.showdown import seat, verdict
from ginrummy_widget.markup.text import button, chip, escape, prose, select

_ZONES = ["hand", "opponent"]


def board(deal: Deal, step: Step, marks: list[Card], players: list[Player] = BY_SEAT) -> str:
    """Both hands, open. `deal` stands as it did at `step`."""
    last = step is step.story.steps[-1]
    showdown = deal.showdown
    move = deal.moves[-1] if deal.moves else None
    seats = []
    for one in BOTH:
        melding = None
        if showdown is None and one == deal.hidden:
            has_drawn = one == deal.turn and deal.phase == DISCARDING
            holding = HAND_SIZE + 1 if has_drawn else HAND_SIZE
            cards = hidden_hand(deal.hands[one], holding, marks, _ZONES[one])
        elif showdown is not None and one == deal.turn:
            melding = showdown.knocker
            cards = hand(melding, marks, step.laid, zone=_ZONES[one])
        else:
            melding = arrange(without(deal.hands[one], [laid.card for laid in step.laid]))
            new = move.card if move and move.seat == one and move.kind in (DRAW, TAKE) else None
            cards = hand(melding, marks, new=new, zone=_ZONES[one])
        note = say(
            "replay-seat-note",
            {"deadwood": melding.deadwood if melding else None, "dealer": one == deal.dealer},
        )
        look = ' class="gin-mover"' if step.seat == one and step.number and not last else ""
        seats.append(f"<div{look}>{seat(players[one].title, note, cards)}</div>")
    if last and showdown is not None:
        sides = [players[deal.turn], players[OTHER[deal.turn]]]
        middle = verdict(headline(showdown, sides), "", the_sum(showdown))
    elif last and deal.result_unknown:
        middle = verdict(say("replay-result-unknown"), say("replay-hand-not-shown"))
    elif last and deal.result is not None:
        middle = verdict(ending_name(VOID), say("replay-nobody-scores"))
    else:
        middle = piles(len(deal.stock), deal.pile[-1] if deal.pile else None, marks)
    return f'{seats[NORTH]}<div class="gin-between">{middle}</div>{seats[SOUTH]}'


def commentary(step: Step) -> str:
    """The step's reasons, and its author's note."""
    text = f"<p>{prose(step.text)}</p>" if step.text else ""
    return text + note(step)


def note(step: Step) -> str:
    return f'<p class="gin-note">{prose(step.note)}</p>' if step.note else ""


def reading_time(step: Step) -> int:
    """How long Play stays on a step, in milliseconds."""
    return 1200 + 40 * len(step.text + step.note)


def told(step: Step, said: str) -> str:
    count = escape(
        say("replay-step-count", {"number": step.number, "last": len(step.story.steps) - 1})
    )
    return (
        f'<p class="gin-eyebrow">{count}</p><p class="gin-title">{prose(step.headline)}</p>{said}'
    )


def moments(steps: list[Step]) -> dict[str, str]:
    """The choices of Jump to, each under its step's anchor."""
    named = {"": say("replay-jump-prompt")}
    for step in steps:
        if step.moment or step is steps[0] or step is steps[-1]:
            named[f"step-{step.number}"] = step.moment or step.headline
    return named


def pacing(choices: dict[str, str], number: int, last: int, playing: bool = False) -> str:
    """A button with nothing to do is not `disabled`, which would throw its focus away."""
    idle = 'aria-disabled="true" '
    here = f"step-{number}"
    return (
        f'<div class="gin-pacing" role="group" aria-label="{escape(say("replay-steps"))}">'
        + button("back", escape(say("replay-back")), more=idle if number == 0 else "")
        + button(
            "play",
            escape(say("replay-pause")) if playing else escape(say("replay-play")),
            more=idle if last == 0 else "",
        )
        + button(
            "next",
            escape(say("replay-next")),
            look="gin-main",
            more=(idle if number == last else "") + "data-home",
        )
        + '<span class="gin-jump">'
        + select(
            "jump",
            choices,
            here if here in choices else "",
            f'aria-label="{escape(say("replay-jump-to"))}"',
        )
        + f'<span aria-hidden="true">{escape(say("replay-jump-to"))}</span></span></div>'
    )


def rest_of_stock(stock: list[Card], known: bool, title: str) -> str:
    chips = " ".join([chip(card) for card in stock])
    cards = (
        f"{escape(say('replay-top-first'))} {chips}"
        if known
        else escape(say("replay-stock-unknown"))
    )
    return folded("stock", escape(title), f"<p>{cards}</p>")
