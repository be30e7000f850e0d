"""Finds a player by name: a level, a yardstick, or someone's own bot as `module:name`."""

import importlib
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import TypeAlias

from ginrummy.bots import LEVELS, player
from ginrummy.cards import DECK, Card, codes, points, without
from ginrummy.errors import GinError
from ginrummy.melds import is_meld, melded
from ginrummy.moves import DRAW, KNOCK, TAKE, Move
from ginrummy.view import View
from ginrummy_tools.lab.arena.baselines import patient, simple
from ginrummy_tools.words import arena as words

Bot: TypeAlias = Callable[[View], Move]
YARDSTICKS = {"simple": simple, "patient": patient}
NAMES = [*LEVELS, *YARDSTICKS, "openspiel"]


def find_player(name: str) -> Bot:
    if ":" in name:
        return Guest(name)
    known = name.lower()
    if known not in NAMES:
        raise GinError(words.no_player(name, NAMES))
    if known == "openspiel":
        from ginrummy_tools.lab.arena.openspiel import openspiel

        return openspiel
    return YARDSTICKS.get(known) or player(known)


class Guest:
    """Someone's own bot. Whatever it does wrong is reported under its name."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.bot = _load(name)

    def __call__(self, view: View) -> Move:
        legal = view.legal_moves()
        hand = view.hand[:]
        limit = view.limit
        try:
            with redirect_stdout(sys.stderr):  # its prints must not spoil --json
                move = self.bot(view)
        except (Exception, SystemExit) as error:
            raise GinError(words.failed(self.name, _described(error))) from None
        if not isinstance(move, Move):
            raise GinError(words.not_a_move(self.name, move))
        for choice in legal:
            if move.seat == choice.seat and move.same_choice(choice):
                if move.kind == KNOCK and move.melds:
                    return self._with_melds(choice, move.melds, hand, limit)
                return choice
        named = move.card in DECK and move.kind not in (DRAW, TAKE)
        played = f"{move.kind} {codes([DECK[int(move.card or 0)]])}" if named else str(move.kind)
        raise GinError(words.illegal(self.name, played, move.seat != legal[0].seat, legal))

    def _with_melds(
        self, knock: Move, melds: list[list[Card]], hand: list[Card], limit: int
    ) -> Move:
        kept = [card for card in hand if card != knock.card]
        try:
            cards = melded(melds)
            held = len(set(cards) & set(kept)) == len(cards) and all(map(is_meld, melds))
            if held and points(without(kept, cards)) <= limit:
                return Move(knock.seat, KNOCK, knock.card, melds)
        except TypeError:
            pass
        raise GinError(words.bad_melds(self.name))


def _load(name: str) -> Callable[[View], object]:
    module_name, _, attribute = name.rpartition(":")
    module_name = module_name.removesuffix(".py")
    if not attribute or not all(part.isidentifier() for part in module_name.split(".")):
        raise GinError(words.not_a_bot_name(name))
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        with redirect_stdout(sys.stderr):
            module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        if missing and f"{module_name}.".startswith(f"{missing}."):
            raise GinError(words.no_module(module_name)) from None
        raise GinError(words.not_imported(module_name, _described(error))) from None
    bot: Callable[[View], object] | None = getattr(module, attribute, None)
    if bot is None or not callable(bot):
        raise GinError(words.no_function(module_name, attribute))
    return bot


def _described(error: BaseException) -> str:
    """The error, and the line that raised it unless that is our own call."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    text = f"{type(error).__name__}: {error}"
    if frame.filename == __file__ or frame.filename.startswith("<"):
        return text
    return words.raised_at(text, os.path.basename(frame.filename), frame.lineno)
