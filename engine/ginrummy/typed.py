"""Reads cards as people type them: `8d`, `D8`, `10♦`, `8-9-10♦`, `ace of spades`, in any mix."""

from ginrummy.cards import CARD, DECK, RANK_FACES, RANK_NAMES, SUIT_LETTERS, SUIT_NAMES, Card, name
from ginrummy.errors import MalformedError, quoted

# What stands between a part and the one before it.
_GLUED, _DASH, _SPACE = 0, 1, 2
_DASHES = "-‐‑‒–—―−~_"
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"
_SIGNS = {"♣": 0, "♧": 0, "♦": 1, "♢": 1, "◆": 1, "♥": 2, "♡": 2, "❤": 2, "♠": 3, "♤": 3}
_SUITS = {SUIT_LETTERS[suit].lower(): suit for suit in range(4)}
_SUITS.update(_SIGNS)
_SUIT_WORDS = {
    word: suit for suit in range(4) for word in (SUIT_NAMES[suit], SUIT_NAMES[suit][:-1])
}
_RANKS = {word: rank for rank in range(13) for word in (RANK_FACES[rank].lower(), RANK_NAMES[rank])}
_RANKS.update({"t": 9, "deuce": 1})
_FILLERS = ["and", "the", "of", "an"]
_NO_JOKERS = "Gin Rummy has no jokers"


class _Part:
    """A rank or a suit, with the word that it came from. Neither: the word is no card."""

    def __init__(self, word: str, gap: int, rank: int = -1, suit: int = -1) -> None:
        self.word = word
        self.gap = gap
        self.rank = rank
        self.suit = suit


def read_cards(text: str) -> list[Card]:
    """The cards in `text`, in the order given. Refuses a bad or repeated card by name."""
    cards, problems = scan_cards(text)
    if problems:
        raise MalformedError(problems[0])
    return cards


def read_hand(text: str, sizes: list[int], what: str = "a hand") -> list[Card]:
    cards = read_cards(text)
    if len(cards) not in sizes:
        given = "1 card was" if len(cards) == 1 else f"{len(cards)} cards were"
        wanted = " or ".join([str(size) for size in sizes])
        raise MalformedError(f"{given} given, but {what} has {wanted}")
    return cards


def read_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise MalformedError(f"one card is needed here, but {len(cards)} were given")
    return cards[0]


def scan_cards(text: str) -> tuple[list[Card], list[str]]:
    """The cards that can be read, and a message for each thing that cannot."""
    plain = text.split()
    found = [CARD[word] for word in plain if word in CARD]
    problems: list[str] = []
    if len(found) != len(plain):
        found = _pair(_parts(text), problems)
    cards = []
    for card in found:
        if card in cards:
            problems.append(f"the {name(card)} is given twice")
        else:
            cards.append(card)
    return cards, problems


def _parts(text: str) -> list[_Part]:
    parts: list[_Part] = []
    word, gap = "", _SPACE
    for ch in text + " ":
        if ch in _INVISIBLE:
            continue
        if "！" <= ch <= "～":  # full-width forms, from East Asian keyboards
            ch = chr(ord(ch) - 0xFEE0)
        # Anything beyond punctuation stays in its word, so that it is refused and not dropped.
        if ch.isalnum() or ch in _SIGNS or ch == "?" or ord(ch) > 0xFFFF:
            word += ch
            continue
        if word:
            parts += _split(word, gap)
            word, gap = "", _SPACE
        if ch in _DASHES:
            gap = _DASH
    return [part for part, after in zip(parts, [*parts[1:], None]) if not _is_article(part, after)]


def _is_article(part: _Part, after: _Part | None) -> bool:
    """The "a" of "a king of spades" is no ace."""
    spelled = after is not None and after.gap == _SPACE and after.word.lower() in RANK_NAMES
    return spelled and part.word.lower() == "a"


