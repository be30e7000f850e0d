"""What each name in a module refers to, and whether it is sure to have a value when it is read.

In the page a name is a JavaScript variable, which reads as `undefined` where Python would raise.
Only the reads that are in doubt are checked as they run, so the rest cost nothing.
"""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_Function = ast.FunctionDef | ast.Lambda


@dataclass
class Names:
    outside: set[ast.Name] = field(default_factory=set)  # built in, or nowhere
    doubtful: dict[ast.Name, bool] = field(default_factory=dict)  # with whether it is a local


def for_mypy_only(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"


def children(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of a node that run in the page: not annotations, nor what only mypy reads."""
    for name, value in ast.iter_fields(node):
        if name not in ("annotation", "returns") and not (name == "body" and for_mypy_only(node)):
            parts = value if isinstance(value, list) else [value]
            yield from (part for part in parts if isinstance(part, ast.AST))


def parameters(function: _Function) -> set[str]:
    return {arg.arg for arg in children(function.args) if isinstance(arg, ast.arg)}


def _in_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """These nodes and those inside them, short of inner scopes and a comprehension's variables."""
    for node in nodes:
        yield node
        if isinstance(node, ast.comprehension):
            yield from _in_scope([node.iter, *node.ifs])
        elif not isinstance(node, _Function | ast.ClassDef):
            yield from _in_scope(children(node))


def _bound_by(nodes: Iterable[ast.AST]) -> set[str]:
    found = set()
    for node in _in_scope(nodes):
        match node:
            case ast.Name(name, ast.Store() | ast.Del()) | ast.ExceptHandler(name=str(name)):
                found.add(name)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                found.add(name)
            case ast.alias(name, other):
                found.add(other or name.partition(".")[0])
    return found


class _Scope:
    """Walks one scope in the order that it runs. `sure` holds the names that have a value."""

    def __init__(self, found: Names, node: ast.AST, body: list[ast.AST], outer: "_Scope | None"):
        self.found = found
        self.node = node
        self.outer = outer
        inside = list(_in_scope(body))
        self.globals = {n for one in inside if isinstance(one, ast.Global) for n in one.names}
        shared = {n for one in inside if isinstance(one, ast.Nonlocal) for n in one.names}
        self.sure = parameters(node) if isinstance(node, _Function) else set()
        self.own = (self.sure | _bound_by(body)) - self.globals - shared
        self.deleted, self.caught = set(), set()  # these lose their values, so are never sure
        for one in ast.walk(node):
            match one:
                case ast.Name(name, ast.Del()):
                    self.deleted.add(name)
                case ast.ExceptHandler(name=str(name)):
                    self.caught.add(name)
                case ast.Global(names) if outer is None:
                    self.own.update(names)
        self.soon: set[str] = set()  # at the top level: what is bound before anything is called
        self.handling: str | None = None  # the name in the `except` being walked
        self.looping: list[str] = []  # the variables of the comprehensions being walked

    def read(self, node: ast.Name) -> None:
        name = node.id
        deferred = False
        scope: _Scope | None = self
        while scope is not None:
            if name in scope.looping:
                return
            if isinstance(scope.node, ast.ClassDef):
                if scope is self and name in scope.sure:
                    return
            elif name in scope.own and (scope.outer is None or name not in self.globals):
                sure = name in scope.sure or (deferred and name in scope.soon)
                if name in scope.caught:
                    sure = scope is self and name == self.handling
                if not sure or name in scope.deleted:
                    self.found.doubtful[node] = scope is self and scope.outer is not None
                return
            deferred = deferred or isinstance(scope.node, _Function)
            scope = scope.outer
        self.found.outside.add(node)

    def inner(self, node: ast.AST, body: Iterable[ast.AST]) -> None:
        body = list(body)
        _Scope(self.found, node, body, self).walk(body)

    def either(self, *branches: Iterable[ast.AST]) -> None:
        """Merges branches: a name is sure afterwards if every branch that finishes binds it."""
        before = self.sure
        ends = []
        for branch in branches:
            self.sure = set(before)
            self.walk(branch)
            ends.append(self.sure)
        self.sure = set.intersection(*ends)

    def walk(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in nodes:
            if node is not None:
                self.visit(node)

    def visit(self, node: ast.AST) -> None:
        match node:
            case ast.Name(_, ast.Load() | ast.Del()):
                self.read(node)
            case ast.Name() | ast.alias():
                self.sure |= _bound_by([node])
            case ast.Assign(targets, value):
                self.walk([value, *targets])
            case ast.AnnAssign(target, _, value):
                self.walk([value, target] if value else [])
            case ast.AugAssign(ast.Name() as target, _, value):
                self.read(target)
                self.visit(value)
            case ast.NamedExpr(_, value):  # it may be in a branch of `and` or `or`
                self.visit(value)
            case ast.FunctionDef(name=name):
                self.walk([*node.decorator_list, node.args])
                self.sure.add(name)
                self.inner(node, node.body)
            case ast.Lambda(args, body):
                self.visit(args)
                self.inner(node, [body])
            case ast.ClassDef(name=name):
                self.walk([*node.decorator_list, *node.bases])
                self.inner(node, node.body)
                self.sure.add(name)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                self.comprehension(node)
            case ast.If(test, body, orelse):
                self.visit(test)
                self.either(*([orelse] if for_mypy_only(node) else [body, orelse]))
            case ast.For(target, source, body, orelse):
                self.visit(source)
                self.either([target, *body], orelse, [])
            case ast.While(test, body, orelse):
                self.visit(test)
                self.either(body, orelse, [])
            case ast.Try(body, handlers, orelse, final):
                self.either(final, [])
                self.either(body + orelse, *([handler] for handler in handlers))
            case ast.ExceptHandler(kind, name, body):
                outer = self.handling
                self.handling = name or self.handling
                self.walk([kind, *body])
                self.handling = outer
            case ast.Return() | ast.Raise() | ast.Break() | ast.Continue():
                self.walk(children(node))
                self.sure |= self.own  # nothing after this runs
            case _:
                self.walk(children(node))

    def comprehension(self, node: Comprehension) -> None:
        before = list(self.looping)
        for loop in node.generators:
            self.visit(loop.iter)
            self.looping += _bound_by([loop.target])
            self.walk(loop.ifs)
        self.walk(part for part in children(node) if not isinstance(part, ast.comprehension))
        self.looping = before


def resolve(module: ast.Module) -> Names:
    top = _Scope(Names(), module, list(module.body), None)
    soon: list[set[str]] = [set()]
    for statement in reversed(module.body):
        body = statement.body if isinstance(statement, ast.ClassDef) else []
        calls = any(isinstance(part, ast.Call) for part in _in_scope([statement, *body]))
        plain = isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Assign | ast.ImportFrom)
        soon.append(set() if calls else soon[-1] | _bound_by([statement] if plain else []))
    for statement in module.body:
        top.soon = soon.pop()
        top.visit(statement)
    return top.found
