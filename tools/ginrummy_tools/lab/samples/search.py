"""Plays seeded deals until one shows a lesson clearly.

Club plays both seats, being quick and the player whom the site teaches. The coach then reviews
each deal that shows the lesson, and turns it down if it holds a mistake that was not meant.
"""

from ginrummy import habits
from ginrummy.bots.beginner import beginner
from ginrummy.bots.club import club
from ginrummy.coach import Decision, advise
from ginrummy.coach.grading import FINE
from ginrummy.coach.position import Position
from ginrummy.deal import Deal
from ginrummy.errors import GinError
from ginrummy.moves import DISCARD, KNOCK, NORTH, SOUTH, Move
from ginrummy.record import Record
from ginrummy.review import Review
from ginrummy.view import View
from ginrummy_tools.lab.arena.match import decks
from ginrummy_tools.lab.samples.lessons import LESSONS, Lesson
from ginrummy_tools.lab.samples.slips import fits_habit

MOST_DEALS = 100_000
FEWEST_MOVES = 10  # a quicker deal is a fluke, and shows no play
CLEAR_COST = 3.5


def _slip(habit: str, view: View) -> Move | None:
    position = Position(view)
    return next((move for move in view.legal_moves() if fits_habit(habit, position, move)), None)


def _play(deck: list[int], lesson: Lesson) -> Deal | None:
    """None if the deal is too long or too short."""
    deal, slipped = Deal(deck, NORTH), False
    while deal.result is None:
        if len(deal.moves) >= lesson.most_moves:
            return None
        view = deal.view()
        move = advise(view).pick.move if lesson.coached else club(view)
        if lesson.rash and deal.turn == NORTH and (folk := beginner(view)).kind == KNOCK:
            move = folk
        persists = lesson.habit == habits.WAITING_FOR_GIN
        if lesson.habit and deal.turn == SOUTH and (persists or not slipped):
            mistake = _slip(lesson.habit, view)
            move, slipped = mistake or move, mistake is not None
        deal.play(move)
    return deal if len(deal.moves) >= FEWEST_MOVES else None


def _meant(lesson: Lesson, decision: Decision) -> bool:
    """Whether the lesson calls for this slip, besides the one that it points at."""
    if lesson.habit == habits.WAITING_FOR_GIN:
        return decision.habit == lesson.habit and decision.move.kind == DISCARD
    return lesson.rash and decision.seat == NORTH and decision.move.kind == KNOCK


def _is_clear(record: Record, lesson: Lesson, step: int) -> bool:
    review = Review(record)
    while decision := review.grade_next():
        if decision.index + 1 == step and lesson.habit:
            if decision.habit != lesson.habit or decision.cost < CLEAR_COST:
                return False
        elif decision.index + 1 == step and not lesson.rash and decision.cost >= 0.5:
            return False
        elif decision.grade != FINE and not _meant(lesson, decision):
            return False
    return True


def find_sample(task: tuple[str, int]) -> Record:
    """The first deal of the seed that shows the named lesson."""
    name, seed = task
    lesson, shuffles = LESSONS[name], decks(f"samples {seed} {name}")
    for _ in range(MOST_DEALS):
        deal = _play(next(shuffles), lesson)
        spot = lesson.spot(deal) if deal else None
        if deal and spot:
            record = Record(deal, lesson.title, {0: lesson.point, spot[0]: spot[1]})
            if _is_clear(record, lesson, spot[0]):
                return record
    raise GinError(f'no deal of seed {seed} shows the lesson "{name}"; try another seed')
