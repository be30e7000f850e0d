"""Finds where a module names messages, and with which slots, by reading its source."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from ginrummy.catalogue import CatalogueError

# The functions whose first argument names a message. Their slots are keywords, but for `say`.
NAMING = {
    "ginrummy.language": ("say",),
    "ginrummy.errors": ("malformed", "illegal", "notice"),
}
_NOT_SLOTS = ("at_fault",)
_Scope = ast.Module | ast.FunctionDef | ast.Lambda


@dataclass(frozen=True)
class Call:
    place: str
    names: tuple[str, ...]  # that it may say. A family has `*` for its key: "idea-name-*".
    slots: frozenset[str] | None  # None if they are not written out in the call


@cache
def calls(module: str, text: str) -> list[Call]:
    if not any(home in text or home == module for home in NAMING):
        return []
    tree = ast.parse(text)
    naming = {name: name for name in NAMING.get(module, ())}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            listed = NAMING.get(node.module or "", ())
            naming |= {one.asname or one.name: one.name for one in node.names if one.name in listed}
    return list(_within(tree, [tree], module, naming)) if naming else []


def _within(
    node: ast.AST, scopes: list[_Scope], module: str, naming: dict[str, str]
) -> Iterator[Call]:
    if isinstance(node, ast.FunctionDef) and node.name in NAMING.get(module, ()):
        return  # it passes on a name, and its callers are checked instead
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in naming:
        place = f"{module}, line {node.lineno}"
        if len(scopes) == 1:
            raise CatalogueError(f"{place}: a message said on import would stay in one language")
        names = _texts(node.args[0], scopes) if node.args else None
        if not names or any(name.startswith("*") for name in names):
            raise CatalogueError(f"{place}: the build cannot tell which message this names")
        yield Call(place, tuple(names), _slots(node, naming[node.func.id]))
    for child in ast.iter_child_nodes(node):
        inside = isinstance(node, ast.FunctionDef | ast.Lambda) and child is not node.args
        deeper = [*scopes, node] if inside and isinstance(node, _Scope) else scopes
        yield from _within(child, deeper, module, naming)


def _slots(call: ast.Call, function: str) -> frozenset[str] | None:
    if function != "say":
        keys = [keyword.arg for keyword in call.keywords if keyword.arg not in _NOT_SLOTS]
        return None if None in keys else frozenset(map(str, keys))
    given = [*call.args[1:], *[keyword.value for keyword in call.keywords]]
    match given:
        case []:
            return frozenset()
        case [ast.Dict(written)] if all(isinstance(key, ast.Constant) for key in written):
            return frozenset(str(key.value) for key in written if isinstance(key, ast.Constant))
    return None


def _texts(node: ast.expr, scopes: list[_Scope]) -> list[str] | None:
    """Every text that the expression can be, or hold if it is a table. None if unknown."""
    match node:
        case ast.Constant(str() as text):
            return [text]
        case ast.JoinedStr(parts):
            pattern = [part.value if isinstance(part, ast.Constant) else "*" for part in parts]
            return ["".join(map(str, pattern))]
        case ast.IfExp(_, one, other):
            return _all([one, other], scopes)
        case ast.List(items) | ast.Tuple(items) | ast.Dict(_, items):
            return _all(items, scopes)
        case ast.Subscript(table):
            return _texts(table, scopes)
        case ast.Call(ast.Attribute(table, "get"), [_, *default]):
            return _all([table, *default], scopes)
        case ast.Name(name):
            for depth in range(len(scopes), 0, -1):
                if bound := list(_bindings(scopes[depth - 1], name)):
                    return _all(bound, scopes[:depth])
    return None


def _all(nodes: list[ast.expr], scopes: list[_Scope]) -> list[str] | None:
    found = [_texts(node, scopes) for node in nodes]
    return None if None in found else [text for texts in found for text in texts or []]


def _bindings(node: ast.AST, name: str) -> Iterator[ast.expr]:
    """What a scope assigns to the name, or loops over with it."""
    match node:
        case (
            ast.Assign([ast.Name(target)], value)
            | ast.AnnAssign(ast.Name(target), _, ast.expr() as value)
            | ast.For(ast.Name(target), value)
            | ast.comprehension(ast.Name(target), value)
        ) if target == name:
            yield value
            return
        case ast.arg(target) | ast.Name(target, ast.Store()) if target == name:
            yield ast.Constant(None)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.Lambda | ast.ClassDef):
            yield from _bindings(child, name)
