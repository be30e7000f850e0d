"""Chooses what the table says about a position."""

from ginrummy.cards import DECK, RANK, SUIT, Card
from ginrummy.deal import LAST_STOCK, MAX_IDLE_TURNS
from ginrummy.melds import arrange, melded
from ginrummy.moves import (
    BIG_GIN,
    DISCARD,
    DISCARDING,
    DRAW,
    DRAWING,
    KNOCK,
    LAST_CHANCE,
    OPENING,
    OTHER,
    PASS,
    TAKE,
    Move,
    MoveKind,
)
from ginrummy.scoring import VOID
from ginrummy_widget.screens.table.play import (
    DEAL_OVER,
    GAME_OVER,
    KNOCKING,
    MELDING,
    OPPONENT,
    Play,
)
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.words.cards import meld_kind
from ginrummy_widget.words.showdown import ENDINGS, account, headline
from ginrummy_widget.words.table import coach as coach_words
from ginrummy_widget.words.table import ending as ending_words
from ginrummy_widget.words.table import status as words


def _last_turn(play: Play) -> list[Move]:
    """The opponent's, or as much of it as has been played."""
    theirs = [move for move in play.deal.moves[-5:] if move.seat == play.other][-2:]
    return theirs[-1:] if theirs and theirs[-1].kind in (PASS, DRAW, TAKE) else theirs


def opponent_took(play: Play) -> bool:
    return TAKE in [move.kind for move in _last_turn(play)]


def last_move(play: Play) -> str:
    theirs, dealer = _last_turn(play), play.players[play.deal.dealer]
    return words.their_turn(play.opponent, theirs) if theirs else words.dealt(dealer)


def next_step(state: TableState) -> str:
    play = state.play
    deal, phase = play.deal, play.phase
    if phase == OPPONENT:
        return (
            words.WAIT_FOR_DISCARD if deal.phase == DISCARDING else words.waiting_for(play.opponent)
        )
    if phase == DEAL_OVER:
        return words.GO_ON
    if phase == GAME_OVER:
        return words.GAME_OVER
    if state.objection is not None:
        return words.TAKE_BACK_OR_INSIST
    if play.mode == MELDING:
        return words.PICK_A_MELD
    if play.selected:
        return words.tap_again(play.selected[0], phase == KNOCKING)
    if phase == KNOCKING:
        return words.CHOOSE_KNOCK_CARD
    if phase == OPENING:
        return words.take_or_pass(deal.pile[-1])
    if phase == DRAWING:
        return words.MUST_DRAW if deal.must_draw else words.draw_or_take(deal.pile[-1])
    if phase == LAST_CHANCE:
        return words.last_chance(deal.pile[-1], play.can_take() or not state.helped)
    if not state.helped:
        return words.DISCARD_OR_KNOCK
    if play.can_big_gin():
        return words.HAVE_BIG_GIN
    if play.has_gin():
        return words.HAVE_GIN
    if len(deal.stock) <= LAST_STOCK:
        if deal.rules.last_discard:
            return words.last_may_be_taken(play.opponent)
        return words.LAST_KNOCK if play.can_knock() else words.LAST_DISCARD
    return words.DISCARD_OR_KNOCK if play.can_knock() else words.CHOOSE_DISCARD


def line(state: TableState) -> str:
    return last_move(state.play) + " " + next_step(state)


def not_my_turn(play: Play) -> str:
    if play.deal.result is not None:
        return words.DEAL_IS_OVER
    return "" if play.my_turn else words.not_your_turn(play.opponent)


