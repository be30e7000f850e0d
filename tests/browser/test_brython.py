"""The bundle's Brython, with its rewrites and fast paths, runs Python as CPython does."""

import runpy
from pathlib import Path

import pytest

from ginrummy_tools.lab.bench import brython_page

FOLDER = Path(__file__).parent / "brython"
PAGE_ACCESS = FOLDER / "page_access.py"


@pytest.mark.every_browser
@pytest.mark.parametrize("name", ["language", "corners", "library"])
def test_both_pythons_give_the_same_answers(both_pythons, name):
    for case in runpy.run_path(FOLDER / f"{name}.py")["CASES"]:
        in_brython, in_cpython = both_pythons(name, case.__name__)
        assert [
            pair for pair in zip(in_brython, in_cpython, strict=True) if pair[0] != pair[1]
        ] == []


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
