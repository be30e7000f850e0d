"""Rewrites a module as plainer Python, before Brython compiles it.

What only readers and mypy need is dropped. What Brython would do through its stack of frames, or
gets wrong (the scope of a comprehension, `try … else`), is spelled out. A name `_0_x` stands for
the helper `$x` in `js/`; strings are set aside so that `tighten` never rewrites text inside one.
"""

import ast
import json
from dataclasses import dataclass, field
from typing import NoReturn

from ginrummy_tools.bundle.brython import BundleError

_UNSUPPORTED = (ast.AsyncFunctionDef, ast.Await, ast.With, ast.Match, ast.TryStar, ast.YieldFrom)
_MISSING = {"eval", "exec", "compile", "locals", "globals", "open", "complex", "memoryview"}
_IN_PLACE = {
    ast.Add: ("add", "+="),
    ast.Sub: ("sub", "-="),
    ast.Mult: ("mul", "*="),
    ast.Div: ("truediv", "/="),
    ast.FloorDiv: ("floordiv", "//="),
    ast.Mod: ("mod", "%="),
    ast.Pow: ("pow", "**="),
    ast.BitAnd: ("and", "&="),
    ast.BitOr: ("or", "|="),
    ast.BitXor: ("xor", "^="),
    ast.LShift: ("lshift", "<<="),
    ast.RShift: ("rshift", ">>="),
}
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass
class Lowered:
    source: str = ""
    literals: list[str] = field(default_factory=list)  # JavaScript for _0_0, _0_1, …
    imports: list[tuple[str, str, int, bool]] = field(default_factory=list)
    """Module, the name taken from it or "", line, and whether it waits inside a function."""


