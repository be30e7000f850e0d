"""The checker: the fields and keys that take the cards, the answer, and the options."""

from ginrummy.cards import DECK, HAND_SIZE, Card
from ginrummy.words.hands import leftover_points
from ginrummy_widget.markup.board import buttons, copied, folded, pressed, problem
from ginrummy_widget.markup.cards import hand, row
from ginrummy_widget.markup.keypad import card_list, keypad
from ginrummy_widget.markup.showdown import seat, seats, verdict
from ginrummy_widget.markup.text import button, escape, prose
from ginrummy_widget.onward import to_the_coach, to_the_score_pad
from ginrummy_widget.screens.checker.answer import Answer, answer
from ginrummy_widget.screens.checker.state import FIELDS, LONGEST, MOST, Hands, scan
from ginrummy_widget.words import checker as words
from ginrummy_widget.words.board import COPY_LINK, sentence
from ginrummy_widget.words.rules import summary

_VACANT = '<span class="gin-slot gin-vacant"></span>'


def checker_markup(given: Hands) -> str:
    hands, problems = given.read()
    at, said = given.filling, answer(given, hands, problems)
    away = {card: words.IN_OTHER_HAND for card in hands[1 - at]}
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
        f"{keypad(hands[at], away, words.keys_for(at), given.stop)}</div>"
        f'<div class="gin-column"><div class="gin-felt gin-checked">{_cards(said)}'
        f"{verdict(said.title, said.text, said.figures)}{_onward(given, hands[0], said)}</div>"
        f"{_options(given, hands)}</div></div>"
    )


def _cards(said: Answer) -> str:
    mine = said.mine
    if said.showdown is not None:
        zones = ["hand", "opponent"]
        return "".join(seats(said.showdown, said.players, zones[::-1] if said.by_other else zones))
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
    refusal = given.refusal if filling else ""
    doubts = " ".join([sentence(one.text.rstrip(".")) for one in scan(given.texts[at]).warnings])
    if fault or refusal or doubts:
        note = f'<span class="gin-problem">{prose(fault or refusal or doubts)}</span>'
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


def _onward(given: Hands, mine: list[Card], said: Answer) -> str:
    if said.showdown is not None:
        return to_the_score_pad(given.site, said.showdown, given.rules)
    return to_the_coach(given.site, mine, given.rules, given.taken, given.upcard) * said.complete


def _options(given: Hands, hands: list[list[Card]]) -> str:
    controls = [
        button("example", words.EXAMPLE) if given.empty else button("clear", words.CLEAR),
        button("swap", words.SWAP, enabled=bool(hands[1])),
        button("copy-link", COPY_LINK, enabled=bool(hands[0])) if given.can_link else "",
    ]
    rules, fields = given.rules, ""
    terms = summary(rules)
    if rules.upcard_counts:
        fields += card_list("upcard", words.UPCARD, words.NO_UPCARD, DECK, given.upcard)
        if given.upcard is not None:
            terms = summary(rules, rules.limit(given.upcard), rules.stakes(given.upcard))
    for drawn in [cards for cards in hands if len(cards) == MOST][:1]:
        fields += card_list("taken", words.TAKEN, words.NONE_TAKEN, drawn, given.taken)
    title = f'{words.RULES} <span class="gin-small">{terms}</span>'
    form = f'<div class="gin-stack">{given.form.markup()}</div>'
    return (
        f'<div class="gin-panel gin-stack">{buttons(controls)}<div>{copied(given.clipboard)}</div>'
        f'<div class="gin-stack">{fields}</div>{folded("rules", title, form)}'
        f"{problem(given.problem)}</div>"
    )
