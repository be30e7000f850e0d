"""`<gin-hand>`. Its link is `#cards=7S+8S…&against=…&rules=…&upcard=…&taken=…`."""

from ginrummy.cards import CARD, CODE, DECK, by_rank, label, name, without
from ginrummy.errors import GinError
from ginrummy.rules import STANDARD, Rules, read_rules
from ginrummy.typed import scan_cards
from ginrummy_widget.markup.rules import PRESET_NAMES, summary
from ginrummy_widget.markup.text import SPOKEN, button, escape, prose, select
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.checker.answer import Answer, answer
from ginrummy_widget.screens.checker.keypad import keypad
from ginrummy_widget.study.board import small
from ginrummy_widget.study.copier import Copier
from ginrummy_widget.study.fragment import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.dom.page import Page

FIELDS = ["cards", "against"]
_TITLES = ["Your hand", "The other hand"]
MOST = [11, 10]
_LONGEST = 400
_PAUSE = 800  # milliseconds without a key, after which a half-typed card is a mistake
_EXAMPLE = ["7♠ 8♠ 9♠ Q♥ Q♦ Q♣ A♦ 2♦ 2♣ 3♥", "10♠ J♠ 4♣ 5♣ 6♣ K♥ K♦ K♣ 9♦ 6♥"]


