"""Where the deal is told, a step at a time. Nothing above the keys grows, so no key moves."""

from ginrummy.cards import DECK, HAND_SIZE, label
from ginrummy.moves import BOTH, DRAW, KNOCK, NORTH, OVER, SOUTH, Move
from ginrummy.words.players import OPPONENT, YOU, seated
from ginrummy.words.showdown import headline
from ginrummy_widget.markup.board import buttons, folded, pressed, problem
from ginrummy_widget.markup.keypad import card_list, keypad
from ginrummy_widget.markup.text import button, escape, prose
from ginrummy_widget.screens.analysis import turns
from ginrummy_widget.screens.analysis.account import (
    DISCARDS,
    HAND,
    MOVES,
    STOCK,
    TABLE,
    TOOK,
    UPCARD,
)
from ginrummy_widget.screens.analysis.state import Asked
from ginrummy_widget.words import analysis as words
from ginrummy_widget.words.checker import NO_UPCARD, RULES
from ginrummy_widget.words.rules import summary


def entry_markup(asked: Asked) -> str:
    account = asked.account
    ways = [
        button("way", words.WAYS[way], way, "gin-quiet", more=pressed(chosen))
        for way, chosen in [(TABLE, not account.by_turns), (MOVES, account.by_turns)]
    ]
    steps = "".join([_step(asked, step) for step in account.steps])
    controls = _move_buttons(asked) if asked.step == MOVES else _next(asked)
    return (
        '<div class="gin-panel gin-telling">'
        f'<div class="gin-ways" role="group" aria-label="{words.WAY_IN}">{"".join(ways)}</div>'
        f'<div class="gin-steps" role="group" aria-label="{words.STEPS}">{steps}</div>'
        f'<div class="gin-enquiry{" gin-by-turns" * (asked.step == MOVES)}">'
        f"<p>{prose(prompt(asked))}</p>{controls}</div>"
        f"{_table(asked) if asked.step == TABLE else _keys(asked)}"
        f'<div class="gin-gist" data-key="gist">{_gist(asked)}</div></div>'
    )


def prompt(asked: Asked) -> str:
    account, situation, deal = asked.account, asked.situation, asked.situation.deal
    if asked.step != MOVES:
        drew = asked.step == UPCARD and len(account.cards[HAND]) > HAND_SIZE
        usual = words.UPCARD_AFTER_DRAW if drew else words.PROMPTS[asked.step]
        return words.DEALT_PROMPTS[asked.step] if account.by_turns else usual
    if deal is None:
        return words.LACKING.get(situation.lacking, words.MEND_FIRST)
    if len(deal.moves) < len(account.moves):
        return words.UNDO_OR_MEND
    settled = situation.settled
    if settled is not None and settled.showdown is not None:
        return headline(settled.showdown, seated(settled.turn, YOU, OPPONENT)) + "."
    if deal.phase == OVER:
        return words.SHOW_THEIRS if situation.knocked else words.VOID
    return words.turn_prompt(deal, asked.knocking)


def _step(asked: Asked, step: str) -> str:
    cards = asked.account.cards.get(step)
    count = "" if not cards else prose(label(cards[0])) if step == UPCARD else len(cards)
    named = words.SET_UP if step == TABLE and asked.account.by_turns else words.STEP_NAMES[step]
    name = f"{named} <small>{count}</small>"
    return button(
        "step", name, step, more=pressed(step == asked.step) + " data-home" * (step == HAND)
    )


def _next(asked: Asked) -> str:
    """It lights up once the step has what it needs."""
    account, step = asked.account, asked.step
    if step == account.steps[-1]:
        return button("next", words.ASK, look="gin-main")
    ready = step != HAND or asked.situation.lacking != HAND
    wanted = step == UPCARD and not account.cards[UPCARD]
    return button("next", words.NEXT, look="" if wanted else "gin-main", enabled=ready)


