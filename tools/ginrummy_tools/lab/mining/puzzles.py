"""Finds positions with one clearly best move, and writes the module that holds them."""

from collections import defaultdict
from dataclasses import dataclass

from ginrummy.bots.basics import forced_move
from ginrummy.bots.beginner import beginner
from ginrummy.bots.expert import expert
from ginrummy.coach import Advice, advise, discards, draws
from ginrummy.coach.reasons import card_of
from ginrummy.deal import Deal
from ginrummy.moves import DISCARD, KNOCK, SOUTH, TAKE, Move
from ginrummy.puzzles import THEMES
from ginrummy.record import Record
from ginrummy.record.link import read_link, write_link
from ginrummy_tools.lab.arena.match import decks
from ginrummy_tools.lab.arena.workers import spread
from ginrummy_tools.lab.mining.playouts import agrees

LEAD = 3.0
TRIES = 4  # play-out checks for each place to fill
HEADER = '''"""Written by `ginrummy puzzles --seed {seed} --deals {deals} --each {each}`.

A row is a puzzle's theme, grade, answer and link.
"""

# ruff: noqa: E501
ROWS = """
'''


@dataclass(frozen=True)
class Candidate:
    theme: str
    grade: int
    answer: Move
    rivals: list[Move]
    link: str

    def row(self) -> str:
        return f"{self.theme},{self.grade},{self.answer},{self.link.removeprefix('deal=')}"


def theme_of(advice: Advice) -> str | None:
    """None where the position asks nothing of the solver, or the coach cannot say why."""
    view, position, best = advice.view, advice.position, advice.best
    if forced_move(view) or advice.options[1].cost < LEAD or not best.merits():
        return None
    if view.phase != DISCARD:
        tempting = (
            view.upcard is not None and draws.against_take(position, view.upcard).kind != "no-fit"
        )
        return "take" if tempting or best.move.kind == TAKE else None
    if any(option.move.kind == KNOCK for option in advice.options):
        return "knock"
    rival = advice.rival(best)
    if rival is None or len(position.melding.leftover) < 3:
        return None
    card, other = card_of(best.move), card_of(rival.move)
    why = discards.aspect(position, card, other)
    if why == discards.DANGER:
        shown = discards.threat(position, other) or discards.safety(position, card)
        return "safe" if shown else None
    return "discard" if why else None


def _candidate(deal: Deal, advice: Advice) -> Candidate | None:
    theme = theme_of(advice)
    if theme is None:
        return None
    best = advice.best.move
    # A puzzle is a grade harder for each of Beginner and Club that gets it wrong.
    wrong = [
        move for move in (beginner(advice.view), advice.thumb.move) if not move.same_choice(best)
    ]
    rivals = [advice.options[1].move, *(advice.option(move).move for move in wrong)]
    if theme == "knock":
        rivals.append(
            next(option.move for option in advice.options if option.move.kind != best.kind)
        )
    return Candidate(
        theme, 1 + len(wrong), best, list(dict.fromkeys(rivals)), write_link(Record(deal))
    )


def search(seed: str) -> list[Candidate]:
    """South's candidates in one deal of Expert against itself."""
    deck = next(decks(seed))
    deal, found = Deal(deck, dealer=deck[-1] % 2), []
    while deal.result is None:
        if deal.turn != SOUTH:
            deal.play(expert(deal.view()))
            continue
        advice = advise(deal.view())
        candidate = _candidate(deal, advice)
        found += [candidate] if candidate else []
        deal.play(advice.best.move)
    return found


def _checked(task: tuple[list[Candidate], int]) -> list[Candidate]:
    """The first that pass the play-outs, with the kinds of answer as even as they can be."""
    candidates, wanted = task
    queues: dict[bool, list[Candidate]] = {True: [], False: []}
    for candidate in candidates:
        queues[candidate.answer.kind in (TAKE, KNOCK)].append(candidate)
    kept: list[Candidate] = []
    for tried in range(TRIES * wanted):
        queue = queues[tried % 2 == 0] or queues[tried % 2 == 1]
        if not queue or len(kept) == wanted:
            break
        one = queue.pop(0)
        if agrees(read_link(one.link)[0].deal, one.answer, one.rivals, one.link):
            kept.append(one)
    return kept


def mine(seed: int, deals: int, each: int, jobs: int | None = None) -> list[Candidate]:
    """Up to `each` puzzles of every theme and grade, no two from one deal."""
    seeds = [f"puzzles {seed} {number}" for number in range(deals)]
    by_deal = spread(search, seeds, jobs, "Searching")
    supply: dict[tuple[str, int, str], int] = defaultdict(int)
    for one in [one for found in by_deal for one in found]:
        supply[one.theme, one.grade, one.answer.kind] += 1
    cells: dict[tuple[str, int], list[Candidate]] = {
        (theme, grade): [] for theme in THEMES for grade in (1, 2, 3)
    }
    for found in filter(None, by_deal):
        rarest = min(found, key=lambda one: supply[one.theme, one.grade, one.answer.kind])
        cells[rarest.theme, rarest.grade].append(rarest)
    checked = spread(_checked, [(cell, each) for cell in cells.values()], jobs, "Playing out")
    # In the order of their checksums, so that a cell's answers do not alternate.
    return [one for cell in checked for one in sorted(cell, key=lambda one: one.link[-5:])]


def module_text(puzzles: list[Candidate], seed: int, deals: int, each: int) -> str:
    rows = "".join(puzzle.row() + "\n" for puzzle in puzzles)
    return HEADER.format(seed=seed, deals=deals, each=each) + rows + '"""\n'
