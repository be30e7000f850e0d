"""The brief shows at the end of a deal, and the sound that each move makes."""

from ginrummy.moves import DISCARD, DRAW, TAKE, Move
from ginrummy.scoring import BIG_GIN_WIN, GIN, UNDERCUT
from ginrummy_widget.screens.table.play import Play

GAME_WON = "game-won"  # the other moments are outcomes


def moment_of(play: Play, scored: bool) -> str:
    """What a finished deal is worth a show for, if anything."""
    if scored and play.game.winner == play.seat:
        return GAME_WON
    outcome = play.deal.result.outcome if play.deal.result else ""
    return outcome if outcome in (GIN, BIG_GIN_WIN, UNDERCUT) else ""


def sound_of(play: Play, move: Move, scored: bool) -> str:
    result = play.deal.result
    if result is not None and result.winner is not None:
        if not moment_of(play, scored):
            return "knock"
        return "cheer" if result.winner == play.seat else "sigh"
    return "pick-up" if move.kind in (DRAW, TAKE) else "discard" if move.kind == DISCARD else ""