def not_now(play: Play, wanted: MoveKind | None) -> str:
    """Why the player cannot make this kind of move now, or "" if they can. None is melding."""
    deal = play.deal
    if not play.my_turn:
        return not_my_turn(play)
    if play.mode == MELDING and wanted is not None:
        return words.FINISH_MELD
    if deal.phase == OPENING:
        return "" if wanted in (TAKE, PASS) else words.opening_first(deal.pile[-1])
    if deal.phase == LAST_CHANCE:
        allowed = wanted == PASS or (wanted == TAKE and play.can_take())
        return "" if allowed else words.ONLY_TO_KNOCK
    if deal.must_knock and wanted is None:
        return words.CHOOSE_KNOCK_CARD
    if wanted == PASS:
        return words.ONLY_FIRST_PASSES
    if deal.phase == DRAWING:
        if wanted == TAKE and deal.must_draw:
            return words.BOTH_PASSED
        return words.PICK_UP_FIRST if wanted in (DISCARD, KNOCK) else ""
    return words.ALREADY_ELEVEN if wanted in (DRAW, TAKE) else ""


def not_that_card(play: Play, card: Card) -> str:
    """Why the player cannot discard, or knock with, this card."""
    if card == play.deal.taken:
        return words.just_taken(card)
    if play.mode == KNOCKING and not play.can_knock(card):
        return words.leaves_too_much(card, play.left[card], play.deal.limit)
    return ""


def no_knock(play: Play) -> str:
    if play.best is None or play.can_knock():
        return ""
    return words.leaves_too_much(None, play.left[play.best], play.deal.limit)


def no_meld(cards: list[Card]) -> str:
    """Why these cards are no meld."""
    if len(cards) < 3:
        return words.TOO_FEW
    if len({SUIT[card] for card in cards}) > 1:
        return words.NEITHER
    ranks = [RANK[card] for card in cards]
    if 0 in ranks and 12 in ranks:
        return words.ACES_LOW
    return words.run_lacks([card for card in DECK[min(cards) :] if card not in cards][0])


def hint_text(state: TableState) -> str:
    hint = state.hint
    return "" if hint is None else f"{hint.text} {_lock_in_the_way(state.play, hint.move)}".strip()


def _lock_in_the_way(play: Play, move: Move) -> str:
    """The coach ignores locks, so its hint must say when one is in the way of the move."""
    card, locked = move.card, melded(play.mine.locks)
    if move.kind == BIG_GIN and play.melding.deadwood:
        return coach_words.UNLOCK_FOR_BIG_GIN
    if card is None or not locked:
        return ""
    if move.kind == TAKE:
        held = [*play.hand, card]
        if arrange(held, play.mine.locks).deadwood > arrange(held).deadwood:
            return coach_words.unlock_after_taking(card)
    elif card in locked:
        return coach_words.unlock_to_discard(card)
    elif move.kind == KNOCK:
        if play.left[card] > arrange([one for one in play.hand if one != card]).deadwood:
            return coach_words.UNLOCK_TO_KNOCK
    return ""


def own_move(state: TableState, move: Move) -> str:
    """The player's move, for a screen reader."""
    melds = [meld for meld in state.play.melding.melds if move.card in meld and state.helped]
    text = words.own_move(move, meld_kind(melds[0]) if melds else "")
    return text + " " + next_step(state) if move.kind in (DRAW, TAKE) else text


def ending(play: Play) -> list[str]:
    """A finished deal's headline, and what happened."""
    deal = play.deal
    if deal.showdown is None:
        return [ENDINGS[VOID], ending_words.void(deal.idle_turns >= MAX_IDLE_TURNS)]
    players = [play.players[deal.turn], play.players[OTHER[deal.turn]]]
    return [headline(deal.showdown, players), account(deal.showdown, players)]


def game_ending(play: Play) -> str:
    if play.game.winner is None:
        return ""
    if play.game.winner == play.seat:
        return ending_words.YOU_WIN
    return ending_words.wins_the_game(play.opponent)


def score(play: Play) -> str:
    return words.score(play.scores[0], play.scores[1], play.game.rules.target, play.opponent)


def ending_aloud(play: Play, scored: bool) -> str:
    title, text = ending(play)
    return f"{title}. {text} " + (f"{score(play)} {game_ending(play)}" if scored else "")
