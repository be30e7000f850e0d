import gzip
import re
from collections import Counter

import pytest

from ginrummy_tools.bundle import (
    brython,
    build_bundle,
    chunks,
    compile_all,
    compiler,
    make_bundle,
    screens,
)
from ginrummy_tools.bundle.brython import BundleError
from ginrummy_tools.bundle.compiler import Source
from ginrummy_tools.bundle.lower import lower


def test_the_bundle_is_the_files_to_host_and_no_more(bundle_dir):
    names = sorted(re.sub(r"\.[0-9a-f]{10}\.", ".*.", path.name) for path in bundle_dir.iterdir())
    assert [name for name in names if not name.endswith(".*.js")] == [
        "LICENCE-brython.txt",
        "gin.js",
    ]
    assert "Pierre Quentel" in (bundle_dir / "LICENCE-brython.txt").read_text()
    loader = (bundle_dir / "gin.js").read_text()
    assert all(path.name in loader for path in bundle_dir.glob("*.*.js"))


def test_scripts_are_ascii_so_that_a_hosts_encoding_cannot_change_them(bundle_dir):
    assert [path.name for path in bundle_dir.glob("*.js") if not path.read_bytes().isascii()] == []


def test_the_table_starts_within_its_budget():
    bundle = make_bundle()
    start = ["gin.js", *bundle.starts["gin-table"]]
    assert sum(len(gzip.compress(bundle.files[name].encode())) for name in start) < 350_000


def test_the_runtime_has_no_compiler_and_no_storage():
    runtime = brython.runtime()
    assert (
        re.findall(r"indexedDB|localStorage|sessionStorage|XMLHttpRequest\(|PyPegen=", runtime)
        == []
    )


def test_compiling_is_repeatable_and_survives_a_damaged_or_unwritable_cache(tmp_path, monkeypatch):
    source = Source("sample", "def double(xs):\n    return [(lambda: x * 2)() for x in xs]\n")
    other = Source("other", "A = [n for n in range(3)]" + " + []" * 30)
    monkeypatch.setenv("GINRUMMY_CACHE", str(tmp_path / "cache"))
    first = compiler.compile_modules([source])["sample"].js
    for path in (tmp_path / "cache").iterdir():
        path.write_text('["function(')
    assert compiler.compile_modules([source, other])["sample"].js == first
    (tmp_path / "file").touch()
    monkeypatch.setenv("GINRUMMY_CACHE", str(tmp_path / "file" / "cache"))
    assert compiler.compile_modules([source])["sample"].js == first


def test_a_changed_module_changes_the_names_that_the_loader_asks_for(monkeypatch):
    before, sources = build_bundle(), chunks.package_sources

    def changed(package):
        for source in sources(package):
            more = "\nEXTRA = 1\n" * (source.name == "ginrummy.errors")
            yield Source(source.name, source.text + more, source.is_package)

    monkeypatch.setattr(chunks, "package_sources", changed)
    after = build_bundle()
    assert [name.split(".")[0] for name in after.keys() - before.keys()] == ["core"]
    assert after["gin.js"] != before["gin.js"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("import math", "sample, line 1: imports math, which the bundle lacks"),
        ("def f():\n    from typing import Any", "line 2: imports typing"),
        ("def f():\n    import ginrummy.nothing", "imports ginrummy.nothing"),
        ("from __future__ import annotations", "imports __future__"),
        ("from browser import timer", "imports browser.timer"),
        (
            "from ginrummy_widget.placeholder import placeholder",
            "imports ginrummy_widget.placeholder",
        ),
        ("from ginrummy.cards import *", r"import \* cannot run"),
        ("eval('1')", r"eval\(\) cannot run"),
        ("with a:\n    pass", "With cannot run"),
        ("def f():\n    return nowhere", "the name nowhere is not defined"),
        ("def f(:", "line 1: invalid syntax"),
    ],
)
def test_what_would_fail_in_the_page_fails_the_build(text, cause):
    with pytest.raises(BundleError, match=cause):
        compile_all([Source("sample", text)])


def test_what_only_readers_need_is_left_out():
    text = '''"""Secret."""
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Secret
from . import sibling
limit: "Secret"
def f(card: "Secret") -> Secret:
    """Secret."""
'''
    lowered = lower(text, "package.sample", "package")
    assert "Secret" not in lowered.source + "".join(lowered.literals)
    assert lowered.imports == [("package", "sibling", 5, False)]


def test_no_class_has_its_own_rule_in_two_of_the_style_sheets_that_are_joined():
    owners = Counter(
        name
        for sheet in screens.sheets()
        for name in set(re.findall(r"(?m)^\.(gin-[\w-]+) \{", sheet.path.read_text("utf-8")))
    )
    assert len(owners) > 50 and [name for name, count in owners.items() if count > 1] == []
