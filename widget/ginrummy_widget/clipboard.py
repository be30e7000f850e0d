"""Copying to the clipboard, with the text itself to fall back on."""

from ginrummy.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


class Clipboard:
    """What a screen last copied, if anything. `markup.board.copied` shows it."""

    def __init__(self) -> None:
        self.text = ""
        self.label = ""

    def copy(self, page: "Page", what: str, text: str) -> None:
        def done(worked: bool) -> None:
            self.text, self.label = text, say("board-copied", {"what": what, "worked": worked})
            page.say(self.label)
            if not worked:
                page.focus("copied", True)

        page.copy(text, done)

    def clear(self) -> None:
        self.text = ""
