"""What links are written in: 64 symbols that need no escaping, and a checksum."""

SYMBOLS = list("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_")
_NUMBER = {SYMBOLS[number]: number for number in range(64)}
_CHECKSUM_SIZE = 5
_MOST_STRAYS = 3  # of the marks that are also symbols, as in _this link_ or "this link--"


def spelled(numbers: list[int]) -> str:
    return "".join([SYMBOLS[number] for number in numbers])


def numbers_of(symbols: str) -> list[int]:
    return [_NUMBER[symbol] for symbol in list(symbols)]


def packed(text: str) -> str:
    return spelled(_regroup(list(text.encode("utf-8", "replace")), 8, 6))


def unpacked(symbols: str) -> str:
    return bytes(_regroup(numbers_of(symbols), 6, 8)[: len(symbols) * 6 // 8]).decode("utf-8")


def sealed(body: str) -> str:
    """The body with its checksum, which any one changed symbol changes.

    The checksum is modulo a prime just under 64 ** 5.
    """
    total = len(body)
    for symbol in list(body):
        total = (total * 1_000_003 + ord(symbol)) % 1_073_741_789
    return body + spelled(_regroup([total], 30, 6))


def unsealed(text: str) -> str:
    """The body, or "" if the checksum is wrong.

    Mail may have wrapped the link, and the sentence that it stood in may have left a full stop, a
    bracket or more words behind it.
    """
    pieces = text.split()
    for count in (len(pieces), 1, 2, 3):
        letters = list("".join(pieces[:count]))
        end = 0
        while end < len(letters) and (letters[end] in _NUMBER or letters[end] == "."):
            end += 1
        candidate = "".join(letters[:end]).rstrip(".")
        for _ in range(_MOST_STRAYS + 1):
            body = candidate[:-_CHECKSUM_SIZE]
            if body and sealed(body) == candidate:
                return body
            if candidate[-1:] not in ("-", "_"):
                break
            candidate = candidate[:-1].rstrip(".")
    return ""


def field(link: str, name: str) -> str | None:
    """The value of `name=` in a whole link, or in its fragment."""
    found = None
    fragment = link.replace("%23", "#").replace("&amp;", "&")
    for pair in fragment.split("#")[-1].split("&"):
        key, _, value = pair.partition("=")
        if "".join(key.split()).lstrip("<([\"'") == name:
            found = value
    return found


def _regroup(numbers: list[int], bits: int, new_bits: int) -> list[int]:
    """The same string of bits in pieces of another size, the last one padded."""
    pieces = []
    held = 0
    count = 0
    for number in numbers:
        held = (held << bits) + number
        count = count + bits
        while count >= new_bits:
            count -= new_bits
            pieces.append(held >> count)
            held -= pieces[-1] << count
    return [*pieces, held << (new_bits - count)] if count else pieces
