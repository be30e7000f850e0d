"""What puzzles and drills have in common. A question needs no page, so the build can draw it."""

from ginrummy.record import Record
from ginrummy_widget.markup.text import prose

RIGHT, WRONG, SHOWN = "right", "wrong", "shown"
YOUR_TURN = "Your turn"


class Question:
    """`outcome` is empty until there is an answer; `verdict` and `lines` explain it."""

    record: Record | None = None  # the deal that it comes from

    def __init__(self, prompt: str) -> None:
        self.prompt = prompt
        self.outcome = self.verdict = self.refusal = ""
        self.lines: list[str] = []

    def felt(self) -> str:
        """The cards and the ways to answer."""
        raise NotImplementedError

    def evidence(self) -> str:
        """Anything else that is needed to answer."""
        return ""

    def act(self, action: str, value: str) -> None:
        raise NotImplementedError

    def conclude(self, outcome: str, verdict: str, lines: list[str]) -> None:
        self.outcome, self.verdict, self.lines = outcome, verdict, lines

    def refuse(self, why: str) -> None:
        """A move against the rules is no answer, right or wrong."""
        self.refusal = why

    def words(self) -> str:
        """What to say aloud after a press."""
        return self.refusal or (" ".join([self.verdict + ".", *self.lines]) if self.outcome else "")

    def markup(self, heading: str = YOUR_TURN, onward: str = "", below: str = "") -> str:
        """`onward` follows the explanation, and `below` the felt. Both are markup."""
        reply = ""
        if self.refusal:
            why = prose(self.refusal)
            reply = f'<p class="gin-panel gin-reply gin-wrong" data-key="reply">{why}</p>'
        elif self.outcome:
            lines = "".join([f"<p>{prose(line)}</p>" for line in self.lines])
            lines += f'<div class="gin-buttons gin-remedy">{onward}</div>' if onward else ""
            reply = (
                f'<div class="gin-panel gin-stack gin-reply gin-{self.outcome}" data-key="reply">'
                f'<p class="gin-title">{self.verdict}</p>{lines}</div>'
            )
        evidence = self.evidence()
        return (
            f'<div class="gin-quiz{" gin-sides" if evidence else ""}">'
            '<div class="gin-felt gin-asking"><div class="gin-ask" data-key="ask" tabindex="-1">'
            f'<p class="gin-eyebrow">{heading}</p><p>{prose(self.prompt)}</p></div>'
            f"{self.felt()}</div>"
            f'<div class="gin-column">{reply}{evidence}</div>{below}</div>'
        )
