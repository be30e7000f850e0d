"""The checker: the fields and keys that take the cards, the answer, and the options."""

from ginrummy.cards import CODE, DECK, HAND_SIZE, RANK, RANK_FACES, SUIT_LETTERS, Card, by_rank
from ginrummy_widget.markup.board import buttons, copied, pressed, problem, small
from ginrummy_widget.markup.cards import hand, row
from ginrummy_widget.markup.showdown import seat, seats, verdict
from ginrummy_widget.markup.text import button, escape, prose, select
from ginrummy_widget.screens.checker.answer import PLAYERS, Answer, answer
from ginrummy_widget.screens.checker.state import FIELDS, LONGEST, Hands
from ginrummy_widget.words import checker as words
from ginrummy_widget.words.board import COPY_LINK
from ginrummy_widget.words.cards import CONTROL_NAMES, SPOKEN, leftover_points
from ginrummy_widget.words.rules import PRESET_NAMES, summary

_VACANT = '<span class="gin-slot gin-vacant"></span>'


def checker_markup(given: Hands) -> str:
    hands, problems = given.read()
    at, said = given.filling, answer(given, hands[0], hands[1])
    tabs = [
        button(
            "fill",
            f"{words.HANDS[one]} <small>{len(hands[one])}</small>",
            FIELDS[one],
            more=pressed(one == at) + " data-home" * (one == 0),
        )
        for one in (0, 1)
    ]
    typed = [_field(given, one, len(hands[one]), problems[one], said.title) for one in (0, 1)]
    return (
        '<div class="gin-checker"><div class="gin-panel gin-entry">'
        f'<div class="gin-tabs" role="group" aria-label="{words.TAPS_GO_TO}">{"".join(tabs)}</div>'
        f'<div class="gin-typed">{"".join(typed)}</div>'
        f"{keypad(hands[at], hands[1 - at], words.keys_for(at), given.stop)}</div>"
        f'<div class="gin-column"><div class="gin-felt gin-checked">{_cards(said)}'
        f"{verdict(said.title, said.text, said.figures)}</div>{_options(given, hands)}</div></div>"
    )


def keypad(held: list[Card], elsewhere: list[Card], name: str, stop: Card) -> str:
    """The 52 cards as keys. They are one stop for Tab, at `stop`; the arrow keys reach the rest."""
    suits = []
    for suit in (3, 2, 0, 1):
        keys = []
        for card in DECK[13 * suit : 13 * suit + 13]:
            away = card in elsewhere and card not in held
            named = CONTROL_NAMES[card] + (", " + words.IN_OTHER_HAND) * away
            keys.append(
                f'<button type="button" class="gin-pad-key{" gin-away" if away else ""}" '
                f'data-action="toggle" data-value="{CODE[card]}" data-key="toggle:{CODE[card]}" '
                f'{pressed(card in held)} aria-label="{named}" '
                f'tabindex="{0 if card == stop else -1}">{RANK_FACES[RANK[card]]}</button>'
            )
        suits.append(f'<div class="gin-pad-suit gin-{SUIT_LETTERS[suit]}">{"".join(keys)}</div>')
    return (
        f'<div class="gin-pad" data-roving role="group" aria-label="{name}">{"".join(suits)}</div>'
    )


def _cards(said: Answer) -> str:
    mine = said.mine
    if said.showdown is not None:
        return "".join(seats(said.showdown, PLAYERS, ["hand", "opponent"]))
    if mine is None:
        return ""
    if not mine.melds and not mine.leftover:
        slots = f'<div class="gin-hand gin-no-hand" aria-hidden="true">{_VACANT * HAND_SIZE}</div>'
        return seat(words.HANDS[0], "", slots)
    note = leftover_points(mine.deadwood) if said.complete else words.SO_FAR
    cards = seat(words.HANDS[0], note, hand(mine, zone="hand"))
    if said.discard is not None:
        thrown = row([said.discard], [said.discard], words.DISCARD)
        cards = f'<div class="gin-with-discard">{cards}{thrown}</div>'
    if said.theirs is not None:
        note = leftover_points(said.theirs.deadwood)
        cards += seat(words.HANDS[1], note, hand(said.theirs, zone="opponent"))
    return cards


def _field(given: Hands, at: int, count: int, fault: str, gist: str) -> str:
    field, filling = FIELDS[at], at == given.filling
    note = words.cards_given(count) if count else words.PROMPTS[at]
    if fault:
        note = f'<span class="gin-problem">{escape(fault)}</span>'
    elif count >= HAND_SIZE and filling:  # on a phone, the answer itself is below the keys
        note += " · " + prose(gist)
    return (
        f'<div class="{"" if filling else "gin-resting"}">'
        f'<label class="gin-field">{words.HANDS[at]}<input type="text" name="{field}" '
        f'data-key="{field}" value="{escape(given.texts[at])}" maxlength="{LONGEST}" '
        'autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" '
        f'aria-describedby="{field}-note" aria-invalid="{"true" if fault else "false"}">'
        f'</label><p class="gin-small" id="{field}-note">{note}</p></div>'
    )


def _options(given: Hands, hands: list[list[Card]]) -> str:
    controls = [
        button("example", words.EXAMPLE) if given.empty else button("clear", words.CLEAR),
        button("swap", words.SWAP, enabled=bool(hands[1])),
        button("copy-link", COPY_LINK, enabled=bool(hands[0])) if given.can_link else "",
    ]
    rules, names = given.rules, dict(PRESET_NAMES)
    for one in (given.usual_rules, rules):
        names[str(one)] = names.get(str(one), words.HOUSE_RULES)
    fields = [f'<label class="gin-field">{words.RULES}{select("rules", names, str(rules))}</label>']
    terms = summary(rules)
    if given.upcard_counts:
        fields.append(_card_field("upcard", words.UPCARD, words.NO_UPCARD, DECK, given.upcard))
        if given.upcard is not None:
            terms = summary(rules, rules.limit(given.upcard), rules.stakes(given.upcard))
    if len(hands[0]) == HAND_SIZE + 1:
        fields.append(_card_field("taken", words.TAKEN, words.NONE_TAKEN, hands[0], given.taken))
    return (
        f'<div class="gin-panel gin-stack">{buttons(controls)}{copied(given.clipboard)}'
        f"{buttons(fields)}{problem(given.problem)}{small(terms)}</div>"
    )


def _card_field(field: str, title: str, none: str, cards: list[Card], chosen: Card | None) -> str:
    choices = {"": none}
    for card in by_rank(cards):
        choices[CODE[card]] = SPOKEN[card].capitalize()
    code = "" if chosen is None or chosen not in cards else CODE[chosen]
    return f'<label class="gin-field">{title}{select(field, choices, code)}</label>'
