"""Plays seeded deals until one shows a lesson clearly."""

from ginrummy import habits
from ginrummy.bots.beginner import beginner
from ginrummy.coach import Advice, advise
from ginrummy.deal import Deal
from ginrummy.errors import GinError
from ginrummy.moves import DISCARD, KNOCK, NORTH, SOUTH, Move
from ginrummy.record import Record
from ginrummy_tools.arena.match import decks
from ginrummy_tools.samples.lessons import LESSONS, Lesson
from ginrummy_tools.samples.slips import slip

MOST_DEALS = 30_000


def _play(deck: list[int], lesson: Lesson) -> tuple[Deal, int] | None:
    """The deal and the number of the move where South slips; None if it is too long or untidy."""
    deal, slipped = Deal(deck, NORTH), 0
    while deal.result is None:
        if len(deal.moves) >= lesson.most_moves:
            return None
        advice = advise(deal.view())
        move = advice.pick.move
        if lesson.rash and deal.turn == NORTH:
            folk = beginner(advice.view)
            move = folk if folk.kind == KNOCK else move
        if lesson.habit and deal.turn == SOUTH:
            if slipped:
                move = _persist(lesson.habit, advice)
            elif mistake := slip(lesson.habit, advice):
                move, slipped = mistake, len(deal.moves) + 1
        deal.play(move)
    return deal, slipped


def _persist(habit: str, advice: Advice) -> Move:
    """Someone who waits for gin goes on waiting."""
    move = advice.pick.move
    if habit == habits.WAITING_FOR_GIN and move.kind == KNOCK and move.card is not None:
        if advice.position.left[move.card] > 0:
            return Move(move.seat, DISCARD, move.card)
    return move


def find_sample(task: tuple[str, int]) -> Record:
    """The first deal of the seed that shows the named lesson."""
    name, seed = task
    lesson, shuffles = LESSONS[name], decks(f"samples {seed} {name}")
    for _ in range(MOST_DEALS):
        played = _play(next(shuffles), lesson)
        spot = lesson.spot(played[0]) if played else None
        if played and spot and (lesson.habit is None or spot[0] == played[1]):
            return Record(played[0], lesson.title, {0: lesson.point, spot[0]: spot[1]})
    raise GinError(f'no deal of seed {seed} shows the lesson "{name}"; try another seed')
