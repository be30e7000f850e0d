"""Python as the widget writes it. Every case must give the same in the bundle as in CPython."""

from ginrummy.errors import GinError, MalformedError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NUMBERS = [0, 1, -1, 7, -7, 13, 31, 2**31 - 1, -(2**31), 2**31, 2**40 + 5, 2**53 - 1, 2**60, True]
FLOATS = [0.0, -0.5, 2.25, 1e10]
COUNT = 0


def attempt(function: "Callable", *args):
    try:
        return function(*args)
    except Exception as error:
        return type(error).__name__


def integers():
    operators = [
        lambda a, b: (a + b, a - b, a * b, -a, ~a if a is not True else 0, abs(a)),
        lambda a, b: (a // b, a % b),
        lambda a, b: (a & b, a | b, a ^ b),
        lambda a, b: (a << b % 40, a >> b % 40),
        lambda a, b: (a < b, a <= b, a > b, a >= b, a == b, a != b),
    ]
    return [attempt(each, a, b) for each in operators for a in NUMBERS for b in NUMBERS]


def floats():
    def every(a, b):
        exact = [int(z * 4) for z in (a + b, a - b, -b)]
        return exact, int(a * b) % 1000, a < b, a >= b, a == b, type(a * b).__name__, int(a / b * 8)

    mixed = FLOATS + [0, 3, -7]
    infinite = float("inf")
    edge = [infinite > 1, infinite - infinite == 0, 1 < infinite - infinite, -infinite < -9.5]
    return [attempt(every, a, b) for a in mixed for b in mixed], edge, 0.1 + 0.2, 2**0.5, 1 / 3


def in_place():
    calls = []
    first = alias = [1]
    alias += [2]
    pair = before = (1,)
    pair += (2,)
    grid = [[1, 2.0], [3, 4]]
    grid[calls.append(0) or 0][-1] *= 3
    grid[1][0] -= 3
    number = 7
    number //= 2
    number <<= 4
    number |= 3
    number %= 20
    number **= 2
    seen = same = {1}
    seen |= {2}
    shape = Shape(2)
    shape.side += 1
    return first, pair, before, grid, calls, number, sorted(same), shape.side


def containers():
    row = [3, 1, 2]
    row[0], row[1], row[2] = row[2], row[0], row[1]
    head, *middle, (left, right) = [1, 2, 3, "ab"]
    table = {"b": 1, "a": 2, **{"c": 3}}
    table["d"] = table.get("constructor", 0)
    del table["a"]
    mixed = {1: "x", "k": 2, (1, 2): 3}
    failures = [
        attempt(lambda: row[3]),
        attempt(lambda: row[-4]),
        attempt(lambda: table["toString"]),
        attempt(lambda: [a for a, b in [(1, 2, 3)]]),
        attempt(lambda: min([])),
        attempt(lambda: "".join([1])),
        attempt(lambda: len(5)),
        attempt(lambda: 1 < "a"),
        attempt(lambda: None + 1),
    ]
    members = [2 in row, 2.0 in row, True in row, "2" in row, (1, 2) in [(1, 2)], "bc" in "abc"]
    members += [None in row, 1 in mixed, "z" in table, 3 in range(5), 2 in {1, 2}, [] == ()]
    slices = row[::-1], row[1:], row[:-1], (1, 2, 3)[1:], "hello"[1:-1], row[5:], row[-9:2], row * 2
    truths = [bool(x) for x in ([], [0], (), "", "0", {}, set(), None, 0, 0.0, 2, Shape(0))]
    truths += [not x for x in ([], [0], (), "", "0", {}, set(), None, 0, 0.0, range(0), range(2))]
    return row, head, middle, left, right, table, mixed["k"], failures, members, slices, truths


def built_ins():
    cards = [(3, "b"), (1, "z"), (3, "a"), (2, "m")]
    counts = {}
    for rank, _ in cards:
        counts[rank] = counts.get(rank, 0) + 1
    stack = [1, 2, 3, 4]
    stack.extend(n for n in (5, 6))
    stack.remove(2)
    stack.insert(0, stack.pop())
    return [
        sorted(cards),
        sorted(cards, key=lambda card: -card[0]),
        sorted(cards, key=lambda card: card[0], reverse=True),
        sorted([10, 9, 100]) + sorted([0.5, -1, 0.25]) + sorted(["b", "B", "a"]),
        [min(cards), max(cards, key=lambda card: card[0]), max(1, 2.5), min([], default=0)],
        [max(n for n in (1, 3, 2)), sum([1, 2], 3), sum(n / 2 for n in range(4)), sum([[1]], [])],
        list(enumerate("ab", 1)) + list(zip([1, 2, 3], "ab")) + list(counts.items()),
        [list(reversed(stack)), list(range(9, 0, -4)), tuple("ab"), list(""), list(), stack],
        [stack.index(4), stack.count(9), list(map(str, stack)), list(filter(None, [0, 1]))],
        [divmod(-7, 2), round(2.6), round(1.26, 1), int("12"), int(-2.7), int("ff", 16), ord("♠")],
        [isinstance(1, int), isinstance("", (int, str)), isinstance(True, int), callable(len)],
        [isinstance([], list | tuple), frozenset([1]) == {1}, (5).bit_length(), bin(5), chr(65)],
    ]


def text():
    word, wide = "7♠ 'a' \"b\" \\ \n, $inum) {x}", "a😀b"
    return [
        f"{word}|{word!r}|{7:03d}|{2.345:.1f}|{'x':>{2 + 1}}|{None}|{True}|{1.5}|{[1, 'a']}|{{}}",
        f"{1234567:,}|{0.256:.0%}|{3:+d}|{255:x}|{-0 * 5}|{2.0}|{10**20}",
        [len(wide), wide[1], list(wide), len(f"{wide}!"), len(wide + "!"), len("-".join([wide]))],
        [
            bytes(list(word.encode("utf-8"))).decode("utf-8"),
            list(wide.encode()),
            bytes([226, 153, 160]).decode(),
        ],
        attempt(lambda: bytes([255]).decode("utf-8")),
        [(ch.isprintable(), ch.isalpha(), ch.isdigit(), ch.isspace()) for ch in "aé7 \n\u00a0♠\0"],
        [" a b ".split(), "a,b,".split(","), "a\r\nb\n".splitlines(), "a b c".split(" ", 1)],
        [" a ".strip(), "xax".strip("x"), "aB".upper(), "aB".lower(), "ab".capitalize()],
        ["a.b".replace(".", "$&"), "a=b".partition("="), "ab".startswith(("x", "a")), "ab" * 2],
        ["abc".find("c"), "abc".index("b"), "aab".count("a"), "ab".endswith("b"), "a" < "b"],
        ["ab".removeprefix("a"), "5".zfill(3), "a1".isalnum(), "é".isascii(), "a b".title()],
    ]


class Shape:
    corners = 0

    def __init__(self, side: int, name: str = "shape") -> None:
        self.side = side
        self.name = name

    @property
    def double(self):
        return self.side * 2

    @double.setter
    def double(self, value):
        self.side = value // 2

    @staticmethod
    def unit():
        return 1

    @classmethod
    def make(cls):
        return cls(5)

    def describe(self):
        return f"{self.name} {self.side}"

    def __eq__(self, other):
        return isinstance(other, Shape) and self.side == other.side


class Square(Shape):
    corners = 4

    def __init__(self, side):
        super().__init__(side, name="square")

    def describe(self):
        return super().describe() + "!"


class Slim:
    __slots__ = ("size",)

    def __init__(self):
        self.size = 1


def classes():
    square = Square.make()
    square.double = 14
    found = [square.describe(), square.double, square.corners, square.unit(), Shape.unit()]
    bound = square.describe
    square.describe = lambda: "own"
    square.corners = 5
    Shape.unit = staticmethod(lambda: 2)
    found += [bound(), square.describe(), square.corners, Square.corners, square.unit()]
    Shape.unit = staticmethod(lambda: 1)
    found += [square == Shape(7), square != Shape(7), Shape(7) in [square], Slim().size]
    found += [
        attempt(lambda: square.nothing),
        getattr(square, "nothing", 0),
        hasattr(square, "side"),
    ]
    return found, attempt(lambda: Shape()), attempt(lambda: square.side()), type(square).__name__


def arguments():
    def plain(a, b=2, c=3):
        return a, b, c

    def fancy(a, /, b=1, *rest, c, d=4, **more):
        return a, b, rest, c, d, more

    return [
        [plain(1), plain(1, 5), plain(1, c=9), plain(c=1, b=2, a=3), plain(*[1, 2], **{"c": 0})],
        [fancy(1, c=2), fancy(1, 2, 3, 4, c=5, e=6), (lambda *, k=1: k)(), (lambda x=[]: x)()],  # noqa: B006
        [attempt(plain), attempt(plain, 1, 2, 3, 4), attempt(lambda: plain(1, a=1))],
    ]


def scopes():
    global COUNT
    COUNT = 0
    COUNT += 2
    card, total = "outer", 0

    def add(amount):
        nonlocal total
        total += amount
        return later()

    def later():
        return total

    def depth(n):
        return [depth(n - 1) + [k] for k in range(n)][-1] if n else []

    inner = [[card for card in range(card)] for card in range(3)]
    late = [[lambda: k for k in range(n)] for n in (1, 2)]  # noqa: B023
    keyed = {card: [n for n in range(card) if n if n != 2] for card in (2, 4)}
    found = [y for x in (1, 2) if (y := x * 2) > 2]
    rest = add(2), add(3), depth(3), COUNT, y, defined_below(), [row[0]() for row in late]
    return card, inner, list(keyed.values()), found, rest


def defined_below():
    return 1 < COUNT <= 2, 0 or "" or None, 1 and [], (COUNT or 5) + 1, "a" if COUNT else "b"


def loops():
    seen = []
    for n in range(10, 0, -3):
        if n == 7:
            continue
        seen.append(n)
        n += 100
    else:
        seen.append("all")
    while seen:
        for n in range(len([k for k in seen])):
            if n == 1:
                break
        break
    else:
        seen.append("never")
    growing = [1]
    for n in growing:
        if n < 4:
            growing.append(n + 1)
    return (
        seen,
        growing,
        [key for key in {"b": 1, "a": 2}],
        attempt(lambda: [n for n in range(0.5)]),
    )


def generators():
    asked = []

    def counting(limit):
        for n in range(limit):
            asked.append(n)
            yield n
        yield from "ab"

    source = counting(4)
    for n in source:
        if n == 1:
            break
    early = any(n == 1 for n in counting(9)), all(n for n in counting(9))
    many = sum(1 for n in range(5000) if n % 2)  # unpatched Brython leaks a frame for each
    pairs = list((a, b) for a in range(3) for b in range(a) if b != 1)
    return next(source), list(source), next(source, None), early, asked, many, pairs


def exceptions():
    log = []

    def risky(kind):
        try:
            if kind == "return":
                return "returned"
            if kind:
                raise MalformedError(kind, 3)
        except (KeyError, GinError) as error:
            log.append([str(error), error.line, isinstance(error, ValueError)])
            if kind == "again":
                try:
                    int("x")
                except ValueError:
                    log.append("inner")
                raise
            if kind == "other":
                raise KeyError("k") from error
        else:
            log.append("else")
        finally:
            log.append("finally")

    def check():
        assert COUNT < 0, "no"

    return (
        [attempt(risky, kind) for kind in ("", "return", "x", "again", "other")],
        log,
        attempt(check),
    )


result_1 = locals_of = 1


def save_game(frame, locals=2, next_1=3, it_2=4):
    _gin_outs = new = this = arguments = [frame, locals, next_1, it_2]
    return _gin_outs, new, this, arguments


def awkward_names():
    """Names that JavaScript, Brython or the bundler's rewrites also use."""
    shape = Shape(1)
    shape.frame = shape.length = shape.constructor = shape.result_1 = 5
    found = shape.frame, shape.length, shape.constructor, getattr(shape, "result_" + "1")
    return save_game(frame=result_1, next_1=locals_of), found


def lookups():
    table, numbered, seen = {"a": 1, "b": None}, {3: "x", -1: "y"}, {1, 2**40, -1, "s", (1, 2)}
    numbered[0] = numbered.get(3)
    seen.add(7)
    row, keys = (
        [5, 3, 5, 1.0, "a"],
        (3, -1, -2, 0, 1, True, 1.0, 7, 2**40, "a", "b", "s", "toString"),
    )
    return [
        [(table.get(k, 0), numbered.get(k), k in table, k in numbered, k in seen) for k in keys],
        [attempt(row.index, k) for k in keys] + [attempt(lambda k: row.index(k), k) for k in keys],
        [row.count(k) for k in keys] + [row.index(5, 1), len(table), len(seen), len(numbered)],
        [row[a:b] for a in (None, -9, -1, 0, 2, 9) for b in (None, -9, -1, 0, 2, 9)],
        ["hello"[a:b] for a in (None, -9, -1, 2, 9) for b in (None, -9, -1, 2, 9)],
        [[1, 2] * n for n in (-1, 0, 1, 3)]
        + [[] * 2, "ab" * -1, "ab" * 0, "ab" * True, "a" * False],
        [(a == b, a != b) for a in ([], [1], [1.0], (1,), [[1]]) for b in ([], [1], (1,), [[1]])],
        [(a < b, a >= b) for a in ([], [1], [1, 2], [2]) for b in ([], [1], [1, 2.5], [1, 2])],
        [sorted(row[:4], key=lambda x: x % 2, reverse=way) for way in (False, True)],
        [sorted("bca"), sorted(numbered), min(row[:4], key=lambda x: -x), max("ab", key=len)],
        ["a<b<".replace("<", "$&"), "ab".replace("", "-"), "aaa".replace("a", "b", 2)],
        [(row.pop(), row.pop(0), row.remove(5), row.extend(row), row), attempt([].pop)],
    ]


def imports():
    import ginrummy.errors
    from ginrummy import errors as alias

    return ginrummy.errors.quoted("a\nb"), alias is ginrummy.errors, alias.GinError is GinError


CASES = [integers, floats, in_place, containers, built_ins, text, classes, arguments, scopes]
CASES += [loops, generators, exceptions, awkward_names, lookups, imports]


def main(name):
    return next(case for case in CASES if case.__name__ == name)()
