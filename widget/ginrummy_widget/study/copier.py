"""Copying to the clipboard, with the text itself to fall back on."""

from ginrummy_widget.markup.text import escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.dom.page import Page


class Copier:
    def __init__(self, page: "Page") -> None:
        self.page = page
        self.text = ""
        self.label = ""

    def copy(self, what: str, text: str) -> None:
        def done(worked: bool) -> None:
            self.text = text
            self.label = f"{what} copied." if worked else f"{what}: select it here and copy it."
            self.page.say(self.label)
            if not worked:
                self.page.focus("copied", True)

        self.page.copy(text, done)

    def clear(self) -> None:
        self.text = ""

    def markup(self) -> str:
        if not self.text:
            return ""
        return (
            f'<label class="gin-field gin-copied">{self.label}<textarea readonly rows="3" '
            f'data-key="copied">{escape(self.text)}</textarea></label>'
        )
