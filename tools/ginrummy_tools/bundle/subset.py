"""The Python that the page runs. Whatever would behave differently there fails the build."""

import ast
import builtins
from collections.abc import Iterator

from ginrummy_tools.bundle.names import Names, children

BUILT_IN = frozenset(
    """abs all any ascii bin bool callable chr classmethod delattr dict divmod enumerate filter
    float format frozenset getattr hasattr hash hex int isinstance issubclass iter len list map max
    min next object ord print property range repr reversed round set setattr sorted staticmethod
    str sum super tuple type zip NotImplemented __import__ __name__
    ArithmeticError AssertionError AttributeError BaseException Exception ImportError IndexError
    KeyError LookupError NameError NotImplementedError OverflowError RecursionError RuntimeError
    StopIteration TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError UnicodeError
    ValueError ZeroDivisionError""".split()
)
_STATEMENTS = {
    ast.AsyncFunctionDef: "async def",
    ast.With: "with",
    ast.Match: "match",
    ast.TryStar: "except*",
    ast.MatMult: "@",
}
_METHODS = frozenset(
    """as_integer_ratio casefold conjugate expandtabs format_map from_bytes fromhex isidentifier
    isnumeric istitle swapcase to_bytes add_note with_traceback""".split()
)
_SPECIAL_ATTRIBUTES = frozenset(
    "__init__ __name__ __class__ __cause__ __dict__ __eq__ __hash__ __str__ __repr__".split()
)
_SPECIAL_METHODS = frozenset(
    """__init__ __eq__ __ne__ __lt__ __le__ __gt__ __ge__ __hash__ __str__ __repr__ __bool__ __len__
    __iter__ __next__ __contains__ __getitem__ __setitem__ __call__ __getattr__
    __add__ __sub__ __mul__ __neg__""".split()
)
_UTF8: tuple[list[str], ...] = ([], ["utf-8"], ["utf-8", "replace"])


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def is_coding(node: ast.AST) -> bool:
    """Whether this is `text.encode(…)` or `bytes(…).decode(…)`, and not a method of ours."""
    match node:
        case ast.Call(ast.Attribute(_, "encode"), [] | [ast.Constant(str()), *_]):
            return True
        case ast.Call(ast.Attribute(ast.Call(ast.Name("bytes"), [_]), "decode")):
            return True
    return False


def _coding_fault(node: ast.Call, parent: ast.AST) -> str:
    if node.keywords or [getattr(arg, "value", None) for arg in node.args] not in _UTF8:
        return 'an encoding other than ("utf-8") or ("utf-8", "replace")'
    match parent:
        case ast.Call(ast.Name("len" | "list" | "sum" | "tuple"), [_]):
            return ""
        case ast.For() | ast.comprehension() if parent.iter is node:
            return ""
    encodes = getattr(node.func, "attr", "") == "encode"
    return "bytes that are not at once counted, listed or looped over" if encodes else ""


def _name_fault(node: ast.Name, above: list[ast.AST]) -> str:
    name = node.id
    parent = above[-1]
    if name == "bytes" and len(above) > 2 and is_coding(above[-3]):
        return ""
    if name not in BUILT_IN:
        return f"the built-in {name}" if hasattr(builtins, name) else f"the undefined name {name}"
    if name == "hash" and not any(getattr(one, "name", "") == "__hash__" for one in above):
        return "hash() outside __hash__"
    if isinstance(parent, ast.ClassDef) and node in parent.bases and name != "object":
        return "" if issubclass(getattr(builtins, name), BaseException) else f"a subclass of {name}"
    return ""


def _attribute_fault(node: ast.Attribute, parent: ast.AST) -> str:
    name = node.attr
    if name.startswith("__") and name not in _SPECIAL_ATTRIBUTES:
        return f"the attribute {name}"
    if name == "__dict__":
        only_read = isinstance(parent, ast.Compare | ast.Dict | ast.keyword | ast.Call)
        if not only_read and getattr(parent, "attr", "") not in ("items", "keys", "values"):
            return "keeping or changing __dict__"
    called = isinstance(parent, ast.Call) and parent.func is node
    return f"the method {name}" if called and name in _METHODS else ""


def _fault(node: ast.AST, above: list[ast.AST], names: Names) -> str:
    parent = above[-1]
    match node:
        case ast.Name() if node in names.outside:
            return _name_fault(node, above)
        case ast.Name(name) if names.doubtful.get(node) is False and hasattr(builtins, name):
            return f"{name}, which may be yours or the built-in here,"
        case ast.Attribute():
            return _attribute_fault(node, parent)
        case ast.Call() if is_coding(node):
            return _coding_fault(node, parent)
        case ast.Constant(bytes() | complex() as value):
            return f"a {type(value).__name__} literal"
        case ast.BinOp(ast.Constant(str()) | ast.JoinedStr(), ast.Mod()):
            return "formatting with %"
        case ast.alias("*"):
            return "import *"
        case ast.Lambda(args) if args.kwarg:
            return "a lambda that takes **keywords"
        case ast.AugAssign(ast.Subscript(_, ast.Slice())):
            return "an operator in place on a slice"
        case ast.ClassDef(bases=bases):
            if node.keywords or not all(isinstance(b, ast.Name | ast.Attribute) for b in bases):
                return "a base class that is not a plain name"
        case ast.FunctionDef(name=name) if isinstance(parent, ast.ClassDef):
            if _is_special(name) and name not in _SPECIAL_METHODS:
                return f"the special method {name}"
        case ast.Raise(None) if not any(isinstance(one, ast.ExceptHandler) for one in above):
            return "a bare raise outside except"
        case ast.Yield() | ast.YieldFrom():
            if not isinstance(parent, ast.Expr):
                return "using the value of a yield, as send() does,"
            start = max(at for at, one in enumerate(above) if isinstance(one, ast.FunctionDef))
            if any(isinstance(one, ast.Try) for one in above[start:]):
                return "a yield inside try"
    return _STATEMENTS.get(type(node), "")


def faults(module: ast.Module, names: Names) -> Iterator[tuple[int, str]]:
    """The line and the description of each thing that the page cannot run."""

    def within(above: list[ast.AST], line: int) -> Iterator[tuple[int, str]]:
        for node in children(above[-1]):
            line = getattr(node, "lineno", line)
            if fault := _fault(node, above, names):
                yield line, fault
            yield from within([*above, node], line)

    return within([module], 1)
