"""Rewrites Brython's JavaScript for one module into a smaller, faster function.

Brython keeps a Python frame for every call, so that debuggers and `locals()` work. The page needs
neither: frames and line tracking go, locals become JavaScript variables, and each operation calls
a helper in `js/`, which tries the common case before Brython's general one.
"""

import re
from collections import Counter
from collections.abc import Callable
from itertools import groupby
from string import ascii_letters

import rjsmin

from ginrummy_tools.bundle.brython import CALLED, BundleError

_Rule = tuple[str, str | Callable[[re.Match[str]], str]]

_BOOKKEEPING = (
    r"if \(frame\.\$f_trace !== _b_\.None\) \{\n.*\n\}",
    r"var exit = false\nif .*\n.*\n.*\n\}",
    r"if \(exit\) \{\n.*\n\}",
    r"\$B\.set_lineno\(frame, \w+(, '\w+')?\)",
    r"\$B\.(enter_frame|leave_frame|make_f_code|del_exc|set_func_attrs|make_annotate_func)\(.*",
    r"\$B\.trace_return_and_leave\(frame, _b_\.None\)",
    r"(\$B\.frame_obj|\$B\.js_this|frame\.|locals\.\$is_generator|_gen_\d+\.\$frame).*= .*",
    r"var (frame|_frame_obj|stack_length\w*|save_frame_obj_\d+) = .*",
    r"var (locals|annotate)",
    r"locals\.ob_type = .*",
    r"locals\.(__firstlineno__|__static_attributes__|__doc__|\['\.0'\]) = .*",
    r"locals\['\.0'\] = expr",
    r"Object\.defineProperty\(locals, .*",
    r"\w+\.(\$is_method|ob_type|__annotate__) = (true|\$B\.function|_b_\.None)",
    r"iterator_\d+\[\$B\.INUM\] = .*",
    r"var save_(comp_iter|\w+_\d+_) = .*|.* = save_(comp_iter|\w+_\d+_)",
    r"// .*",
)

RULES: tuple[_Rule, ...] = (
    (r"try \{\n(?=var stack_length_)", "try  {\n"),  # the author's own, told apart from Brython's
    (r"\$B\.set_lineno\(frame, \d+\) && ", ""),
    (r"\$B\.set_lineno\(frame, \d+\);", ";"),
    *((rf"(?m)^(?:{line})\n", "") for line in _BOOKKEEPING),
    (r"\$B\.trace_return_and_leave\(frame, ", "("),
    (r",\nlocals = locals_o\d+\n", "\n"),
    (r"locals\.__module__ = ", "class_dict.__module__ = "),
    # Exceptions.
    (r"\} catch \(err\) \{\n(?:\$B\.set_exc\w*\(.*\n)(?:throw err\n)?\}", "}$UNTRY"),
    (r"try\{\n(yield (?:.*\n)+?)\}catch\(err\)\{\nthrow err\n\}", r"\1"),
    (r"\$B\.set_exc_and_trace\(frame, (err\d+)\)", r"\1 = $caught(\1)"),
    (r"locals\.(_0_error\w+) =", r"var \1 ="),
    (r"locals\.\$(test|op)\b", r"_0_\1"),
    # Operations.
    (r"('\w+'), \$inum, ", r"\1, "),
    (r", \$inum, ", ")("),
    (r", \$inum\)|, frame, \d+\)", ")"),
    (r"\$B\.\$call_with_position\((_0_[a-z]+)\)", r"\1"),
    (r"\$B\.rich_(?:op|comp)\('__(\w+)__', ", r"$\1("),
    (r"\$B\.call_special_unary\(", "$unary("),
    (r"\$B\.\$call_with_position\(", "$fn("),
    (r"\$B\.call_attr\(", "$method("),
    (r"\$B\.\$getattr_pep657\(", "$get("),
    (r"\$B\.\$setattr1\(", "$set("),
    (r"\$B\.\$is_member\(", "$in("),
    (r"\$B\.make_js_iterator\(", "$each("),
    (r"\$B\.fast_tuple\(", "$tuple("),
    (r"\$B\.\$(getitem|setitem|bool|is|list)\(", r"$\1("),
    (r"\(new \$B\.Float\(([^()]*)\)\)", r"$float(\1)"),
    (r"_b_\.None\b", "$None"),
    # Loops. A generator expression would ask for its iterator twice.
    (r"var next_func_\d+ = \$each\(expr\)\n(var gen\d+ = )", r"\1"),
    (
        r"iterator_(\d+) = (_0_range\((?:.*\n)+?)for\(var next_\1 of .*",
        r"r\1 = \2for(var next_\1=r\1.start;"
        r"r\1.step>0?next_\1<r\1.stop:next_\1>r\1.stop;next_\1+=r\1.step){",
    ),
    (r"(?m)^delete (locals_f\d+\.\w+)$", r"var \1"),
    (r"locals_\w+\.lambda_\w+ = (\w+)\nreturn .*", r"return \1"),
)

