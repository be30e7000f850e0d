"""Everything that the widget says, as plain text: a module for each subject.

Nothing here knows markup or screens, and no logic elsewhere reads what these return.
"""


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else ", ".join(parts[:-1]) + " and " + parts[-1]
