"""The `gin-hand` and `gin-showdown` fences: cards drawn as the table draws them, and scored by
the engine, so that an example cannot be wrong."""

from ginrummy.cards import DECK, RANK, SUIT, VALUE, label, name, points, without
from ginrummy.errors import MalformedError, quoted
from ginrummy.melds import Melding, arrange, is_meld, is_set, melded
from ginrummy.rules import STANDARD, Rules, read_rules
from ginrummy.scoring import settle
from ginrummy.solver import best_discard, deadwood, deadwood_after
from ginrummy.typed import read_card, read_cards, read_hand
from ginrummy_tools.pages.claims import AnyOf, Fact, check_claims
from ginrummy_tools.pages.inline_cards import with_cards
from ginrummy_tools.pages.options import Options, at_line
from ginrummy_widget.markup import cards as draw
from ginrummy_widget.markup.showdown import showdown_markup
from ginrummy_widget.markup.text import counted

_SHARED = ["caption", "rules", "upcard", "expect"]
Drawn = tuple[str, dict[str, Fact]]  # the markup, and the facts that `expect` may name


def hand_example(body: str) -> str:
    options = Options(body, ["show", "mark", "new", "taken", *_SHARED])
    if not options.rest:
        raise MalformedError("the example has no cards")
    show = options.choice("show", ["hand", "row", "group", "points"])
    for option in ("new", "taken", "rules", "upcard"):
        if option in options and show != "hand":
            raise MalformedError(f"{option} is for a whole hand, not for show: {show}")
    return _figure(options, *(_hand(options) if show == "hand" else _rows(options, show)))


def showdown_example(body: str) -> str:
    options = Options(body, ["knocker", "defender", "names", *_SHARED])
    if options.rest:
        line, text = options.rest[0]
        raise MalformedError(f'{quoted(text)} needs "knocker:" or "defender:" before it', line)
    rules, upcard = _rules(options)
    sizes = [10, 11] if rules.big_gin else [10]
    showdown = settle(
        options.need("knocker", lambda text: read_hand(text, sizes, "the knocker's hand")),
        options.need("defender", lambda text: read_hand(text, [10], "the defender's hand")),
        rules,
        upcard,
    )
    names = options.read("names", _names, ["The knocker", "The defender"])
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
        f'<figure class="gin-example" data-search-exclude=""><div class="gin-felt">{markup}</div>'
        + (f"<figcaption>{with_cards(caption)}</figcaption>" if caption else "")
        + "</figure>"
    )


def _hand(options: Options) -> Drawn:
    with at_line(options.rest[0][0]):
        cards = read_hand(" ".join(text for _, text in options.rest), [10, 11])
    rules, upcard = _rules(options)
    limit = rules.knock_limit if upcard is None else rules.limit(upcard)
    marks = _marks(options, cards)
    taken = options.read("taken", lambda text: _among([read_card(text)], cards)[0], None)
    new = options.read("new", lambda text: _among([read_card(text)], cards)[0], taken)
    facts: dict[str, Fact] = {}
    if len(cards) == 11 and not (rules.big_gin and deadwood(cards) == 0):
        discard, left = best_discard(cards, taken)
        after = zip(cards, deadwood_after(cards))
        facts["discard"] = AnyOf(card for card, rest in after if rest == left and card != taken)
        kept = arrange(without(cards, [discard]))
        markup = _with_discard(kept, discard, marks, new)
        text = f"Discarding {label(discard)} leaves {_count(kept)}"
    else:
        kept = arrange(cards)
        markup, text = draw.hand(kept, marks, new=new), _count(kept)
    if kept.deadwood == 0:
        text += ": Big Gin" if len(cards) == 11 and not facts else ": gin"
    elif kept.deadwood <= limit:
        text += ": low enough to knock"
    elif kept.deadwood <= STANDARD.knock_limit:
        text += f": over this deal's limit of {limit}" if limit else ": only gin ends this deal"
    facts |= {"leftover": kept.deadwood, "knock": kept.deadwood <= limit, "groups": len(kept.melds)}
    facts["outs"] = _outs(melded(kept.melds) + kept.leftover)
    return f'{markup}<p class="gin-reckoning">{with_cards(text)}</p>', facts


