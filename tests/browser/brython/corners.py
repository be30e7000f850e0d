"""Corners of the language, where a compiler to JavaScript is likeliest to slip."""

ORDER = []


def shown(function):
    try:
        return f"{function.__name__} -> {function()!r}"
    except Exception as error:
        return f"{function.__name__} -> {type(error).__name__}"


def noted(value):
    ORDER.append(value)
    return value


def names():
    def keyword_in_comprehension():
        return [(lambda x: x + 1)(x=x) for x in (1, 2)], [(lambda x=x: x)() for x in (1, 2)]

    def shadowed_range():
        def range(n):
            return [n]

        seen = []
        for n in range(3):
            seen.append(n)
        return seen

    def shadowed_others(dict=len, len=2):
        return dict("ab"), len

    def never_bound():
        if ORDER is None:
            card = 1
        return card

    def empty_loop():
        for card in []:  # noqa: B007
            pass
        return card

    def deleted():
        card = 1
        del card
        return card  # noqa: F821

    def deleted_twice():
        card = 1
        for _ in "ab":
            del card

    def added_to_nothing():
        total += 1  # noqa: F821, F841

    def after_except():
        try:
            int("x")
        except ValueError as error:
            noted(error)
        return error  # noqa: F821

    def after_failed_try():
        try:
            number = int("x")
        except ValueError:
            pass
        return number

    def closure_too_soon():
        def read():
            return late

        found = read()
        late = 1
        return found

    def global_too_soon():
        return SOON

    def skipped_walrus():
        return (ORDER is None and (found := 1)) or found

    def false_values():
        if ORDER is not None:
            a, b, c, d = 0, "", False, None
        return a, b, c, d

    def class_scope():
        size = 1

        class Box:
            size = 2
            twice = size * 2
            row = [n for n in range(size)]

            def read(self):
                return size

        return Box.twice, Box.row, Box().read()

    return [
        *map(shown, [keyword_in_comprehension, shadowed_range, shadowed_others, never_bound]),
        *map(shown, [empty_loop, deleted, deleted_twice, added_to_nothing, after_except]),
        *map(shown, [after_failed_try, closure_too_soon, global_too_soon, skipped_walrus]),
        *map(shown, [false_values, class_scope]),
        TOO_SOON,
    ]


def read_too_soon():
    return SOON


TOO_SOON = shown(read_too_soon)
SOON = 1


class Hand:
    def __init__(self, *cards):
        self.cards = list(cards)

    def __len__(self):
        return len(self.cards)

    def __iter__(self):
        return iter(self.cards)

    def __getitem__(self, at):
        return self.cards[at]

    def __setitem__(self, at, card):
        self.cards[at] = card

    def __contains__(self, card):
        return self.cards.count(card)

    def __eq__(self, other):
        return self.cards == other.cards if isinstance(other, Hand) else NotImplemented

    def __lt__(self, other):
        return self.cards < other.cards

    def __hash__(self):
        return hash(tuple(self.cards))

    def __add__(self, other):
        return Hand(*self, *other)

    def __neg__(self):
        return Hand(*self[::-1])

    def __call__(self, at=0):
        return self[at]

    def __repr__(self):
        return f"Hand{self.cards}"


class Countdown:
    def __init__(self):
        self.left = 3

    def __iter__(self):
        return self

    def __next__(self):
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return self.left


class Echo:
    def __getattr__(self, name):
        return name

    def __bool__(self):
        return False

    def __str__(self):
        return "echo"


