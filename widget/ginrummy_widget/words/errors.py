"""What an element says when it cannot start, or meets a fault of ours."""

TITLE = "Something went wrong"
ALOUD = "Something went wrong. You can carry on."
OUR_FAULT = "The fault is ours, not yours. Your score and progress are as they were."
THE_DEAL = "The deal so far, to keep or to send with a bug report"
CARRY_ON, COPY, COPIED = "Carry on", "Copy the deal", "Copied"
COPY_BY_HAND = "Select the text to copy it"


def cannot_start(what: str, cause: str) -> str:
    return f"This {what} cannot start: {cause}."
