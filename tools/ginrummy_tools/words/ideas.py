"""The chart of what each idea is worth."""

TITLE = "Points a deal that each idea adds"


def note(last: str, gain: str) -> str:
    return (
        "Each is measured against a player who has only the ideas above it. "
        f"The last idea, “{last}”, gains games and not points: {gain} more of them, from close "
        "to the target."
    )
