"""A mypy plugin that checks each `open_screen` call against the screen that it names.

Screens open each other by name, because an import would put them all in one download.
"""

import re
from collections.abc import Callable
from pathlib import Path

from mypy.nodes import ARG_POS, FuncDef, MypyFile, StrExpr
from mypy.plugin import FunctionSigContext, Plugin
from mypy.types import CallableType

_OPEN_SCREEN = "ginrummy_widget.navigation.open_screen"
_SCREENS = "ginrummy_widget.screens."
_NAME_IN_CALL = re.compile(r'open_screen\(\s*[^,"]+,\s*"([\w.]+)"')


class ScreensPlugin(Plugin):
    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        """Has a caller checked after the screens that it opens, and again when they change."""
        if not file.fullname.startswith(_SCREENS):
            return []
        names = _NAME_IN_CALL.findall(Path(file.path).read_text("utf-8"))
        return [(10, _SCREENS + name, -1) for name in names]

    def get_function_signature_hook(
        self, fullname: str
    ) -> Callable[[FunctionSigContext], CallableType] | None:
        return self._signature if fullname == _OPEN_SCREEN else None

    def _signature(self, call: FunctionSigContext) -> CallableType:
        """`open_screen`'s first two parameters, then those of `make_screen` after its page."""
        opener, name = call.default_signature, call.args[1][0]
        found = isinstance(name, StrExpr) and self.lookup_fully_qualified(
            f"{_SCREENS}{name.value}.make_screen"
        )
        maker = found.node.type if found and isinstance(found.node, FuncDef) else None
        if not isinstance(maker, CallableType):
            call.api.fail("Give the name of a module with a make_screen, as a literal", name)
            return opener
        return opener.copy_modified(
            arg_types=[*opener.arg_types[:2], *maker.arg_types[1:]],
            arg_kinds=[ARG_POS, ARG_POS, *maker.arg_kinds[1:]],
            arg_names=[*opener.arg_names[:2], *maker.arg_names[1:]],
        )


def plugin(version: str) -> type[Plugin]:
    return ScreensPlugin