_HEAD = re.compile(
    r"(?m)^function (\w+)\(.*\n"
    r"(?:if\(arguments\.length == .*\n.*\n\} else \{\n)?"
    r"var locals_f(\d+) = locals = .*\n"
    r"(?:\}\n|if \(arguments\.length !== 0\) \{\n.*\n\}\n)?"
)
_INFOS = re.compile(
    r"(?s)\['[^']*', '(?P<name>[^']*)', '(?P<qualname>[^']*)', __file__, (?P<defaults>.*), \$None, "
    r"\[(?P<names>[\w',]*)\], (?P<rest>null|'\w+'), (?P<keywords>null|'\w+'),\s*"
    r"(?P<positional>\d+), \d+, \d+, \[[^\]]*\], (?P<named>\d+), (?P<unnamed>\d+), .*"
)


# Brython's own variables, which it numbers through the whole module.
_NUMBERED = re.compile(r"(?<![\w.$'])(iterator_|next_|next_func_|result_|it_|v|r)(\d+)\b(?![$':])")
_IMPORT = r'\$m\.(\w+)=\$import\(("[\w.]+"),"\1"\)\n'


def _renumbered(body: str) -> str:
    """Renumbers temporaries within each function, so that functions compress better."""
    numbers: dict[str, int] = {}
    return _NUMBERED.sub(lambda one: f"{one[1]}{numbers.setdefault(one[2], len(numbers))}", body)


def _imports_joined(js: str) -> str:
    def joined(run: re.Match[str]) -> str:
        return "".join(
            f'$from($m,{module},"{" ".join(name for name, _ in names)}")\n'
            for module, names in groupby(re.findall(_IMPORT, run[0]), key=lambda pair: pair[1])
        )

    return re.sub(f"(?:{_IMPORT})+", joined, js)


def _temporaries(body: str) -> set[str]:
    return set(re.findall(r"_0_(?:test|op|at_value|at_slice)\b", body))


def _function(js: str, head: re.Match[str]) -> str:
    """Rewrite the function at `head`, whose inner functions are already done."""
    old, depth = head.groups()
    opening = f"{old}.$function_infos = "
    body_end = js.index(opening, head.end())
    end = js.index(", frame]\n", body_end) + len(", frame]\n")
    infos = _INFOS.match(js, body_end + len(opening), end)
    assert infos is not None
    name = infos["name"].strip("<>") + "$"
    names = re.findall(r"'(\w+)'", infos["names"] + infos["rest"] + infos["keywords"])
    variables: dict[str, str] = {}

    def variable(name: str) -> str:
        """Every function uses the same few short names, which compress best."""
        laps, letter = divmod(len(variables), len(ascii_letters))
        return variables.setdefault(name, f"{ascii_letters[letter]}{laps or ''}${depth}")

    params = [variable(each) for each in names]
    body = _renumbered(js[head.end() : body_end])
    body = re.sub(rf"locals_f{depth}\.(\w+)", lambda found: variable(found[1]), body)
    if len(names) == int(infos["positional"]):
        odd = f"arguments.length!={len(names)}" + (f"||{params[-1]}?.$kw" if names else "")
        bind = f"if({odd})return $rebind({name},arguments);"
    else:
        pairs = ",".join(f"{each}:{param}" for each, param in zip(names, params))
        bind = f"({{{pairs}}}=$B.args_parser({name},arguments));"
    own = set(variables.values()) - set(params) | _temporaries(body)
    declare = f"var {','.join(sorted(own))};" if own else ""
    shape = [f"'{infos['qualname']}'", f"[{infos['names']}]", infos["defaults"]]
    if len(names) != int(infos["positional"]) or infos["unnamed"] != "0":
        shape += [infos[key] for key in ("named", "unnamed", "rest", "keywords")]
    signature = ",".join(shape).removesuffix(",$None, $None")
    made = (
        f"var $f=$def(function {name}({','.join(params)}){{{bind}{declare}\n{body},{signature})\n"
    )
    return js[: head.start()] + made + re.sub(rf"(= |return ){old}\n", r"\1$f\n", js[end:], count=1)


