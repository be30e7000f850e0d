"""A record as a static page that steps with links alone, and the index of such pages."""

from html import escape
from pathlib import Path
from urllib.parse import quote

from ginrummy.melds import arrange
from ginrummy.moves import SEATS
from ginrummy.narration import Step, Story
from ginrummy.record import Record, write_record
from ginrummy.record.link import write_link
from ginrummy.scoring import VOID
from ginrummy_tools.bundle import minified_css, widget_file
from ginrummy_tools.lab.samples.lessons import LESSONS
from ginrummy_widget.markup.cards import hand
from ginrummy_widget.markup.showdown import ENDINGS
from ginrummy_widget.markup.text import counted, prose
from ginrummy_widget.screens.replay import position
from ginrummy_widget.study.board import small, terms

ALONE = "gin-narrated"  # marks a page that `standalone` wrote
SCRIPT = widget_file("js/stepper.js")
STYLES = [
    *(widget_file(f"css/{name}.css") for name in ("base", "cards", "study", "study-quiz")),
    Path(__file__).with_name("deals.css"),
]


def title_of(record: Record, stem: str) -> str:
    return record.title or stem.replace("-", " ").replace("_", " ").capitalize()


def lesson_of(record: Record) -> str:
    return record.notes.get(0, "")


def order(record: Record, stem: str) -> tuple[int, str]:
    """Our own lessons in teaching order, then any other deals by the name of their file."""
    ours = stem in LESSONS and LESSONS[stem].title == record.title
    return list(LESSONS).index(stem) if ours else len(LESSONS), stem


def lesson_step(record: Record) -> int:
    """The first move with a note, which is where an author shows the lesson."""
    return min((number for number in record.notes if number), default=0)


def deal_html(record: Record, opener: str | None = None) -> str:
    """The page below its title. `opener` is the address of the page that opens links, if any."""
    story, deal = Story(record), record.deal.rewound(0)
    lesson = lesson_step(record)
    story.steps[0].note = ""  # it leads the page instead
    frames = []
    for step in story.steps:
        if step.moves > len(deal.moves):
            deal.play(record.deal.moves[len(deal.moves)])
        frames.append(_frame(step, position.board(deal, step, step.marks), step.number == lesson))
    choices = position.moments(story.steps)
    lead = prose(lesson_of(record))
    lead += ' <a href="#lesson">Go to that moment</a>' if lesson and lead else ""
    return (
        '<gin-steps class="gin gin-page"><div class="gin-column">'
        + (f'<p class="gin-lesson">{lead}</p>' if lead else "")
        + f'<div class="gin-sides gin-frames">{"".join(frames)}<div class="gin-felt gin-scripted">'
        + f"{position.pacing(choices, 0, len(story.steps) - 1)}</div>"
        + f"{_tools(record, choices, opener)}</div>{_transcript(story)}"
        + '<p class="gin-unseen" role="status"></p></div></gin-steps>'
    )


def _frame(step: Step, board: str, lesson: bool) -> str:
    def link(to: int, text: str, look: str) -> str:
        if not 0 <= to < len(step.story.steps):
            return "<span></span>"
        return f'<a class="gin-button{look}" href="#step-{to}">{text}</a>'

    links = link(step.number - 1, "Back", "") + link(step.number + 1, "Next", " gin-main")
    anchor = '<span id="lesson"></span>' if lesson else ""
    printed = " gin-printed" if lesson or step.number == 0 or step is step.story.steps[-1] else ""
    return (
        f'<div class="gin-felt gin-board gin-frame{printed}" id="step-{step.number}" '
        f'data-wait="{position.reading_time(step)}">{anchor}{board}'
        f'<div class="gin-pacing gin-links">{links}</div></div>'
        f'<div class="gin-panel gin-stack gin-told" tabindex="0">'
        f"{position.told(step, position.commentary(step))}</div>"
    )


def _tools(record: Record, choices: dict[str, str], opener: str | None) -> str:
    links = []
    if opener:
        fragment = write_link(record)
        links.append(f'<a href="{escape(opener)}#{fragment}">Play, review or embed this deal</a>')
    text = "data:application/octet-stream," + quote(write_record(record), errors="replace")
    links.append(f'<a download="deal.gin" href="{text}">Download its record</a>')
    moments = "".join(
        f'<li><a href="#{key}">{prose(text)}</a></li>' for key, text in choices.items() if key
    )
    stock = position.rest_of_stock(record.deal.stock, record.stock_known, "Cards never drawn")
    return (
        '<div class="gin-panel gin-stack gin-about"><details class="gin-more gin-unscripted">'
        f'<summary>Jump to</summary><ul class="gin-turns">{moments}</ul></details>{stock}'
        f'<p class="gin-onward">{"".join(links)}</p>{small(terms(record.deal))}</div>'
    )


def _transcript(story: Story) -> str:
    items = "".join(
        f'<li><a href="#step-{step.number}">{prose(step.headline)}</a>'
        f"<div>{position.commentary(step)}</div></li>"
        for step in story.steps
    )
    return (
        f'<h2 id="move-by-move">Move by move</h2><ol class="gin-transcript" start="0">{items}</ol>'
    )


def index_html(entries: list[tuple[str, Record]]) -> str:
    """A card for each page's address and record."""
    cards = "".join(
        f'<li class="gin-panel"><div class="gin-felt" aria-hidden="true">{_picture(record)}</div>'
        f'<a class="gin-title" href="{escape(href)}">'
        f"{escape(title_of(record, Path(href.rstrip('/')).stem))}</a>"
        f"<p>{prose(lesson_of(record))}</p>{small(_ending(record))}</li>"
        for href, record in entries
    )
    return f'<div class="gin gin-page"><ul class="gin-shelf">{cards}</ul></div>'


def _picture(record: Record) -> str:
    """The cards of the player whose move shows the lesson, once it is made."""
    deal = record.deal.rewound(lesson_step(record))
    return hand(arrange(deal.hands[deal.moves[-1].seat if deal.moves else deal.turn]))


def _ending(record: Record) -> str:
    result, moves = record.deal.result, counted(len(record.deal.moves), "move")
    if result is None:
        return f"{moves} · Unfinished"
    if result.winner is None:
        return f"{moves} · {ENDINGS[VOID]}"
    return f"{moves} · {ENDINGS[result.outcome]}: {SEATS[result.winner]} scores {result.points}"


def standalone(record: Record, title: str) -> str:
    """A whole page in one file, which works from disk."""
    return (
        f'<!doctype html>\n<html lang="en" class="{ALONE}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{escape(title)}</title><link rel="icon" href="data:,">'
        f"<style>{minified_css(*STYLES)}</style></head>\n<body><main><h1>{escape(title)}</h1>\n"
        f"{deal_html(record)}</main>\n<script>{SCRIPT.read_text('utf-8')}</script></body></html>\n"
    )
