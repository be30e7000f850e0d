"""The `gin-hand` and `gin-showdown` fences: cards drawn as the table draws them, and scored by
the engine, so that an example cannot be wrong."""

from ginrummy.assessment import Assessment
from ginrummy.cards import DECK, RANK, SUIT, VALUE, Card, points, without
from ginrummy.errors import MalformedError
from ginrummy.language import say
from ginrummy.melds import Melding, arrange, is_meld, is_set, melded
from ginrummy.rules import STANDARD, Rules, read_rules
from ginrummy.scoring import settle
from ginrummy.solver import best_discard
from ginrummy.typed import read_card, read_cards, read_hand
from ginrummy.words.players import Player
from ginrummy_tools.pages.claims import AnyOf, Fact, check_claims
from ginrummy_tools.pages.inline_cards import with_cards
from ginrummy_tools.pages.options import Options, at_line
from ginrummy_tools.words import pages as words
from ginrummy_tools.words import pages_errors as errors
from ginrummy_widget.markup import cards as draw
from ginrummy_widget.markup.showdown import showdown_markup

_SHARED = ["caption", "rules", "upcard", "expect"]
Drawn = tuple[str, dict[str, Fact]]  # the markup, and the facts that `expect` may name


def hand_example(body: str) -> str:
    options = Options(body, ["show", "mark", "new", "taken", *_SHARED])
    if not options.rest:
        raise MalformedError(errors.NO_CARDS)
    show = options.choice("show", ["hand", "row", "group", "points"])
    for option in ("new", "taken", "rules", "upcard"):
        if option in options and show != "hand":
            raise MalformedError(errors.for_a_whole_hand(option, show))
    return _figure(options, *(_hand(options) if show == "hand" else _rows(options, show)))


def showdown_example(body: str) -> str:
    options = Options(body, ["knocker", "defender", "names", *_SHARED])
    if options.rest:
        line, text = options.rest[0]
        raise MalformedError(errors.whose_cards(text), line)
    rules, upcard = _rules(options)
    sizes = [10, 11] if rules.big_gin else [10]
    showdown = settle(
        options.need("knocker", lambda text: read_hand(text, sizes, errors.KNOCKERS_HAND)),
        options.need("defender", lambda text: read_hand(text, [10], errors.DEFENDERS_HAND)),
        rules,
        upcard,
    )
    names = options.read("names", _names, [words.KNOCKER, words.DEFENDER])
    facts: dict[str, Fact] = {
        "outcome": showdown.outcome,
        "points": showdown.points,
        "knocker": showdown.knocker.deadwood,
        "defender": showdown.defender.deadwood,
        "layoffs": [layoff.card for layoff in showdown.layoffs],
    }
    return _figure(options, showdown_markup(showdown, names), facts)


def _figure(options: Options, markup: str, facts: dict[str, Fact]) -> str:
    options.read("expect", lambda text: check_claims(text, facts), None)
    caption = options.text("caption")
    return (
        f'<figure class="gin-example"><div class="gin-felt">{markup}</div>'
        + (f"<figcaption>{with_cards(caption)}</figcaption>" if caption else "")
        + "</figure>"
    )


def _hand(options: Options) -> Drawn:
    with at_line(options.rest[0][0]):
        cards = read_hand(" ".join(text for _, text in options.rest), [10, 11])
    rules, upcard = _rules(options)
    marks = _marks(options, cards)
    taken = options.read("taken", lambda text: _checked_within([read_card(text)], cards)[0], None)
    new = options.read("new", lambda text: _checked_within([read_card(text)], cards)[0], taken)
    hand = Assessment(cards, rules, upcard, taken)
    kept = hand.melding
    facts: dict[str, Fact] = {}
    if hand.discard is None:
        markup = draw.hand(kept, marks, new=new)
    else:
        markup = _with_discard(kept, hand.discard, marks, new)
        facts["discard"] = AnyOf(hand.discards)
    facts |= {"leftover": hand.deadwood, "knock": hand.can_knock, "groups": len(kept.melds)}
    facts |= {"outs": _joining(hand.kept), "gins": _gin_cards(hand.kept)}
    text = words.reckoning(
        [VALUE[card] for card in kept.leftover], hand.discard, _knock_status(hand)
    )
    return f'{markup}<p class="gin-reckoning">{with_cards(text)}</p>', facts


def _knock_status(hand: Assessment) -> str:
    if hand.gin:
        return words.BIG_GIN if hand.big_gin else words.GIN
    if hand.can_knock:
        return words.MAY_KNOCK
    # Said only where a reader who knows the standard rules would expect a knock.
    return words.over_the_limit(hand.limit) if hand.deadwood <= STANDARD.knock_limit else ""


