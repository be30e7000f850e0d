"""OpenSpiel's own Gin Rummy bot, as a player in our arena.

Each view is replayed in OpenSpiel, with stand-ins for the cards that the view does not show. Our
engine scores the deal, so the bot gets the lay-offs that it would not make for itself.
"""

from functools import cache
from typing import Any

from ginrummy.bots.basics import decline
from ginrummy.cards import HAND_SIZE
from ginrummy.errors import GinError
from ginrummy.moves import DISCARD, DISCARDING, DRAW, KNOCK, PASS, TAKE, Move
from ginrummy.solver import best_discard
from ginrummy.view import View
from ginrummy_tools.words import arena as words

try:
    import pyspiel
except ImportError:
    raise GinError(words.NO_OPENSPIEL) from None

ACTIONS = {TAKE: 52, DRAW: 53, PASS: 54, KNOCK: 55}


def openspiel(view: View) -> Move:
    if view.rules.eleven_cards or view.rules.last_discard:
        raise GinError(words.NOT_OPENSPIELS_RULES)
    game = _game(view.limit)
    state = game.new_initial_state()
    for action in _history(view):
        state.apply_action(action)
    bot = _bot(view.limit, state.current_player())
    bot.restart()
    action = bot.step(state)
    if view.phase != DISCARDING:
        return Move(view.seat, TAKE, view.upcard) if action == ACTIONS[TAKE] else decline(view)
    kind = DISCARD
    if action == ACTIONS[KNOCK]:
        state.apply_action(action)
        kind = KNOCK
        action = bot.step(state)
    move = Move(view.seat, kind, action)
    if move in view.legal_moves():
        return move
    # OpenSpiel lets a taken card go straight back, and our rules do not.
    card, left = best_discard(view.hand, view.taken)
    return Move(view.seat, KNOCK if left <= view.limit else DISCARD, card)


@cache
def _game(limit: int) -> Any:
    return pyspiel.load_game("gin_rummy", {"knock_card": limit})


@cache
def _bot(limit: int, player: int) -> Any:
    return pyspiel.make_simple_gin_rummy_bot(_game(limit).get_parameters(), player)


def _history(view: View) -> list[int]:
    """OpenSpiel's actions so far, the cards dealt and drawn among them."""
    actions: list[int | None] = [*[None] * (2 * HAND_SIZE), view.first_upcard]
    first, second = list(range(HAND_SIZE)), list(range(HAND_SIZE, 2 * HAND_SIZE))
    blanks = {1 - view.dealer: first, view.dealer: second}  # places in `actions`, by seat
    for move in view.moves:
        if move.kind == DISCARD:
            if move.card not in actions:
                actions[blanks[move.seat].pop(0)] = move.card
            actions.append(move.card)
        else:
            actions.append(ACTIONS[move.kind])
        if move.kind == DRAW:
            if move.card is None:
                blanks[move.seat].append(len(actions))
            actions.append(move.card)
    dealt = [card for card in view.hand if card not in actions]
    for seat, cards in ((view.seat, dealt), (1 - view.seat, view.unseen())):
        for place, card in zip(blanks[seat], cards):
            actions[place] = card
    return [action for action in actions if action is not None]