def _without_dead_tries(js: str) -> str:
    """Drop each `try` whose `catch` only kept the frames in order."""
    opened: list[int] = []
    pieces = re.split(r"(try \{\n|\}\$UNTRY)", js)
    for index, piece in enumerate(pieces):
        if piece == "try {\n":
            opened.append(index)
        elif piece == "}$UNTRY":
            pieces[opened.pop()] = pieces[index] = ""
    return "".join(pieces)


def _unpacking(js: str) -> str:
    """Read a plain unpacking by index."""
    js = re.sub(r"\$B\.unpacker\((.*), (\d+), false\)", r"$unpack(\1, \2)", js)
    plain = set(re.findall(r"var (it_\d+) = \$unpack\(", js))
    seen: Counter[str] = Counter()

    def read(found: re.Match[str]) -> str:
        seen[found[1]] += 1
        return f"{found[1]}[{seen[found[1]] - 1}]" if found[1] in plain else found[0]

    return re.sub(r"(it_\d+)\.read_one\(\)", read, js)


def _without_unread_breaks(js: str) -> str:
    read = set(re.findall(r"if \((no_break_\d+)\)", js))

    def keep(found: re.Match[str]) -> str:
        if found[1] in read:
            return found[0]
        return "var " if found[2] else ""

    return re.sub(r"(?:var )?(no_break_\d+) = (?:true|false)(,)?\n", keep, js)


def rewritten(js: str) -> tuple[str, set[str]]:
    """The body of Brython's module after the rules, and the patterns of those that matched."""
    js = re.sub(r"(?m)^\s+|[ ]+$", "", js)
    js = js[js.index("try {\n") + len("try {\n") : js.rindex("$B.leave_frame({locals", 0, -60)]
    matched = set()
    for pattern, replacement in RULES:
        js, count = re.subn(pattern, replacement, js)
        if count:
            matched.add(pattern)
    return js, matched


def tighten(js: str, literals: list[str], module: str) -> str:
    """A function of the module's namespace that runs the module."""
    js, _ = rewritten(js)
    js = _without_unread_breaks(_unpacking(_without_dead_tries(js)))
    for head in reversed(list(_HEAD.finditer(js))):
        js = _function(js, head)
    left = re.search(r"(?m)^.*(?<![\w.'\"$<])(frame|locals|\$inum|\$UNTRY)(?![\w$':]).*", js)
    unknown = re.search(r"\$B\.(?:resolve_\w+|own_class_name)\('(\w+)'", js)
    if unknown:
        raise BundleError(f"{module}: the name {unknown[1]} is not defined where it is used")
    if lacking := set(re.findall(r"\$B\.([\w$]+)", js)) - CALLED:
        raise BundleError(f"{module}: needs {min(lacking)}, which the page's Brython leaves out")
    if left:
        raise BundleError(f"{module}: cannot run in the page: {left[0][:120]}")
    js = "".join(f"var {name};" for name in sorted(_temporaries(js))) + js
    js = re.sub(r"\blocals_o(\d+)\b", lambda found: f"$o{found[1]}" if int(found[1]) else "$m", js)
    js = re.sub(
        r"(?<![\w.])(?:(i)terator_|(n)ext_(?=\d)|next_(f)unc_|(r)esult_)(\d+)\b(?![$':\"])",
        r"$\1\2\3\4\5",
        js,
    )
    js = rjsmin.jsmin(js)
    js = re.sub(r"\b_0_(\w+)", lambda m: literals[int(m[1])] if m[1].isdigit() else f"${m[1]}", js)
    return f"function($m){{{_imports_joined(js)}}}"
