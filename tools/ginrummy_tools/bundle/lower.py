"""Rewrites a module as plainer Python, before Brython compiles it.

What only readers and mypy need is dropped. What Brython would do through its stack of frames, or
gets wrong (the scope of a comprehension, `try … else`), is spelled out. A name `_0_x` stands for
the helper `$x` in `js/`; strings are set aside so that `tighten` never rewrites text inside one.
"""

import ast
import json
from dataclasses import dataclass, field

from ginrummy_tools.bundle.brython import BundleError
from ginrummy_tools.bundle.names import Comprehension, Names, for_mypy_only, parameters, resolve
from ginrummy_tools.bundle.subset import faults, is_coding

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


def _rename(node: ast.AST, names: dict[str, str], spared: ast.AST) -> None:
    if isinstance(node, ast.Name) and node is not spared:
        node.id = names.get(node.id, node.id)
    elif isinstance(node, ast.Lambda):
        _rename(node.args, names, spared)
        _rename(node.body, {old: names[old] for old in names.keys() - parameters(node)}, spared)
    elif node is not spared:
        for child in ast.iter_child_nodes(node):
            _rename(child, names, spared)


class _Lowering(ast.NodeTransformer):
    def __init__(self, package: str, names: Names) -> None:
        self.package = package
        self.names = names
        self.out = Lowered()
        self.count = 0
        self.within: list[ast.ClassDef | ast.FunctionDef] = []
        self.caught: list[str] = []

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

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        if for_mypy_only(node):
            node.body = []
            self.generic_visit(node)
            return node.orelse
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt] | None:
        return self.visit_Assign(_assign(node.target, node.value)) if node.value else None

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST:
        self.within.append(node)
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        self.generic_visit(node)
        self.within.pop()
        if isinstance(node, ast.FunctionDef) and node.args.kwarg:
            named = _name(node.args.kwarg.arg)
            node.body.insert(0, _assign(named, _helper("fields", named)))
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
        base = self.package.rsplit(".", node.level - 1)[0] if node.level else ""
        module = ".".join(part for part in (base, node.module) if part)
        return [
            _assign(_name(alias.asname or alias.name), self.imported(node, module, alias.name))
            for alias in node.names
        ]

    # Literals.

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return self.text(node.value) if isinstance(node.value, str) else node

    def visit_Dict(self, node: ast.Dict) -> ast.expr:
        self.generic_visit(node)
        keys = [key or self.literal("void 0") for key in node.keys]
        return _helper("dict", *[part for pair in zip(keys, node.values) for part in pair])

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

    # Names, and what Brython would look up in its frames.

    def is_built_in(self, node: ast.expr, name: str) -> bool:
        return isinstance(node, ast.Name) and node in self.names.outside and node.id == name

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node in self.names.doubtful and isinstance(node.ctx, ast.Load):
            return self.checked(node)
        return _name("_0_Dict") if self.is_built_in(node, "dict") else node

    def checked(self, node: ast.Name) -> ast.expr:
        local = [ast.Constant(1)] if self.names.doubtful.get(node) else []
        return _helper("bound", _name(node.id), self.text(node.id), *local)

    def unbound(self, name: str) -> ast.stmt:
        return _assign(_name(name), self.literal("void 0"))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if is_coding(node) and isinstance(node.func, ast.Attribute):
            subject = node.func.value
            if node.func.attr == "decode" and isinstance(subject, ast.Call):
                subject = subject.args[0]
            node = _helper(node.func.attr + "d", subject, *node.args[1:])
        elif self.is_built_in(node.func, "super") and not node.args:
            owner, method = self.within[-2:]
            assert isinstance(method, ast.FunctionDef)
            first = (method.args.posonlyargs + method.args.args)[0]
            node.args = [_name(owner.name), _name(first.arg)]
        return self.generic_visit(node)

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        self.generic_visit(node)
        return node if node.arg else ast.keyword(None, _helper("named", node.value))

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        return _helper("fields", node.value) if node.attr == "__dict__" else node

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        """Evaluates the value before its target, as Python does and Brython does not."""
        calls = any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(node))
        self.generic_visit(node)
        match node.targets:
            case [ast.Attribute(ast.Name())]:
                pass
            case [ast.Attribute() | ast.Subscript() as target] if calls:
                value = _name("_0_at_value")
                return [_assign(value, node.value), _assign(target, value)]
        return [node]

    def visit_Delete(self, node: ast.Delete) -> list[ast.AST]:
        steps: list[ast.AST] = []
        for target in node.targets:
            if isinstance(target, ast.Name):
                steps += [ast.Expr(self.checked(target)), self.unbound(target.id)]
            elif isinstance(target, ast.Tuple | ast.List):
                steps += self.visit_Delete(ast.Delete(target.elts))
            else:
                steps.append(self.generic_visit(ast.Delete([target])))
        return steps

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.caught.append(self.fresh("_0_error"))
        self.generic_visit(node)
        if node.name:
            if any(read.id == node.name for read in self.names.doubtful):
                node.body = [ast.Try(node.body, [], [], [self.unbound(node.name)])]
            node.body.insert(0, _assign(_name(node.name), _name(self.caught[-1])))
        node.name, node.type = self.caught.pop(), node.type or _name("BaseException")
        return node

    def visit_Raise(self, node: ast.Raise) -> ast.AST:
        if node.exc is None:
            node.exc = _name(self.caught[-1])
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

    def visit_ListComp(self, node: Comprehension) -> ast.AST:
        """Give its variables names of their own: Brython keeps them in the enclosing scope."""
        targets = [part for loop in node.generators for part in ast.walk(loop.target)]
        names = {part.id: self.fresh(part.id) for part in targets if isinstance(part, ast.Name)}
        _rename(node, names, node.generators[0].iter)
        self.generic_visit(node)
        if isinstance(node, ast.DictComp):
            pairs = ast.ListComp(ast.Tuple([node.key, node.value]), node.generators)
            return ast.Call(self.literal("$Dict"), [pairs], [])
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    # Forms that have a faster spelling.

    def visit_For(self, node: ast.For) -> ast.AST:
        if isinstance(node.iter, ast.Call) and self.is_built_in(node.iter.func, "range"):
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
            case ast.Subscript(value, ast.Slice(start, stop, step), ast.Load()):
                ends = [end or ast.Constant(None) for end in (start, stop)]
                return _helper("slice", value, *ends, *([step] if step else []))
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        steps: list[ast.stmt] = []
        for part in ("value", "slice"):
            inner = getattr(node.target, part, None)
            if inner is not None and not isinstance(inner, ast.Name | ast.Constant):
                steps.append(_assign(_name(f"_0_at_{part}"), inner))
                setattr(node.target, part, _name(f"_0_at_{part}"))
        helper, sign = _IN_PLACE[type(node.op)]
        before: ast.expr = node.target
        if isinstance(before, ast.Name) and before in self.names.doubtful:
            before = self.checked(before)
        result = _helper(helper, before, node.value, self.text(sign))
        return [*steps, _assign(node.target, result)]


def lower(source: str, module: str, package: str) -> Lowered:
    """Lower the source of `module`, whose relative imports start from `package`."""
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise BundleError(f"{module}, line {error.lineno}: {error.msg}") from error
    names = resolve(tree)
    for line, fault in faults(tree, names):
        raise BundleError(f"{module}, line {line}: {fault} cannot run in the page")
    lowering = _Lowering(package, names)
    lowering.out.source = ast.unparse(lowering.visit(tree)) or "pass"
    return lowering.out
