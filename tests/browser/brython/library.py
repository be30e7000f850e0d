"""Every built-in function and method that the build lets through, over awkward arguments."""

TEXTS = ["", "a", " a b ", "Ab cD", "a,b,,c", "7♠", "a😀b", "12", "-3", "٣", "²", "ß", "ǆ", "İ"]
TEXTS += [
    "a\r\nb\n",
    "a\x0bb\x0cc\x1cd\x85e\u2028f",
    "\ufeffa\u00a0",
    "\x1f\ta\u3000",
    "it's",
    "a]^\\-",
]
PARTS = ["", "a", ",", " ", "b,", "😀", "]^", "\\", "-a"]
INTEGERS = [0, 1, -1, 7, -15, 25, 255, 1234567, 2**31, 2**53, -(2**64) - 1, True]
REALS = [0.0, -0.0, 0.5, 1.5, 2.5, -2.5, 0.125, 0.375, 2.675, -0.04, 99.95, 1e-7, 1e16, 1e22, 1 / 3]
NUMERALS = [" 12 ", "+1", "1_0", "1__0", "", "-", "1.5", "1e3", "0x1f", "٣", "²", "007", "9" * 30]
NUMERALS += ["inf", "nan", "-0", ".5", "5.", "1 2", "\u00a01", "1\n", "Infinity", "1e", "0b1"]
KEYS = ["b", "0", "10", "2", "-1", "", "ob_type", "__proto__", "hasOwnProperty", "constructor"]
KEYS += ["$kw", "length", "tp_name", "😀", 3, 1, True, 1.0, 2.5, None, (1, "a"), 2**60, -1, -2]
ROWS = [[], [3, 1, 2], [1, True, 1.0], ["b", "a", "😀", "\uffff"], [[2], [1, 0], []], [None, 1]]
VALUES = [None, True, 0, 2, -1.5, "", "a", "😀", [], [1], (), (1,), {}, {"a": 1}, {1}, range(2)]


def shown(function, *args):
    try:
        return repr(function(*args))
    except Exception as error:
        return type(error).__name__


def over(function, *lists):
    """The result for each choice of one argument from each list, after those arguments."""
    rows = [[]]
    for choices in lists:
        rows = [[*row, choice] for row in rows for choice in choices]
    return [f"{row!r} -> {shown(function, *row)}" for row in rows]


def method(owner, name, *args):
    return getattr(owner, name)(*args)


def text_alone():
    names = (
        "lower upper capitalize title strip lstrip rstrip split rsplit splitlines isalpha isdigit"
    )
    names += " isdecimal isalnum isspace isupper islower isascii isprintable"
    built_in = [len, repr, ascii, list, sorted, max, bool, lambda text: list(reversed(text))]
    return over(method, TEXTS, names.split()) + [x for f in built_in for x in over(f, TEXTS)]


def text_with_text():
    names = "strip lstrip rstrip split rsplit partition rpartition startswith endswith find rfind"
    names += " index rindex count removeprefix removesuffix join"
    return (
        over(method, TEXTS, names.split(), PARTS)
        + over(method, TEXTS[:7], ["split", "rsplit"], [None, ",", " "], [0, 1, -1])
        + over(
            method, TEXTS[:7], ["find", "rfind", "count", "startswith"], PARTS[:4], [-2, 1, 2, 9]
        )
        + over(method, TEXTS[:7], ["find", "endswith"], PARTS[:4], [1, None], [-1, 3])
        + over(method, TEXTS[:7], ["replace"], PARTS[:6], ["$&", "😀"])
        + over(method, TEXTS[:7], ["replace"], PARTS[:4], ["-"], [0, 1, -1])
        + over(method, TEXTS[:9], ["ljust", "rjust", "center", "zfill"], [0, 4, 5])
        + over(lambda a, b: (a in b, a == b, a < b, len(a + b), (a + b)[-1:]), PARTS, TEXTS[:7])
        + over(lambda text: text.splitlines(True), TEXTS)
        + over(lambda text: text.split(maxsplit=1), TEXTS)
        + over(lambda text: text.translate(str.maketrans("a😀", "xy", "b")), TEXTS)
        + over(lambda text: text.translate({97: "xx", 98: None, 44: 33}), TEXTS)
    )


def slices():
    rows = ["", "abcd", "a😀b♠", [1, 2, 3], (1, 2, 3), range(1, 9, 2)]
    ends = [None, -9, -1, 0, 2, True, 9]

    def changed(a, b, c):
        row, other = [1, 2, 3, 4], [1, 2, 3, 4]
        del other[a:b:c]
        row[a:b:c] = "xy"
        return row, other

    return (
        over(lambda row, at: row[at], rows, [*ends, 1, 1.0, "0", 2**60])
        + over(lambda row, a, b: row[a:b], rows, ends, ends)
        + over(lambda row, a, b, c: row[a:b:c], rows, ends[:5], ends[:5], [-2, -1, 0, 1, 2])
        + over(changed, ends[:5], ends[:5], [None, 2, -1])
    )


