"""What the table says, as plain text. The coach's own sentences are in `ginrummy.words`."""

from ginrummy.cards import RANK, SUIT, label
from ginrummy.deal import LAST_STOCK, MAX_IDLE_TURNS, Deal
from ginrummy.moves import DISCARD, DRAW, KNOCK, NORTH, OPENING, PASS, SOUTH, TAKE, Move
from ginrummy_widget.markup.cards import meld_kind
from ginrummy_widget.markup.showdown import account, headline
from ginrummy_widget.markup.text import counted
from ginrummy_widget.screens.table.play import DEAL_OVER, GAME_OVER, MELD, OPPONENT, Play

NAMES = ["You", "The computer"]


def last_move(deal: Deal) -> str:
    """The opponent's last turn, or as much of it as has been played."""
    theirs = [move for move in deal.moves[-5:] if move.seat == NORTH][-2:]
    if not theirs:
        return "The computer dealt." if deal.dealer == NORTH else "You dealt."
    if theirs[-1].kind in (PASS, DRAW, TAKE):
        theirs = theirs[-1:]
    deeds = []
    for move in theirs:
        card = "" if move.card is None else label(move.card)
        deeds.append(
            {
                PASS: "passed",
                DRAW: "drew a card",
                TAKE: f"took the {card}",
                DISCARD: f"discarded the {card}",
                KNOCK: "knocked",
            }.get(move.kind, "showed Big Gin")
        )
    return f"The computer {' and '.join(deeds)}."


def next_step(play: Play) -> str:
    deal, phase = play.deal, play.phase
    if phase == OPPONENT:
        return "Wait for its discard." if deal.phase == DISCARD else "It is the computer's turn."
    if phase == DEAL_OVER:
        return "Go on when you are ready."
    if phase == GAME_OVER:
        return "The game is over."
    if play.mode == MELD:
        return "Pick a group's cards, then press Lock."
    if play.selected:
        deed = "knock with" if phase == KNOCK else "discard"
        return f"Tap the {label(play.selected[0])} again to {deed} it."
    if phase == KNOCK:
        return "Choose the card to discard as you knock."
    if phase == OPENING:
        return f"Take the face-up {label(deal.pile[-1])}, or pass."
    if phase == DRAW:
        if deal.must_draw:
            return "You both passed, so draw a card."
        return f"Draw a card, or take the {label(deal.pile[-1])}."
    if play.can_big_gin():
        return "All 11 cards are in groups: press Big Gin."
    if play.best is not None and play.left[play.best] == 0:
        return "You have gin! Press Gin."
    if len(deal.stock) <= LAST_STOCK:
        return "Last turn: " + (
            "knock, or nobody scores." if play.can_knock() else "discard a card."
        )
    return "Discard a card, or knock." if play.can_knock() else "Choose a card to discard."


def not_now(play: Play, wanted: str) -> str:
    """Why South cannot make this kind of move now, or "" if it can."""
    deal = play.deal
    if deal.result is not None:
        return "This deal is over."
    if not play.my_turn:
        return "It is the computer's turn. Yours comes next."
    if play.mode == MELD and wanted != MELD:
        return "Lock your group or press Cancel first."
    if deal.phase == OPENING:
        if wanted in (TAKE, PASS):
            return ""
        return f"A deal starts with one choice: take the {label(deal.pile[-1])}, or pass."
    if wanted == PASS:
        return "Only the first face-up card of a deal can be passed."
    if deal.phase == DRAW:
        if wanted == TAKE and deal.must_draw:
            return "You both passed this card, so the turn starts with a draw from the pile."
        return "Pick up a card first. Then you discard one." if wanted in (DISCARD, KNOCK) else ""
    return "You already have 11 cards. Discard one." if wanted in (DRAW, TAKE) else ""