def _name(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _helper(name: str, *args: ast.expr) -> ast.Call:
    return ast.Call(_name(f"_0_{name}"), list(args), [])


def _assign(target: ast.expr, value: ast.expr) -> ast.Assign:
    return ast.Assign([target], value, lineno=0)


class _Lowering(ast.NodeTransformer):
    def __init__(self, module: str, package: str) -> None:
        self.module, self.package = module, package
        self.out = Lowered()
        self.count = 0
        self.within: list[ast.ClassDef | ast.FunctionDef] = []
        self.caught: list[str] = []

    def refuse(self, node: ast.stmt | ast.expr, what: str) -> NoReturn:
        raise BundleError(f"{self.module}, line {node.lineno}: {what} cannot run in the page")

    def fresh(self, stem: str) -> str:
        self.count += 1
        return f"{stem}_{self.count}_"

    def literal(self, javascript: str) -> ast.Name:
        self.out.literals.append(javascript)
        return _name(f"_0_{len(self.out.literals) - 1}")

    def text(self, value: str) -> ast.Name:
        quoted = json.dumps(value)  # ASCII, so that the host page's encoding does not matter
        return self.literal(f"$B.String({quoted})" if max(value, default="") > "\uffff" else quoted)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, _UNSUPPORTED):
            self.refuse(node, type(node).__name__)
        blocks = [part for part in ("body", "finalbody") if getattr(node, part, None)]
        super().generic_visit(node)
        for part in blocks:
            setattr(node, part, getattr(node, part) or [ast.Pass()])
        return node

    # What only readers and mypy need.

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        if isinstance(node.value, ast.YieldFrom):
            item = _name(self.fresh("item"))
            each = ast.For(item, node.value.value, [ast.Expr(ast.Yield(item))], [], lineno=0)
            return self.visit_For(each)
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST:
        if isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING":
            node.body = [ast.Pass()]
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return self.generic_visit(_assign(node.target, node.value)) if node.value else None

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST:
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif any(getattr(base, "id", "") in ("list", "tuple") for base in node.bases):
            self.refuse(node, "a subclass of list or tuple")
        self.within.append(node)
        self.generic_visit(node)
        self.within.pop()
        return node

    visit_ClassDef = visit_FunctionDef

    # Imports.

    def imported(self, node: ast.stmt, module: str, name: str) -> ast.Call:
        waits = any(isinstance(scope, ast.FunctionDef) for scope in self.within)
        self.out.imports.append((module, name, node.lineno, waits))
        return _helper("import", *[self.text(part) for part in (module, name) if part])

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        found: list[ast.stmt] = []
        for alias in node.names:
            top = alias.name.partition(".")[0]
            found.append(_assign(_name(alias.asname or top), self.imported(node, alias.name, "")))
            if not alias.asname:
                found.append(_assign(_name(top), self.imported(node, top, "")))
        return found

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        if node.names[0].name == "*":
            self.refuse(node, "import *")
        base = self.package.rsplit(".", node.level - 1)[0] if node.level else ""
        module = ".".join(part for part in (base, node.module) if part)
        return [
            _assign(_name(alias.asname or alias.name), self.imported(node, module, alias.name))
            for alias in node.names
        ]

    # Literals.

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return self.text(node.value) if isinstance(node.value, str) else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        return _helper("text", *[self.visit(part) for part in node.values])

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.expr:
        value: ast.expr = self.visit(node.value)
        if node.conversion != -1:
            convert = {"r": "repr", "a": "ascii", "s": "str"}[chr(node.conversion)]
            value = ast.Call(self.literal(f"_b_.{convert}"), [value], [])
        if node.format_spec:
            value = ast.Call(self.literal("_b_.format"), [value, self.visit(node.format_spec)], [])
        return value

    # What Brython would look up in its frames.

    def visit_Call(self, node: ast.Call) -> ast.AST:
        called = node.func.id if isinstance(node.func, ast.Name) else ""
        if called in _MISSING:
            self.refuse(node, f"{called}()")
        if called == "super" and not node.args:
            owner, method = self.within[-2:]
            assert isinstance(method, ast.FunctionDef)
            first = (method.args.posonlyargs + method.args.args)[0]
            node.args = [_name(owner.name), _name(first.arg)]
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if node.attr.startswith("__") and not node.attr.endswith("__"):
            self.refuse(node, f"the private name {node.attr}")
        return self.generic_visit(node)

    def visit_Delete(self, node: ast.Delete) -> list[ast.AST]:
        return [
            _assign(target, ast.Constant(None))
            if isinstance(target, ast.Name)
            else self.generic_visit(ast.Delete([target]))
            for target in node.targets
        ]

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.caught.append(self.fresh("_0_error"))
        if node.name:
            node.body.insert(0, _assign(_name(node.name), _name(self.caught[-1])))
        self.generic_visit(node)
        node.name, node.type = self.caught.pop(), node.type or _name("BaseException")
        return node

    def visit_Raise(self, node: ast.Raise) -> ast.AST:
        if node.exc is None:
            node.exc = _name(self.caught[-1]) if self.caught else self.refuse(node, "a bare raise")
        return self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> list[ast.stmt]:
        self.generic_visit(node)
        if not node.orelse:
            return [node]
        passed = _name(self.fresh("passed"))
        steps: list[ast.stmt] = [
            _assign(passed, ast.Constant(False)),
            ast.Try([*node.body, _assign(passed, ast.Constant(True))], node.handlers, [], []),
            ast.If(passed, node.orelse, []),
        ]
        return [ast.Try(steps, [], [], node.finalbody)] if node.finalbody else steps

    def visit_ListComp(self, node: _Comprehension) -> ast.AST:
        """Give its variables names of their own: Brython keeps them in the enclosing scope."""
        outer = set(ast.walk(node.generators[0].iter))
        targets = [part for loop in node.generators for part in ast.walk(loop.target)]
        names = {part.id: self.fresh(part.id) for part in targets if isinstance(part, ast.Name)}
        for part in ast.walk(node):
            if isinstance(part, ast.Name) and part not in outer:
                part.id = names.get(part.id, part.id)
            elif isinstance(part, ast.arg) and part not in outer:
                part.arg = names.get(part.arg, part.arg)
        return self.generic_visit(node)

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    # Forms that have a faster spelling.

    def visit_For(self, node: ast.For) -> ast.AST:
        if isinstance(node.iter, ast.Call) and getattr(node.iter.func, "id", "") == "range":
            node.iter.func = _name("_0_range")
        return self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.BinOp(total, ast.Add(), ast.BinOp(left, ast.Mult(), right)):
                return _helper("addmul", total, left, right)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Subscript(value, ast.Slice(start, stop, None), ast.Load()):
                return _helper("slice", value, *[x or ast.Constant(None) for x in (start, stop)])
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        steps: list[ast.stmt] = []
        for part in ("value", "slice"):
            inner = getattr(node.target, part, None)
            if isinstance(inner, ast.Slice):
                self.refuse(node, "an operator in place on a slice")
            if inner is not None and not isinstance(inner, ast.Name | ast.Constant):
                steps.append(_assign(_name(f"_0_at_{part}"), inner))
                setattr(node.target, part, _name(f"_0_at_{part}"))
        helper, sign = _IN_PLACE[type(node.op)]
        result = _helper(helper, node.target, node.value, self.text(sign))
        return [*steps, _assign(node.target, result)]


def lower(source: str, module: str, package: str) -> Lowered:
    """Lower the source of `module`, whose relative imports start from `package`."""
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise BundleError(f"{module}, line {error.lineno}: {error.msg}") from error
    lowering = _Lowering(module, package)
    lowering.out.source = ast.unparse(lowering.visit(tree)) or "pass"
    return lowering.out