def _move_buttons(asked: Asked) -> str:
    situation, deal = asked.situation, asked.situation.deal
    controls = []
    if deal is not None and situation.view is not None:
        for kind in turns.offered(deal):
            toggle = pressed(asked.knocking) if kind == KNOCK and deal.turn == SOUTH else ""
            name = prose(words.move_button(deal, kind))
            controls.append(button("move", name, kind, more=toggle))
        if deal.phase == OVER:
            controls.append(button("review", words.REVIEW, look="gin-main"))
    can_undo = deal is not None and bool(asked.account.moves)
    return buttons([*controls, button("undo", words.UNDO, enabled=can_undo)])


def _keys(asked: Asked) -> str:
    account, deal, step = asked.account, asked.situation.deal, asked.step
    if step != MOVES:
        places, held = account.places(), account.cards[step]
    elif deal is None or asked.situation.view is None:
        return ""
    else:
        places, held = turns.places(deal), account.shown
        if deal.turn == NORTH or deal.phase == OVER:  # they can part with what they took
            places = {card: place for card, place in places.items() if place != TOOK}
        elif len(deal.hands[SOUTH]) > HAND_SIZE:
            held = deal.hands[SOUTH]
    away = {card: words.PLACES[place] for card, place in places.items()}
    return keypad(held, away, words.STEP_NAMES[step], asked.stop)


def _table(asked: Asked) -> str:
    """Only the questions that bear on these cards."""
    account, rules, hand = asked.account, asked.account.rules, asked.account.cards[HAND]
    position, rows = not account.by_turns, []
    first_turn = len(hand) == HAND_SIZE and not account.cards[DISCARDS] + account.cards[TOOK]
    if not rules.eleven_cards and (first_turn or not position):
        dealer = NORTH if account.dealer is None else account.dealer
        choices = [
            button("dealer", words.DEALT[seat], str(seat), more=pressed(seat == dealer))
            for seat in BOTH
        ]
        rows.append(f'<div class="gin-ways">{"".join(choices)}</div>')
    if position and len(hand) > HAND_SIZE:
        rows.append(card_list("taken", words.TAKEN, words.DREW, hand, account.taken))
    for name, typed in account.numbers.items():
        view = asked.situation.view
        usual = "0" if name != STOCK else view.stock if view else ""
        if position or name != STOCK:
            rows.append(
                f'<label class="gin-row">{words.NUMBERS[name]}<input type="text" name="{name}" '
                f'inputmode="numeric" data-key="{name}" value="{escape(typed)}" maxlength="6" '
                f'placeholder="{usual}" autocomplete="off"></label>'
            )
    if position and rules.upcard_counts:
        rows.append(card_list("first", words.FIRST, NO_UPCARD, DECK, account.first_upcard))
    form = f'<div class="gin-stack">{asked.form.markup()}</div>'
    title = f'{RULES} <span class="gin-small">{summary(rules)}</span>'
    return (
        f'<div class="gin-stack gin-the-rest"><div class="gin-stack">{"".join(rows)}</div>'
        f"{folded('rules', title, form)}{problem(asked.rules_problem)}</div>"
    )


def _gist(asked: Asked) -> str:
    """On a phone the advice is out of sight, so its first words stand by the keys."""
    situation, deal = asked.situation, asked.situation.deal
    fault = asked.refusal or situation.problem
    if fault:
        return f'<p class="gin-problem">{prose(fault)}</p>'
    note = asked.note
    if asked.step == MOVES and deal is not None and deal.moves:
        drew = deal.moves[-2:-1] == [Move(NORTH, DRAW)]
        note = words.just_played(deal.moves[-1], drew)
    lines = f'<p class="gin-small">{prose(note)}</p>' if note else ""
    if situation.decision is None:
        return lines
    said = words.THINKING if asked.opinion is None else words.gist(asked.opinion.move)
    why = button("advice", words.WHY, look="gin-quiet", enabled=asked.opinion is not None)
    return f'<div class="gin-spread"><p><strong>{prose(said)}</strong></p>{why}</div>{lines}'
