"""What `ginrummy arena` says."""

from collections.abc import Iterable

from ginrummy.errors import quoted

ABOUT = "play two computer players against each other"
FIRST = "the player whose results are shown"
SECOND = "the opponent"
GAMES = "games in all (default: 200)"
DEALS = "play single deals instead"
SEED = "fixes the cards"
JSON = "print one JSON object"
PAIRS = "pairs"
WON_BY = "Deals won by"
ENDINGS = {"knock": "knock", "gin": "gin", "big-gin": "Big Gin", "undercut": "undercut"}
NO_OPENSPIEL = "the openspiel player needs OpenSpiel: pip install open_spiel"
NOT_OPENSPIELS_RULES = "the openspiel player knows neither eleven-cards nor last-discard"
WORKER_DIED = "a worker process ended without an answer"


def description(players: Iterable[str]) -> str:
    return (
        "Plays games in mirrored pairs: the same cards, with the seats swapped. "
        f"A player is {', '.join(players)}, or your own module:name."
    )


def played(count: int, target: int | None) -> str:
    """With no `target`, single deals."""
    plural = "" if count == 1 else "s"
    return f"{count:,} game{plural} to {target}" if target else f"{count:,} single deal{plural}"


def heading(first: str, second: str, length: str, rules: object, seed: int) -> str:
    return f"{first} v {second}: {length}, {rules} rules, seed {seed}"


def won(player: str, rate: float, low: float, high: float) -> str:
    return f"{player} won {rate:.1%} (95% interval {low:.1%} to {high:.1%})"


def points(mean: float, span: tuple[float, float] | None, deals: int) -> str:
    within = f" ({span[0]:+.1f} to {span[1]:+.1f})" if span else ""
    return f"{mean:+.1f} points a deal{within} over {deals:,} deals"


def void(share: float) -> str:
    return f"Void deals: {share:.1%}"


def never_ending(deals: int) -> str:
    return f"neither player ended any of {deals} deals in a row"


def no_player(name: str, names: Iterable[str]) -> str:
    return f"there is no player {quoted(name)}; choose from {', '.join(names)}, or module:name"


def not_a_bot_name(name: str) -> str:
    return f"a bot is named as module:name, such as mybot:play, not {quoted(name)}"


def no_module(module: str) -> str:
    return f"there is no module {module}, here or installed"


def not_imported(module: str, cause: str) -> str:
    return f"{module} cannot be imported: {cause}"


def no_function(module: str, function: str) -> str:
    return f"the module {module} has no function {quoted(function)}"


def raised_at(error: str, file: str, line: int | None) -> str:
    return f"{error} ({file}, line {line})"


def failed(bot: str, cause: str) -> str:
    return f"{bot} failed: {cause}"


def not_a_move(bot: str, answer: object) -> str:
    return f"{bot} must return a Move, not {quoted(repr(answer))}"


def illegal(bot: str, move: str, wrong_seat: bool, legal: Iterable[object]) -> str:
    move += " for the other seat" if wrong_seat else ""
    return f"{bot} played {quoted(move)}, but its legal moves were {', '.join(map(str, legal))}"


def bad_melds(bot: str) -> str:
    return f"{bot} showed melds that do not make a legal knock"
