"""The fake page answers what the protocol asks. mypy checks the real one."""

import inspect

import pytest

from ginrummy_widget.page import Page, Storage
from support.page import FakePage, FakeStorage


def parameters(function):
    return [(one.name, one.default) for one in inspect.signature(function).parameters.values()]


@pytest.mark.parametrize(("protocol", "fake"), [(Page, FakePage), (Storage, FakeStorage)])
def test_the_fake_has_every_member_of_the_protocol(protocol, fake):
    methods = inspect.getmembers(protocol, inspect.isfunction)
    assert len(methods) > 5
    for name, method in methods:
        assert parameters(getattr(fake, name)) == parameters(method), name
    for name in inspect.get_annotations(protocol):
        assert hasattr(fake(), name), name
