"""One step of a deal as markup, for the live step-through and the static pages alike."""

from ginrummy.cards import without
from ginrummy.deal import Deal
from ginrummy.melds import arrange
from ginrummy.moves import DRAW, NORTH, SOUTH, TAKE
from ginrummy.narration import Step
from ginrummy.scoring import VOID
from ginrummy_widget.markup.cards import hand
from ginrummy_widget.markup.showdown import ENDINGS, headline, seat, the_sum, verdict
from ginrummy_widget.markup.text import button, chip, counted, prose, select
from ginrummy_widget.study.board import piles

_ZONES = ["hand", "opponent"]


def board(deal: Deal, step: Step, marks: list[int]) -> str:
    """Both hands, open. `deal` stands as it did at `step`."""
    names, last = step.story.names, step is step.story.steps[-1]
    showdown = deal.showdown
    move = deal.moves[-1] if deal.moves else None
    seats = []
    for one in (SOUTH, NORTH):
        if showdown is not None and one == deal.turn:
            melding = showdown.knocker
            cards = hand(melding, marks, step.laid, zone=_ZONES[one])
        else:
            melding = arrange(without(deal.hands[one], [laid.card for laid in step.laid]))
            new = move.card if move and move.seat == one and move.kind in (DRAW, TAKE) else None
            cards = hand(melding, marks, new=new, zone=_ZONES[one])
        note = counted(melding.deadwood, "leftover point") + (
            " · dealer" if one == deal.dealer else ""
        )
        look = ' class="gin-mover"' if step.seat == one and step.number and not last else ""
        seats.append(f"<div{look}>{seat(names[one], note, cards)}</div>")
    if last and showdown is not None:
        sides = [names[deal.turn], names[1 - deal.turn]]
        middle = verdict(headline(showdown, sides), "", the_sum(showdown))
    elif last and deal.result is not None:
        middle = verdict(ENDINGS[VOID], "Nobody scores.")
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


def told(step: Step, words: str) -> str:
    count = f"Step {step.number} of {len(step.story.steps) - 1}" if step.number else "The start"
    return (
        f'<p class="gin-eyebrow">{count}</p><p class="gin-title">{prose(step.headline)}</p>' + words
    )


def moments(steps: list[Step]) -> dict[str, str]:
    """The choices of Jump to. Their keys are not bare numbers, which Brython would put first."""
    named = {"": "Jump to…"}
    for step in steps:
        if step.moment or step is steps[0] or step is steps[-1]:
            named[f"step-{step.number}"] = step.moment or step.headline
    return named


def pacing(choices: dict[str, str], number: int, last: int, playing: bool = False) -> str:
    """A button with nothing to do is not `disabled`, which would throw its focus away."""
    idle = 'aria-disabled="true" '
    here = f"step-{number}"
    return (
        '<div class="gin-pacing" role="group" aria-label="Steps">'
        + button("back", "Back", more=idle * (number == 0))
        + button("play", "Pause" if playing else "Play", more=idle * (last == 0))
        + button("next", "Next", look="gin-main", more=idle * (number == last) + "data-home")
        + '<span class="gin-jump">'
        + select("jump", choices, here if here in choices else "", 'aria-label="Jump to"')
        + '<span aria-hidden="true">Jump to</span></span></div>'
    )


def rest_of_stock(stock: list[int], known: bool, title: str = "The rest of the draw pile") -> str:
    if known:
        cards = "Top card first: " + " ".join([chip(card) for card in stock])
    else:
        cards = "This record does not give the order of the cards that were never drawn."
    return (
        f'<details class="gin-more"><summary data-key="stock">{title}</summary>'
        f"<p>{cards}</p></details>"
    )