def _with_discard(kept: Melding, discard: int, marks: list[int], new: int | None) -> str:
    """The ten cards kept and, set apart at the end of the same row, the one that goes."""
    look = "gin-dim" + " gin-marked" * (discard in marks) + " gin-new" * (discard == new)
    apart = draw.group([draw.card(discard, look, "the discard")], "discard")
    return draw.hand(kept, marks, new=new).removesuffix("</div>") + apart + "</div>"


def _count(melding: Melding) -> str:
    if not melding.leftover:
        return "0 leftover points"
    terms = " + ".join(str(VALUE[card]) for card in melding.leftover)
    total = counted(melding.deadwood, "leftover point")
    return f"{terms} = {total}" if len(melding.leftover) > 1 else total


def _rows(options: Options, show: str) -> Drawn:
    """Each line is a few cards in the order given; after a `|` comes their label."""
    rows: list[tuple[list[int], str]] = []
    for line, text in options.rest:
        typed, _, note = text.partition("|")
        with at_line(line):
            rows.append((read_cards(typed), note.strip()))
            if not rows[-1][0]:
                raise MalformedError("the row has no cards")
    shown = [card for cards, _ in rows for card in cards]
    marks = _marks(options, shown)
    parts = []
    for cards, note in rows:
        faces = [
            draw.card(card, *(["gin-marked", "marked"] if card in marks else [])) for card in cards
        ]
        if show == "points":
            groups = [draw.group([face], str(VALUE[card])) for face, card in zip(faces, cards)]
        else:
            groups = [draw.group(faces, meld=show == "group" and is_meld(cards))]
        words = with_cards(note)
        if show == "group":
            words = f"<strong>{_verdict(cards)}</strong> {words or _reason(cards)}"
        under = f"<p>{words}</p>" if words else ""
        parts.append(
            f'<div class="gin-row"><div class="gin-hand">{"".join(groups)}</div>{under}</div>'
        )
    facts: dict[str, Fact] = {"points": points(shown)}
    facts["outs"] = sorted({card for cards, _ in rows for card in _outs(cards)})
    melds = [is_meld(cards) for cards, _ in rows]
    facts["group"] = all(melds) if len(set(melds)) == 1 else "mixed"
    return f'<div class="gin-rows gin-rows-{show}">{"".join(parts)}</div>', facts


def _outs(cards: list[int]) -> list[int]:
    """The cards that would go straight into a meld."""
    return [card for card in without(DECK, cards) if card in melded(arrange([*cards, card]).melds)]


def _verdict(cards: list[int]) -> str:
    return "A set" if is_set(cards) else "A run" if is_meld(cards) else "Not a group"


def _reason(cards: list[int]) -> str:
    if is_meld(cards):
        return f"{len(cards)} of one rank" if is_set(cards) else f"{len(cards)} in a row, one suit"
    if len(cards) < 3:
        return "It takes three cards"
    ranks = sorted(RANK[card] for card in cards)
    if len({SUIT[card] for card in cards}) > 1:
        in_a_row = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
        return "A run keeps to one suit" if in_a_row else "Not one rank, not one suit"
    round_the_corner = any(
        ranks == sorted((first + step) % 13 for step in range(len(ranks))) for first in range(13)
    )
    return "An ace is always low" if round_the_corner else "A run has no gaps"


def _rules(options: Options) -> tuple[Rules, int | None]:
    rules = options.read("rules", read_rules, STANDARD)
    upcard = options.read("upcard", read_card, None)
    if upcard is None and (rules.oklahoma or rules.spades_double):
        raise MalformedError(
            'these rules look at the first upcard, so a line "upcard: …" is needed'
        )
    return rules, upcard


def _marks(options: Options, cards: list[int]) -> list[int]:
    return options.read("mark", lambda text: _among(read_cards(text), cards), [])


def _among(named: list[int], cards: list[int]) -> list[int]:
    for card in named:
        if card not in cards:
            raise MalformedError(f"the {name(card)} is not among the example's cards")
    return named


def _names(text: str) -> list[str]:
    names = [part.strip() for part in text.split("/")]
    if len(names) != 2 or not all(names):
        raise MalformedError("names are the knocker's, a slash, and the defender's")
    return names