def numbers():
    some = INTEGERS + REALS
    few = [0, 2, -3, 2**53, True, 0.5, -2.0]
    return (
        [x for f in (str, int, float, abs, round, bool, hex, bin) for x in over(f, some)]
        + over(chr, [-1, 65, 0x1F600, 0x110000, 0.5])
        + over(round, some, [-1, 0, 1, 2])
        + [x for f in (int, float) for x in over(f, NUMERALS + VALUES)]
        + over(int, NUMERALS, [2, 16, 36])
        + over(lambda a, b: (a + b, a - b, a * b, a == b, a < b), some, few)
        + over(lambda a, b: a / b, some, few)
        + over(lambda a, b: a // b, some, few)
        + over(lambda a, b: a % b, some, few)
        + over(divmod, few, few)
        + over(lambda a, b: a**b, [0, 2, -3, 10, 0.5, True], [0, 2, -1, 60])
        + over(method, INTEGERS, ["bit_length", "bit_count"])
        + over(method, REALS, ["is_integer"])
        + over(lambda a, b: (a & b, a | b, a ^ b), [True, False, 5], [True, False, -2])
        + over(sum, [[0.5, 0.25, 1], [True, True], [2**53, 1], ["a"]])
    )


def formats():
    whole = [
        "",
        "d",
        "3",
        "03d",
        "+d",
        ",",
        "_",
        "x",
        "#x",
        "08b",
        "<4",
        "^5",
        "*>6,",
        ".1f",
        ".0%",
        "s",
    ]
    real = [
        "",
        ".0f",
        ".1f",
        ".2f",
        "+.1f",
        "6.2f",
        "06.1f",
        ",.0f",
        ".0%",
        ".1%",
        "g",
        ".3g",
        ".2e",
    ]
    return (
        over(format, INTEGERS, whole)
        + over(format, [*REALS, 1234567.891, float("inf")], [*real, "z.1f", "d", "8", ".3", " .1f"])
        + over(format, TEXTS[:7] + [None], ["", "4", ">4", "-^5", ".2", "d"])
        + over(lambda x: f"{x} {x!r} {[x]}", VALUES + TEXTS + REALS)
        + over(
            lambda form, x: form.format(x, n=x),
            ["{} {{", "{0!r}{n}", "{n:>3}", "{m}", "{1}"],
            VALUES[:8],
        )
    )


def dictionaries():
    def life(first, second):
        table = {"z": 0, first: 1}
        table[second] = 2
        seen = [repr(table), len(table), first in table, table.get(second), table.get("none", 5)]
        table.update({first: 3}, k=4)
        seen += [table[first], table.setdefault(first, 9), list(reversed(table)), table.pop(first)]
        seen += [first in table, shown(lambda: table[first]), table.setdefault(first), bool(table)]
        return seen, dict(table), {**table} == table.copy(), table | {"z": 1}, table.popitem()

    def changed(how):
        table = {"a": 1, "b": 2}
        for key in table:
            how(table, key)
        return table

    def named(**given):
        return given, list(given), isinstance(given, dict)

    table = {key: at for at, key in enumerate(KEYS)}
    views = [table.keys(), table.values(), table.items()]
    return (
        over(life, KEYS, ["0", "b", 1, (1, "a")])
        + over(lambda view: (len(view), list(view), 3 in view, ("b", 0) in view, view), views)
        + over(lambda view: (list(reversed(view)), next(iter(view)), bool(view)), views)
        + over(lambda key: {key: 1}, VALUES)
        + over(lambda key: (key in {"a": 1}, {}.get(key)), VALUES)
        + over(dict, [*VALUES[:-3], [(1, 2)], ["ab"], [(1, 2, 3)]])
        + over(lambda a, b: (a == b, a != b), [{}, {1: 2, 3: 4}], [{}, {3: 4, 1.0: 2}, [], None])
        + [shown(changed, lambda t, k: t.pop(k)), shown(changed, lambda t, k: t.update({k: 0}))]
        + [shown(changed, lambda t, k: t.setdefault(k + k)), shown(lambda: {}.popitem())]
        + [repr([named(b=1, a=2), named(**{"z": 1}), dict(a=1), dict.fromkeys("ba", 0)])]
        + [
            repr(
                [
                    sorted({1: 0, 2: 0}.keys() - [1]),
                    sorted({1: 0}.keys() | {2}),
                    {1: 0}.keys() == {1},
                ]
            )
        ]
        + [
            repr(
                [sorted({1, 2} - {1: 0}.keys()), sorted({1: 0}.keys() & [1]), {1} <= {1: 0}.keys()]
            )
        ]
        + [
            repr(
                [
                    type({}) is dict,
                    type({}).__name__,
                    max(table, key=table.get),
                    dict(zip("ab", "cd")),
                ]
            )
        ]
    )


def sequences():
    def changed(row, name, *args):
        row = list(row)
        return method(row, name, *args), row

    def sets(a, b):
        a, b = set(a), frozenset(b)
        a2 = a.copy()
        a2.update(b)
        a2.discard(1)
        made = [a | b, a & b, a - b, a ^ b, a.union([9]), a.intersection(b), a.difference(b), a2]
        return [sorted(one) for one in made], a <= b, a < b, a == b, a.isdisjoint(b), a.issubset(b)

    whole = [sorted, min, max, sum, any, all, len, tuple, list]
    whole += [lambda row: list(reversed(row)), lambda row: list(enumerate(row, start=1))]
    whole += [lambda row: list(zip(row, "a", strict=True)), lambda row: len(set(row))]
    whole += [
        lambda row: list(map(str, row)),
        lambda row: list(filter(None, row)),
        lambda row: [*row],
    ]
    return (
        [x for f in whole for x in over(f, ROWS + VALUES)]
        + over(changed, ROWS, ["sort", "reverse", "pop", "clear", "copy", "append"])
        + over(changed, ROWS, ["pop", "remove", "index", "count", "extend"], [1, -1, 9, "a", None])
        + over(changed, ROWS, ["insert"], [-9, -1, 1, 9], [0])
        + over(sets, [[], [1, 2], [-1, -2, 2**60]], [[], [2, 3], [1, 2], [-2]])
        + over(lambda a, b: (len({a, b}), a in {b}), KEYS, ["0", 1, (1, "a"), "😀", "__proto__"])
        + over(
            lambda *ends: (list(range(*ends)), 2 in range(*ends)), [0, 5, True], [3, -1], [1, -2, 0]
        )
    )


def mixed_types():
    def in_place(a, b):
        a = a[:] if isinstance(a, list) else a
        a += b
        return a

    def unpacked(value):
        (one,) = value
        return one

    operators = [lambda a, b: a + b, lambda a, b: a * b, lambda a, b: a - b, lambda a, b: a < b]
    operators += [
        lambda a, b: (a == b, a != b),
        lambda a, b: a in b,
        in_place,
        min,
        lambda a, b: a[b],
    ]
    kinds = [int, float, str, bool, list, tuple, dict, set, object, (list, dict), int | None]
    return (
        [x for f in operators for x in over(f, VALUES, VALUES)]
        + [x for kind in kinds for x in over(lambda value: isinstance(value, kind), VALUES)]  # noqa: B023
        + [x for f in (abs, ord, unpacked, callable, next, lambda a: -a) for x in over(f, VALUES)]
        + over(lambda value: value(), VALUES)
        + over(
            lambda value, name: hasattr(value, name), VALUES, ["length", "value", "ob_type", "push"]
        )
        + over(lambda value: value.length, VALUES)
    )


def wrong_calls():
    calls = [
        lambda: sorted([2, 1], reversed=True),
        lambda: sorted([2, 1], None),
        lambda: sorted([2, 1], **{"reverse": True}),
        lambda: [2, 1].sort(reversed=True),
        lambda: min([1], [2], default=0),
        lambda: max([1], keys=abs),
        lambda: max([], key=abs, default=None),
        lambda: sum([1], start=2),
        lambda: sum(["a"], ""),
        lambda: len(),
        lambda: len([], []),
        lambda: abs(1, 2),
        lambda: any([], []),
        lambda: list([], []),
        lambda: "a".join([], []),
        lambda: "a".upper(1),
        lambda: "a".replace("a"),
        lambda: "a".replace("a", 1),
        lambda: "a".startswith(1),
        lambda: [].append(),
        lambda: [].extend([], []),
        lambda: {}.get(),
        lambda: {}.get(1, default=2),
        lambda: [n for n in range()],
        lambda: [n for n in range(1, 2, 3, 4)],
        lambda: range(stop=3),
        lambda: int(None),
        lambda: 0,
        lambda: float(1, 2),
        lambda: "",
        lambda: bool(1, 2),
    ]
    return [f"{at}: {shown(call)}" for at, call in enumerate(calls)]


def binary():
    codes = [[], [97], [226, 153, 160], [240, 159, 152, 128], [255], [192, 128], [237, 160, 128]]
    codes += [[226, 153], [239, 187, 191, 97], [256], [-1]]
    return (
        over(lambda row: [ord(ch) for ch in bytes(row).decode()], codes)
        + over(lambda row: bytes(row).decode("utf-8", "replace"), codes)
        + over(lambda text: list(text.encode("utf-8")), [*TEXTS[:7], chr(0xD800)])
        + over(lambda text: len(text.encode("utf-8", "replace")), ["a😀", chr(0xD800)])
    )


CASES = [text_alone, text_with_text, slices, numbers, formats, dictionaries, sequences]
CASES += [mixed_types, wrong_calls, binary]


def main(name):
    return next(case for case in CASES if case.__name__ == name)()
