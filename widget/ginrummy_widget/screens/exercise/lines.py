"""An exercise's text as lines of `name: value`, perhaps followed by a record."""

from ginrummy.cards import Card
from ginrummy.errors import GinError, malformed, quoted
from ginrummy.rules import whole_number
from ginrummy.typed import read_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")

LONGEST = 20_000
# The format's keywords, which are the same in every language.
NO_CARDS = "none"
NAMES = [
    *["ask", "title", "question", "note", "id", "idea", "answer", "right", "wrong", "check"],
    *["cards", "against", "knocker", "from", "gone", "mark", "show", "rules", "link"],
    *["face up", "drew", "took", "they took", "they threw", "you threw", "stock", "score"],
    *["turn", "first face up"],
]
FAMILIES = ["option", "wrong", "missed"]  # these take a subject: `wrong K♠: …`


class Line:
    def __init__(self, number: int, name: str, subject: str, text: str) -> None:
        self.number, self.name, self.subject, self.text = number, name, subject, text
        self.used = False

    def within(self, work: "Callable[[], T]") -> "T":
        """Gives any error this line's number."""
        try:
            return work()
        except GinError as error:
            raise error.at(error.line or self.number) from None


def _line(number: int, text: str) -> Line | None:
    """None unless it starts with one of our names and a colon."""
    head, colon, value = text.replace("：", ":", 1).partition(":")
    name = " ".join(head.lower().replace("-", " ").replace("_", " ").split())
    first, _, subject = " ".join(head.split()).partition(" ")
    if colon and name in NAMES:
        return Line(number, name, "", value.strip())
    if colon and subject and first.lower() in FAMILIES:
        return Line(number, first.lower(), subject, value.strip())
    return None


class Lines:
    """Each line notes that it was read, so that one with no effect can be refused."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST:
            raise malformed("authoring-too-long", most=LONGEST)
        self.all: list[Line] = []
        self.record = ""  # with blank lines before it, so that its lines count as the text's
        rows = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
        margin = 0
        for at, row in enumerate(rows):
            indent, content = len(row) - len(row.lstrip()), row.strip()
            if content.lower().split()[:2] == ["gin", "record"]:
                self.record = "\n" * at + "\n".join(rows[at:])
                break
            line = _line(at + 1, content)
            if line is not None:
                self.all.append(line)
                margin = indent
            elif self.all and content and indent > margin:
                self.all[-1].text = f"{self.all[-1].text} {content}".strip()
            elif content and content[0] != "#":
                raise _stray(content).at(at + 1)
        self._check()

    def _check(self) -> None:
        seen = set()
        for line in self.all:
            name = f"{line.name} {line.subject}".strip()
            if name.lower() in seen or not line.text:
                fault = "authoring-given-twice" if line.text else "authoring-empty"
                raise malformed(fault, name=quoted(name)).at(line.number)
            seen.add(name.lower())

    def has(self, *names: str) -> bool:
        return bool([line for line in self.all if line.name in names and not line.subject])

    def line(self, name: str) -> Line:
        for line in self.all:
            if line.name == name and not line.subject:
                line.used = True
                return line
        raise malformed("authoring-needed", name=name)

    def family(self, name: str) -> list[Line]:
        found = [line for line in self.all if line.name == name and line.subject]
        for line in found:
            line.used = True
        return found

    def need(self, name: str, reader: "Callable[[str], T]") -> "T":
        line = self.line(name)
        return line.within(lambda: reader(line.text))

    def read(self, name: str, reader: "Callable[[str], T]", default: "T") -> "T":
        return self.need(name, reader) if self.has(name) else default

    def text(self, name: str) -> str:
        return self.line(name).text if self.has(name) else ""

    def choice(self, name: str, choices: list[str], default: str = "") -> str:
        return self.read(name, lambda text: chosen(name, choices, text), default)

    def cards(self, name: str, least: int = 0, most: int = 52) -> list[Card]:
        """The line may be left out if `least` is 0."""

        def counted(text: str) -> list[Card]:
            cards = read_cards(text)
            fewest = max(least, 1)
            if not fewest <= len(cards) <= most:
                upper = None if fewest == most else most
                raise malformed(
                    "authoring-card-count", name=name, least=fewest, most=upper, count=len(cards)
                )
            return cards

        return self.need(name, counted) if least or self.has(name) else []


def _stray(content: str) -> GinError:
    head, colon, _ = content.partition(":")
    if colon and len(head.split()) <= 3:
        return malformed(
            "authoring-unknown-name",
            name=quoted(head),
            names=[*NAMES, *[name + " …" for name in FAMILIES]],
        )
    return malformed("authoring-stray-line", line=quoted(content))


def chosen(name: str, choices: list[str], text: str) -> str:
    word = "-".join(text.lower().split())
    if word not in choices:
        raise malformed("authoring-not-one-of", name=name, choices=choices, text=quoted(text))
    return word


def number(text: str) -> int:
    found = whole_number(text.strip())
    if found is None or found > 999:
        raise malformed("authoring-not-a-number", text=quoted(text))
    return found
