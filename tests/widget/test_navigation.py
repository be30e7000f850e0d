"""Opening screens by name, with a screen made for the purpose and a page whose code comes late."""

import sys
from types import SimpleNamespace

import pytest

from ginrummy_widget import navigation
from ginrummy_widget.screen import Screen
from support.page import FakePage


class Sample(Screen):
    def __init__(self, page, *args, **options):
        super().__init__(page)
        self.given = (args, options)


@pytest.fixture
def page(monkeypatch):
    module = SimpleNamespace(make_screen=Sample, __spec__=None)
    monkeypatch.setitem(sys.modules, navigation.SCREENS + "sample", module)
    page = FakePage().start(Screen)
    page.asked = []
    page.load = lambda part, done, failed, quietly: page.asked.append((done, failed))
    return page


def test_a_screen_opens_by_name_once_its_code_has_come(page):
    navigation.open_screen(page.screen, "sample", 1, step=2)
    assert len(page.screens) == 1
    page.asked[0][0]()
    assert page.screen.given == ((1,), {"step": 2})


def test_asking_twice_while_waiting_opens_one_screen(page):
    for _ in range(2):
        navigation.open_screen(page.screen, "sample")
    for done, _ in page.asked:
        done()
    assert len(page.screens) == 2


def test_a_failure_leaves_the_screen_as_it_was(page):
    heard = []
    navigation.open_screen(page.screen, "sample")
    navigation.load(
        page, "ginrummy.coach", lambda: heard.append("came"), lambda: heard.append("no")
    )
    for _, failed in page.asked:
        failed()
    assert (len(page.screens), heard) == (1, ["no"])
