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
from ginrummy.words.players import DEFENDER, KNOCKER, YOU, Player
from ginrummy_tools.pages.claims import AnyOf, Fact, check_claims
from ginrummy_tools.pages.inline_cards import with_cards
from ginrummy_tools.pages.options import Options, at_line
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
        options.need("knocker", lambda text: read_hand(text, sizes, say("typed-knockers-hand"))),
        options.need("defender", lambda text: read_hand(text, [10], say("typed-defenders-hand"))),
        rules,
        upcard,
    )
    names = options.read("names", _names, [KNOCKER, DEFENDER])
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
    text = say(
        "example-reckoning",
        {
            "values": [VALUE[card] for card in kept.leftover],
            "left": kept.deadwood,
            "discard": hand.discard,
            "standing": _knock_status(hand),
            "limit": hand.limit,
        },
    )
    return f'{markup}<p class="gin-reckoning">{with_cards(text)}</p>', facts


def _knock_status(hand: Assessment) -> str:
    if hand.gin:
        return "big-gin" if hand.big_gin else "gin"
    if hand.can_knock:
        return "can-knock"
    # The limit is named only where a reader who knows the standard rules would expect a knock.
    if hand.deadwood > STANDARD.knock_limit:
        return "plain"
    return "over-the-limit" if hand.limit else "gin-only"


def _with_discard(kept: Melding, discard: Card, marks: list[Card], new: Card | None) -> str:
    """The ten cards kept and, set apart at the end of the same row, the one that goes."""
    look = "gin-dim"
    if discard in marks:
        look += " gin-marked"
    if discard == new:
        look += " gin-new"
    face = draw.card(discard, look, say("example-the-discard"))
    apart = draw.group([face], say("example-discard-caption"))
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
            reason = label or with_cards(_reason(cards))
            label = f"<strong>{with_cards(_verdict(cards))}</strong> {reason}"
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
    meld = "example-set" if is_set(cards) else "example-run"
    return say(meld if is_meld(cards) else "example-no-meld")


def _reason(cards: list[Card]) -> str:
    if is_meld(cards):
        return say("example-why-set" if is_set(cards) else "example-why-run", {"size": len(cards)})
    if len(cards) < 3:
        return say("example-too-few")
    ranks = sorted(RANK[card] for card in cards)
    if len({SUIT[card] for card in cards}) > 1:
        in_a_row = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
        return say("example-mixed-suits" if in_a_row else "example-nothing-alike")
    round_the_corner = any(
        ranks == sorted((first + step) % 13 for step in range(len(ranks))) for first in range(13)
    )
    return say("example-ace-is-low" if round_the_corner else "example-has-a-gap")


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
    return [_player(name) for name in names]


def _player(name: str) -> Player:
    """In the fence's `names:`, "You" is the reader, and "The" loses its capital in a sentence."""
    if name == "You":
        return YOU
    return Player("t" + name[1:] if name.startswith("The ") else name)
