"""What puzzles and drills have in common. A question needs no page, so the build can draw it."""

from ginrummy_widget.markup.text import prose

RIGHT, WRONG, SHOWN = "right", "wrong", "shown"


class Question:
    """`outcome` is empty until there is an answer; `verdict` and `lines` explain it."""

    def __init__(self, prompt: str) -> None:
        self.prompt = prompt
        self.outcome = ""
        self.verdict = ""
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

    def words(self) -> str:
        return " ".join([self.verdict, *self.lines]) if self.outcome else ""

    def markup(self, heading: str = "Your turn", after: str = "") -> str:
        """`heading` and `after`, which goes below the explanation, are markup."""
        side = ""
        if self.outcome:
            lines = "".join([f"<p>{prose(line)}</p>" for line in self.lines])
            side = (
                f'<div class="gin-panel gin-stack gin-reply gin-{self.outcome}">'
                f'<p class="gin-title">{prose(self.verdict)}</p>{lines}</div>'
            )
        evidence = self.evidence()
        side += after + evidence
        return (
            f'<div class="gin-quiz{" gin-sides" if evidence else ""}">'
            f'<div class="gin-felt gin-asking"><div class="gin-ask">'
            f'<p class="gin-eyebrow">{heading}</p><p>{prose(self.prompt)}</p></div>'
            f"{self.felt()}</div>"
            f'<div class="gin-column">{side}</div></div>'
        )