class Checker(Screen):
    """Without `texts` of its own it follows the page's fragment."""

    def __init__(self, page: "Page", rules: Rules, texts: list[str] | None = None) -> None:
        super().__init__(page)
        self.usual_rules = self.rules = rules
        self.follows = texts is None
        self.texts = [_tidy(text) for text in texts or ["", ""]]
        self.upcard: int | None = None
        self.taken: int | None = None
        self.filling = 0  # the hand that a tapped card joins
        self.stop = 39
        self.typing = False
        self.problem = ""
        self.copier = Copier(page)
        self.address_changed()

    def address_changed(self) -> None:
        given = fields(self.page.fragment())
        if not self.follows or "cards" not in given:
            return
        self.texts = [_tidy(given.get(field, "").replace("+", " ")[:_LONGEST]) for field in FIELDS]
        self.upcard, self.taken = (
            CARD.get(given.get("upcard", "")),
            CARD.get(given.get("taken", "")),
        )
        self.rules, self.problem = self.usual_rules, ""
        if "rules" in given:
            try:
                self.rules = read_rules(given["rules"])
            except GinError as error:
                self.problem = f"The link's rules were left out: {error}."

    def enter(self, name: str, value: str) -> None:
        if name in FIELDS:
            self.filling = FIELDS.index(name)
            self.texts[self.filling] = value[:_LONGEST]
        elif name == "rules":
            self.rules, self.problem = read_rules(value), ""
        elif name == "upcard":
            self.upcard = CARD.get(value)
        elif name == "taken":
            self.taken = CARD.get(value)
        self._changed(typing=name in FIELDS)

    def act(self, action: str, value: str) -> None:
        if action == "fill":
            self.filling = FIELDS.index(value)
            return
        if action == "copy-link":
            address = self.page.address() if self.follows else self.page.site + "hand/"
            self.copier.copy("Link", address + "#" + self._fragment())
            return
        if action == "toggle":
            if not self._toggle(CARD[value]):
                return
        elif action == "swap":
            self.texts.reverse()
        else:
            self.texts = _EXAMPLE[:] if action == "example" else ["", ""]
            self.filling, self.taken = 0, None
        self._changed()

    def _toggle(self, card: int) -> bool:
        self.stop, at = card, self.filling
        cards = scan_cards(self.texts[at])[0]
        if card in cards:
            self.texts[at] = _without(self.texts[at], card)
        elif len(cards) >= MOST[at]:
            self.page.say(f"{_TITLES[at]} is full. Take a card out first.")
            return False
        else:
            self.texts[1 - at] = _without(self.texts[1 - at], card)
            self.texts[at] = f"{self.texts[at].strip()} {label(card)}".strip()
        return True

    def _changed(self, typing: bool = False) -> None:
        self.copier.clear()
        self.page.cancel_timers()
        self.typing = typing
        if self.follows:
            self.page.set_fragment(self._fragment() if "".join(self.texts).strip() else "")
        if typing:
            self.page.later(_PAUSE, self._speak)
        else:
            self._speak()

    def _speak(self) -> None:
        self.typing = False
        hands, problems = self._read()
        self.page.say(" ".join(problems).strip() or self._answer(hands).words)

    def _fragment(self) -> str:
        hands = self._read()[0]
        given = {
            "cards": "+".join([CODE[card] for card in hands[0]]),
            "against": "+".join([CODE[card] for card in hands[1]]),
            "rules": str(self.rules).replace(" ", ","),
            "upcard": "" if self.upcard is None else CODE[self.upcard],
            "taken": CODE[self.taken] if self.taken is not None and self.taken in hands[0] else "",
        }
        if self.rules == STANDARD and self.usual_rules == STANDARD:
            given["rules"] = ""
        return "&".join([f"{key}={text}" for key, text in given.items() if text or key == "cards"])

    def _read(self) -> tuple[list[list[int]], list[str]]:
        """Both hands, as far as they can be read, and what is wrong with each."""
        hands: list[list[int]] = []
        problems = []
        for at in (0, 1):
            cards, faults = scan_cards(self.texts[at])
            if self.typing and at == self.filling and faults and " has no " in faults[-1]:
                faults.pop()
            if at == 1:
                faults += [f"the {name(one)} is in both hands" for one in cards if one in hands[0]]
            if len(cards) > MOST[at]:
                faults.append(f"that is {len(cards)} cards, and {MOST[at]} is the most")
            hands.append(cards)
            problems.append(" ".join([fault[0].upper() + fault[1:] + "." for fault in faults[:3]]))
        return hands, problems

    def _upcard_counts(self) -> bool:
        return self.rules.oklahoma or self.rules.spades_double

    def _answer(self, hands: list[list[int]]) -> Answer:
        upcard = self.upcard if self._upcard_counts() else None
        return answer(hands[0], hands[1], self.rules, upcard, self.taken)

    def markup(self) -> str:
        hands, problems = self._read()
        at = self.filling
        tabs = [
            button(
                "fill",
                f"{_TITLES[one]} <small>{len(hands[one])}</small>",
                FIELDS[one],
                more=f'aria-pressed="{"true" if one == at else "false"}"'
                + " data-home" * (one == 0),
            )
            for one in (0, 1)
        ]
        said = self._answer(hands)
        typed = "".join([self._field(one, hands[one], problems[one], said.gist) for one in (0, 1)])
        return (
            '<div class="gin-checker"><div class="gin-panel gin-entry">'
            f'<div class="gin-tabs" role="group" aria-label="Tapped cards go to">'
            f"{''.join(tabs)}</div>"
            f'<div class="gin-typed">{typed}</div>'
            f"{keypad(hands[at], hands[1 - at], _TITLES[at].lower(), self.stop)}</div>"
            f'<div class="gin-column"><div class="gin-felt gin-checked">'
            f"{said.markup}</div>{self._options(hands)}</div></div>"
        )

    def _field(self, at: int, cards: list[int], problem: str, gist: str) -> str:
        field = FIELDS[at]
        if problem:
            note = f'<span class="gin-problem">{escape(problem)}</span>'
        elif len(cards) >= 10:  # on a phone, the answer itself is below the keys
            note = f"{len(cards)} cards" + (" · " + prose(gist) if at == self.filling else "")
        elif cards:
            note = f"{len(cards)} of 10 cards"
        else:
            note = ["Such as 7s 8s 9s, 10♥ or ace of clubs", "Add it to settle your knock"][at]
        return (
            f'<div class="{"" if at == self.filling else "gin-resting"}">'
            f'<label class="gin-field">{_TITLES[at]}<input type="text" name="{field}" '
            f'data-key="{field}" value="{escape(self.texts[at])}" maxlength="{_LONGEST}" '
            'autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" '
            f'aria-describedby="{field}-note" aria-invalid="{"true" if problem else "false"}">'
            f'</label><p class="gin-small" id="{field}-note">{note}</p></div>'
        )

    def _options(self, hands: list[list[int]]) -> str:
        some = bool("".join(self.texts).strip())
        buttons = button("clear", "Clear") if some else button("example", "Show an example")
        buttons += button("swap", "Swap hands", enabled=bool(hands[1]))
        if self.follows or self.page.site:
            buttons += button("copy-link", "Copy link", enabled=bool(hands[0]))
        rules = dict(PRESET_NAMES)
        for one in (self.usual_rules, self.rules):
            rules[str(one)] = rules.get(str(one), "House rules")
        chosen = f'<label class="gin-field">Rules{select("rules", rules, str(self.rules))}</label>'
        limit, stakes = None, 1
        if self._upcard_counts():
            chosen += _card_field("upcard", "First face-up card", "Not given", DECK, self.upcard)
            if self.upcard is not None:
                limit, stakes = self.rules.limit(self.upcard), self.rules.stakes(self.upcard)
        if len(hands[0]) == 11:
            chosen += _card_field("taken", "Just taken, so it stays", "None", hands[0], self.taken)
        problem = f'<p class="gin-problem">{escape(self.problem)}</p>' if self.problem else ""
        return (
            f'<div class="gin-panel gin-stack"><div class="gin-buttons">{buttons}</div>'
            f'{self.copier.markup()}<div class="gin-buttons">{chosen}</div>{problem}'
            f"{small(summary(self.rules, limit, stakes))}</div>"
        )


def _card_field(field: str, title: str, none: str, cards: list[int], chosen: int | None) -> str:
    choices = {"": none}
    for card in by_rank(cards):
        choices[CODE[card]] = SPOKEN[card].capitalize()
    code = "" if chosen is None or chosen not in cards else CODE[chosen]
    return f'<label class="gin-field">{title}{select(field, choices, code)}</label>'


def _tidy(text: str) -> str:
    """Cards with their suit signs. Text with a mistake in it stays as it is, to be mended."""
    cards, problems = scan_cards(text)
    return text if problems else " ".join([label(card) for card in cards])


def _without(text: str, card: int) -> str:
    """The text less one card. Where that card is a word of its own, the rest stays as typed."""
    cards = scan_cards(text)[0]
    if card not in cards:
        return text
    rest = " ".join([word for word in text.split() if scan_cards(word)[0] != [card]])
    kept = without(cards, [card])
    return rest if scan_cards(rest)[0] == kept else " ".join([label(one) for one in kept])
