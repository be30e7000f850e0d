"""The bundle's Brython, with its rewrites and fast paths, runs Python as CPython does."""

from pathlib import Path

from ginrummy_tools.lab.bench import brython_page

CASES = (
    "integers floats in_place containers built_ins text classes arguments scopes loops generators "
    "exceptions awkward_names lookups imports"
).split()
PAGE_ACCESS = Path(__file__).parent / "brython" / "page_access.py"


def test_the_language_gives_the_same_answers(both_pythons):
    for case in CASES:
        in_brython, in_cpython = both_pythons("language", case)
        assert in_brython == in_cpython, case


def test_python_sees_the_plain_javascript_api(tab):
    brython_page.install(tab.driver, PAGE_ACCESS)
    found = tab.js("return python.call('page_access', 'main')")
    assert found and [name for name, holds in found.items() if holds is not True] == []


def test_an_exception_reaches_the_page_with_its_message_and_function(tab):
    brython_page.install(tab.driver, PAGE_ACCESS)
    stack = tab.js(
        "try { python.call('page_access', 'fail') } catch (error) { return error.stack }"
    )
    assert stack.startswith("ValueError: a fault in the widget") and "fail$" in stack