def _split(word: str, gap: int) -> list[_Part]:
    lower = word.lower()
    if lower in _FILLERS:
        return []
    if lower in _RANKS:
        return [_Part(word, gap, rank=_RANKS[lower])]
    if lower in _SUIT_WORDS:
        return [_Part(word, gap, suit=_SUIT_WORDS[lower])]
    for ending, suit in _SUIT_WORDS.items():
        if lower.endswith(ending) and lower[: -len(ending)] in _RANKS:
            return [_Part(word, gap, _RANKS[lower[: -len(ending)]]), _Part(word, _GLUED, -1, suit)]
    parts: list[_Part] = []
    letters = list(lower)
    at = 0
    while at < len(letters):
        piece = letters[at]
        at += 1
        while piece.isdigit() and at < len(letters) and letters[at].isdigit() and len(piece) < 3:
            piece += letters[at]
            at += 1
        if piece not in _RANKS and piece not in _SUITS:
            return [_Part(word, gap)]
        joint = _GLUED if parts else gap
        parts.append(_Part(word, joint, _RANKS.get(piece, -1), _SUITS.get(piece, -1)))
    return parts


def _pair(parts: list[_Part], problems: list[str]) -> list[Card]:
    """Gives each rank its suit, whichever of the two comes first."""
    count = len(parts)
    parts = [*parts, _Part("", _SPACE), _Part("", _SPACE)]

    def suit_glued(at: int) -> bool:
        return parts[at].suit >= 0 and parts[at].gap == _GLUED

    def rank_glued(at: int) -> bool:
        return parts[at].rank >= 0 and parts[at].gap == _GLUED

    def follows(at: int, widest: int) -> bool:
        """Whether this rank shares the suit that came before it, having none of its own."""
        part, named = parts[at], parts[at + 1].suit >= 0 and not rank_glued(at + 2)
        if part.gap == _GLUED and part.word[0] not in _SIGNS:  # a word such as "cat"
            return False
        return part.gap <= widest and not suit_glued(at + 1) and not (named and widest == _DASH)

    cards: list[Card] = []
    at = 0
    while at < count:
        first = parts[at]
        end = at + 1
        if first.rank >= 0:
            while parts[end].rank >= 0:
                end += 1
            ranks, suit = parts[at:end], parts[end]
            if suit.suit < 0 or (suit.gap != _GLUED and rank_glued(end + 1)):
                if not _is_junk(suit) or suit.gap != _DASH:
                    problems.append(f"{quoted(first.word)} has no suit")
                at = end
                continue
            if suit.gap == _GLUED and not _belong_together(ranks):
                problems.append(f"{quoted(first.word)} has no suit")
                at += 1
                continue
            cards += [DECK[13 * suit.suit + part.rank] for part in ranks]
            end += 1
            while len(ranks) == 1 and suit_glued(end) and not rank_glued(end + 1):  # 7♠♥♦
                cards.append(DECK[13 * parts[end].suit + first.rank])
                end += 1
        elif first.suit >= 0 and parts[end].rank >= 0:
            widest = _DASH if rank_glued(end) else _SPACE  # ♠A-K or, spaced out, ♠ A K
            if widest == _SPACE and suit_glued(end + 1):
                problems.append(f"{quoted(first.word)} has no rank")
                at = end
                continue
            end += 1
            while parts[end].rank >= 0 and follows(end, widest):
                end += 1
            cards += [DECK[13 * first.suit + part.rank] for part in parts[at + 1 : end]]
        elif first.suit >= 0:
            problems.append(f"{quoted(first.word)} has no rank")
        elif first.word.lower() in ("joker", "jokers", "🃏"):
            problems.append(_NO_JOKERS)
        else:
            problems.append(f"{quoted(first.word)} is not a card")
        at = end
    return cards


def _is_junk(part: _Part) -> bool:
    return part.word != "" and part.rank < 0 and part.suit < 0


def _belong_together(ranks: list[_Part]) -> bool:
    """`K-Q♣` and `8 9 10♦` share a suit; in `K QC` one was more likely forgotten."""
    if not [part for part in ranks[1:] if part.gap == _SPACE]:
        return True
    numbers = sorted([part.rank for part in ranks])
    return len(ranks) >= 3 and numbers == list(range(numbers[0], numbers[0] + len(ranks)))
