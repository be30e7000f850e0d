"""The computer players. Each is a function from a view to one of its legal moves."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy.moves import Move
    from ginrummy.view import View

LEVELS = ["beginner", "club", "veteran", "expert"]


def player(level: str) -> "Callable[[View], Move]":
    """The player of one of `LEVELS`. Each is imported only when wanted, to start a page sooner."""
    if level == "expert":
        from ginrummy.bots.expert import expert

        return expert
    if level == "veteran":
        from ginrummy.bots.veteran import veteran

        return veteran
    if level == "club":
        from ginrummy.bots.club import club

        return club
    from ginrummy.bots.beginner import beginner

    return beginner