def objects():
    def set_on_class():
        class Box:
            def size(self):
                return 1

        class Crate(Box):
            pass

        before = Crate().size()
        setattr(Box, "size", lambda self: 2)  # noqa: B010
        after = Crate().size()
        delattr(Box, "size")
        return before, after, hasattr(Crate(), "size")

    def special_methods():
        hand = Hand(2, 1)
        hand[0] += 1
        first, second = hand
        found = [len(hand), list(hand), hand[:1], 1 in hand, 5 not in hand, first, second, -hand]
        hand += [7]
        return found, hand, hand(at=1), bool(Hand()), sorted([hand, Hand(0)]), hand > Hand(0)

    def as_keys():
        table = {Hand(1): "a", Echo(): "b"}
        return table[Hand(1)], len({Hand(1), Hand(1)}), Hand(1) != Hand(1), Hand(1) == 1

    def own_iterator():
        return list(Countdown()), [n for n in Countdown()], max(Countdown()), 1 in Countdown()

    def fallback():
        echo = Echo()
        return echo.length, echo.toString, echo.constructor, f"{echo}", not echo, str([echo])[:2]

    def javascript_names():
        return [hasattr(Hand(), name) for name in ("toString", "constructor", "valueOf")]

    def missing_javascript_method():
        return Hand().toString()

    def stored_builtins():
        hand = Hand()
        hand.count, hand.add, hand.kind = len, hand.cards.append, int
        hand.add(1)
        return hand.count(hand), hand.kind("3"), hand.__dict__ == Hand().__dict__

    def bound_methods():
        hand = Hand()
        return hand.__eq__ == hand.__eq__, hand.__class__.__name__, type(hand) is Hand

    def read_only():
        class Box:
            @property
            def size(self):
                return 1

        Box().size = 2

    def no_order():
        return Echo() < Echo()

    def slots():
        class Slim:
            __slots__ = ("size",)

        Slim().other = 1

    return [
        *map(shown, [set_on_class, special_methods, as_keys, own_iterator, fallback]),
        *map(shown, [javascript_names, missing_javascript_method, stored_builtins, bound_methods]),
        *map(shown, [read_only, no_order, slots]),
    ]


def flow():
    def too_deep():
        def down():
            return down() + 1

        try:
            down()
        except RecursionError:
            return "caught"

    def cause():
        try:
            try:
                {}["k"]
            except KeyError as error:
                raise ValueError("v", 2) from error
        except ValueError as error:
            return error, str(error), error.args, error.__cause__, str(error.__cause__)

    def finally_decides():
        for _ in "ab":
            try:
                continue
            finally:
                noted("left")
        try:
            return noted(1)
        finally:
            noted(2)

    def order_of_work():
        ORDER.clear()
        table = {noted(1): noted(2), noted(3): noted(4)}
        table[noted(6)] = noted(5)
        table[noted(1)] += noted(7)
        Hand(noted(8), *[noted(9)])[noted(0)] = noted(10)
        found = noted(11) + noted(12) * noted(13), noted(14) in [noted(15)]
        return ORDER, found, noted(1) < noted(2) < noted(0) < noted(9)

    def nested_temporaries():
        row, at = [[1, 2], [3, 4]], [0]
        row[at[0]][at[0] + 1] += len(row[0] or []) if (0 or 1) and (2 or 3) else 0
        return row, (0 or (1 and (0 or 5))), 1 < (2 if 3 < 4 < 5 else 0) < 3, (1 and 0) or (2 and 3)

    def chained_targets():
        a = b = [0, 0]
        at, a[at] = 1, 5
        c, (d, *e) = f = 1, "xyz"
        return a is b, a, c, d, e, f

    def generator_is_lazy():
        ORDER.clear()
        row = (noted(n) for n in [noted("source")])
        noted("made")
        return list(row), list(row), ORDER

    def stop_in_generator():
        def inner():
            yield next(iter([]))

        return list(inner())

    def return_in_generator():
        def inner():
            yield 1
            yield from (n for n in (2, 3))
            return 4

        return list(inner()), list(zip(inner(), inner())), next(enumerate(inner()))

    def shared_iterator():
        source = iter([1, 2, 3, 4, 5])
        for _ in source:
            break
        pairs = zip("ab", "cd")
        return list(zip(source, source)), next(pairs), list(pairs), list(pairs)

    def changed_while_looping():
        seen = {1, 2}
        for n in seen:
            seen.add(n + 10)

    def defaults_once():
        def add(row=[]):  # noqa: B006
            row.append(1)
            return len(row)

        return add(), add(), add([])

    def true_range():
        seen = []
        for n in range(True, 2):
            seen.append(n)
        return seen

    def unpacking_none():
        a, b = None

    def attribute_of_none():
        return noted(None).card

    def identity():
        return noted(1) is True, noted(0) is False, noted([]) is noted([]), 0.5 == noted(0.5)

    return [
        *map(shown, [too_deep, cause, finally_decides, order_of_work, nested_temporaries]),
        *map(shown, [chained_targets, generator_is_lazy, stop_in_generator, return_in_generator]),
        *map(shown, [shared_iterator, changed_while_looping, defaults_once, true_range]),
        *map(shown, [unpacking_none, attribute_of_none, identity]),
    ]


CASES = [names, objects, flow]


def main(name):
    return next(case for case in CASES if case.__name__ == name)()