def not_that_card(play: Play, card: int) -> str:
    """Why South cannot discard, or knock with, this card."""
    if card == play.deal.taken:
        return f"You just took the {label(card)}, so you must keep it until your next turn."
    if play.mode == KNOCK and not play.can_knock(card):
        left = counted(play.left[card], "leftover point")
        return f"Discarding the {label(card)} leaves {left}. {_needed(play.deal.limit)}"
    return ""


def no_knock(play: Play) -> str:
    if play.best is None or play.can_knock():
        return ""
    left = counted(play.left[play.best], "leftover point")
    return f"Your best discard leaves {left}. {_needed(play.deal.limit)}"


def _needed(limit: int) -> str:
    return f"A knock needs {limit} or less." if limit else "In this deal only gin, at 0, will do."


def no_meld(cards: list[int]) -> str:
    """Why these cards are no meld."""
    if len(cards) < 3:
        return "A group needs at least three cards."
    if len({SUIT[card] for card in cards}) > 1:
        return "A set is all one rank and a run is all one suit. These cards are neither."
    ranks = [RANK[card] for card in cards]
    if 0 in ranks and 12 in ranks:
        return "Aces are low: a run can go ace, 2, 3, but an ace never follows a king."
    gap = [card for card in range(min(cards), max(cards)) if card not in cards][0]
    return f"A run has no gaps, and this one lacks the {label(gap)}."


def ending(deal: Deal) -> list[str]:
    """A finished deal's headline, and what happened."""
    if deal.showdown is not None:
        names = knocker_first(deal)
        return [headline(deal.showdown, names), account(deal.showdown, names)]
    why = "Only two cards were left to draw and nobody knocked"
    if deal.idle_turns >= MAX_IDLE_TURNS:
        why = f"Nobody drew from the pile for {MAX_IDLE_TURNS} turns"
    return ["No winner", why + ", so the deal is void. The same player deals again."]


def knocker_first(deal: Deal) -> list[str]:
    return [NAMES[deal.turn], NAMES[1 - deal.turn]]


def game_ending(play: Play) -> str:
    winner = play.game.winner
    if winner is None:
        return ""
    return "You win the game!" if winner == SOUTH else "The computer wins the game."


def lock_cost(play: Play) -> str:
    cost = play.lock_cost()
    return f"Your lock costs {counted(cost, 'leftover point')}." if cost else ""


def own_move(play: Play, move: Move) -> str:
    """South's move, for a screen reader."""
    if move.card is None:
        return "You passed." if move.kind == PASS else ""
    if move.kind in (DISCARD, KNOCK):
        return f"You discarded the {label(move.card)}."
    melds = [meld for meld in play.melding.melds if move.card in meld]
    where = f", in a {meld_kind(melds[0])}" if melds else ""
    deed = "drew" if move.kind == DRAW else "took"
    return f"You {deed} the {label(move.card)}{where}. {next_step(play)}"


def ending_aloud(play: Play, scored: bool) -> str:
    title, text = ending(play.deal)
    return f"{title}. {text} " + (f"{score_aloud(play)} {game_ending(play)}" if scored else "")


def hand_aloud(play: Play) -> str:
    melding = play.melding
    parts = [f"A {meld_kind(meld)}: {_listed(meld)}." for meld in melding.melds]
    if melding.leftover:
        parts.append(f"Left over: {_listed(melding.leftover)}.")
    return " ".join([*parts, counted(melding.deadwood, "leftover point") + "."])


def piles_aloud(deal: Deal) -> str:
    upcard = (
        f"The face-up card is the {label(deal.pile[-1])}." if deal.pile else "No card is face up."
    )
    return f"{upcard} {counted(len(deal.stock), 'card')} in the draw pile."


def score_aloud(play: Play) -> str:
    mine, theirs = play.game.score
    return f"Score: you {mine}, the computer {theirs}. The game goes to {play.game.rules.target}."


def _listed(cards: list[int]) -> str:
    return ", ".join([label(card) for card in cards])
