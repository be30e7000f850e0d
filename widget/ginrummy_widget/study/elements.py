"""The ways in: `<gin-deal>`, `<gin-puzzle>` and `<gin-hand>`, and what the table opens.

Each screen is imported when it is wanted, so that the hand checker never waits for the coach.
"""

from ginrummy.cards import name
from ginrummy.errors import MalformedError, quoted
from ginrummy.moves import SEATS, SOUTH
from ginrummy.record import Record, read_record
from ginrummy.record.link import read_link
from ginrummy.rules import STANDARD, Rules, read_rules, whole_number
from ginrummy.typed import read_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.dom.page import Page
    from ginrummy_widget.screen import Screen

_REVIEWS = {"": 0, "on": 0, "yes": 0, "true": 0, "review": 0, "south": 0, "north": 1}
_NO_REVIEW = ["off", "no", "false"]


def start_study(tag: str, page: "Page") -> "Screen":
    """Raises GinError for an attribute or a record that cannot be used."""
    named = page.attribute("rules")
    rules = None if named is None else read_rules(named)
    if tag == "gin-hand":
        return _checker(page, rules or STANDARD)
    record, step = _own_record(page, rules)
    if tag == "gin-deal":
        return _deal(page, record, step)
    return _puzzle(page, record, rules or STANDARD)


def open_watch(page: "Page", rules: Rules) -> None:
    from ginrummy_widget.screens.replay.watch import Watch

    page.open(Watch(page, rules))


def open_steps(page: "Page", record: Record, names: list[str], step: int = 0) -> None:
    from ginrummy_widget.screens.replay.screen import BACK_TO_GAME, Steps

    page.open(Steps(page, record, names, step, BACK_TO_GAME))


def open_review(page: "Page", record: Record, names: list[str]) -> None:
    from ginrummy_widget.screens.replay.screen import BACK_TO_GAME, Steps

    steps = Steps(page, record, names, leave=BACK_TO_GAME)
    steps.review(SOUTH)
    page.open(steps)


def _own_record(page: "Page", rules: Rules | None) -> tuple[Record | None, int]:
    text, link = page.child_record(), page.attribute("link")
    if text is not None and link is not None:
        raise MalformedError("it has both a record and a link, and takes only one")
    if link is not None:
        return read_link(link)
    return (None if text is None else read_record(text, rules)), 0


def _deal(page: "Page", record: Record | None, step: int) -> "Screen":
    from ginrummy_widget.screens.replay.opener import Opener
    from ginrummy_widget.screens.replay.screen import Steps

    asked = page.attribute("review")
    review = "off" if asked is None else asked.strip().lower()
    if review not in _REVIEWS and review not in _NO_REVIEW:
        raise MalformedError(f"review must be south, north or off, not {quoted(review)}")
    seat = _REVIEWS.get(review)
    asked = page.attribute("step")
    number = step if asked is None else whole_number(asked.strip())
    if number is None:
        raise MalformedError(f"step must be a whole number, not {quoted(asked or '')}")
    if record is None:
        return Opener(page, seat)
    steps = Steps(page, record, SEATS, number)
    if asked is not None and number > steps.last:
        raise MalformedError(f"there is no step {number}: this deal ends at step {steps.last}")
    if seat is not None:
        steps.review(seat, asked is None and "step=" not in (page.attribute("link") or ""))
    steps.follow_link()
    return steps


def _puzzle(page: "Page", record: Record | None, rules: Rules) -> "Screen":
    from ginrummy_widget.screens.exercise.screen import Quiz

    cards, puzzle = page.attribute("cards"), (page.attribute("puzzle") or "").strip()
    ask, theme, grade = [
        (page.attribute(one) or "").strip().lower() for one in ("ask", "theme", "grade")
    ]
    if [cards is not None, record is not None, puzzle != "", theme + grade != ""].count(True) > 1:
        raise MalformedError("it takes only one of cards, a record or link, a puzzle and a theme")
    if cards is not None or ask:
        from ginrummy_widget.screens.exercise.drills import drill

        return Quiz(page, drill(ask or "groups", cards or "", page.attribute("against"), rules))
    from ginrummy_widget.screens.exercise.position import Position
    from ginrummy_widget.screens.exercise.trainer import Trainer, matching, named

    if record is not None:
        return Quiz(page, Position(record))
    if puzzle:
        found = named(page, puzzle)
        return Quiz(page, Position(found.record, found.theme), found.theme)
    matching(theme, grade)
    return Trainer(page, theme, grade, follows=not (theme or grade))


def _checker(page: "Page", rules: Rules) -> "Screen":
    from ginrummy_widget.screens.checker.screen import FIELDS, MOST, Checker

    given = [page.attribute(field) for field in FIELDS]
    texts = [text or "" for text in given]
    hands = [read_cards(text) for text in texts]
    for card in hands[0]:
        if card in hands[1]:
            raise MalformedError(f"the {name(card)} is in both hands")
    for at in (0, 1):
        count = len(hands[at])
        if count > MOST[at]:
            raise MalformedError(f"{FIELDS[at]} has {count} cards, and {MOST[at]} is the most")
    return Checker(page, rules, None if given == [None, None] else texts)