def _with_discard(kept: Melding, discard: Card, marks: list[Card], new: Card | None) -> str:
    """The ten cards kept and, set apart at the end of the same row, the one that goes."""
    look = "gin-dim"
    if discard in marks:
        look += " gin-marked"
    if discard == new:
        look += " gin-new"
    apart = draw.group([draw.card(discard, look, words.THE_DISCARD)], words.DISCARD_CAPTION)
    return draw.hand(kept, marks, new=new).removesuffix("</div>") + apart + "</div>"


def _rows(options: Options, show: str) -> Drawn:
    """Each line is a few cards in the order given; after a `|` comes their label."""
    rows: list[tuple[list[Card], str]] = []
    for line, text in options.rest:
        typed, _, note = text.partition("|")
        with at_line(line):
            rows.append((read_cards(typed), note.strip()))
            if not rows[-1][0]:
                raise MalformedError(errors.EMPTY_ROW)
    shown = [card for cards, _ in rows for card in cards]
    marks = _marks(options, shown)
    parts = []
    for cards, note in rows:
        faces = [
            draw.card(card, "gin-marked", say("hand-marked")) if card in marks else draw.card(card)
            for card in cards
        ]
        if show == "points":
            groups = [draw.group([face], str(VALUE[card])) for face, card in zip(faces, cards)]
        else:
            groups = [draw.group(faces, meld=show == "group" and is_meld(cards))]
        label = with_cards(note)
        if show == "group":
            label = f"<strong>{_verdict(cards)}</strong> {label or _reason(cards)}"
        under = f"<p>{label}</p>" if label else ""
        parts.append(
            f'<div class="gin-sample"><div class="gin-hand">{"".join(groups)}</div>{under}</div>'
        )
    facts: dict[str, Fact] = {"points": points(shown)}
    facts["outs"] = sorted({card for cards, _ in rows for card in _joining(cards)})
    melds = [is_meld(cards) for cards, _ in rows]
    facts["group"] = all(melds) if len(set(melds)) == 1 else "mixed"
    return f'<div class="gin-rows gin-rows-{show}">{"".join(parts)}</div>', facts


def _joining(cards: list[Card]) -> list[Card]:
    """The cards that would go straight into a meld, which is what `expect: outs` promises.

    Unlike the coach's outs, one of these may break another meld and so raise the deadwood.
    """
    return [card for card in without(DECK, cards) if card in melded(arrange([*cards, card]).melds)]


def _gin_cards(kept: list[Card]) -> list[Card]:
    """The cards that would make these ten gin."""
    drawn = without(DECK, kept) if len(kept) == 10 else []
    return [card for card in drawn if best_discard([*kept, card], card)[1] == 0]


def _verdict(cards: list[Card]) -> str:
    return words.A_SET if is_set(cards) else words.A_RUN if is_meld(cards) else words.NO_MELD


def _reason(cards: list[Card]) -> str:
    if is_meld(cards):
        return words.why_a_set(len(cards)) if is_set(cards) else words.why_a_run(len(cards))
    if len(cards) < 3:
        return words.TOO_FEW
    ranks = sorted(RANK[card] for card in cards)
    if len({SUIT[card] for card in cards}) > 1:
        in_a_row = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
        return words.MIXED_SUITS if in_a_row else words.NOTHING_ALIKE
    round_the_corner = any(
        ranks == sorted((first + step) % 13 for step in range(len(ranks))) for first in range(13)
    )
    return words.ACE_IS_LOW if round_the_corner else words.HAS_A_GAP


def _rules(options: Options) -> tuple[Rules, Card | None]:
    rules = options.read("rules", read_rules, STANDARD)
    upcard = options.read("upcard", read_card, None)
    if upcard is None and (rules.oklahoma or rules.spades_double):
        raise MalformedError(errors.NEEDS_UPCARD)
    return rules, upcard


def _marks(options: Options, cards: list[Card]) -> list[Card]:
    return options.read("mark", lambda text: _checked_within(read_cards(text), cards), [])


def _checked_within(named: list[Card], cards: list[Card]) -> list[Card]:
    for card in named:
        if card not in cards:
            raise MalformedError(errors.not_among(card))
    return named


def _names(text: str) -> list[Player]:
    names = [part.strip() for part in text.split("/")]
    if len(names) != 2 or not all(names):
        raise MalformedError(errors.TWO_NAMES)
    return [words.player_called(name) for name in names]
