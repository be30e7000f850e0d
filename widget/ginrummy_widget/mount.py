"""Where the loader hands an element over to Python."""

from browser import window
from ginrummy_widget.dom.events import Events
from ginrummy_widget.dom.stage import Stage
from ginrummy_widget.dom.storage import CHANGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ginrummy_widget.dom.page import Page
    from ginrummy_widget.screen import Screen


def mount(element: "Any", host: "Any") -> None:
    stage = Stage(element, host, lambda page: _first_screen(element.localName, host.entry, page))
    Events(stage)

    def address_changed(_: "Any") -> None:
        stage.run(stage.screens[0].address_changed)

    def storage_changed(_: "Any") -> None:
        stage.run(stage.screens[0].storage_changed)

    heard = {"hashchange": address_changed, "storage": storage_changed, CHANGED: storage_changed}

    def listen() -> None:
        for name, handler in heard.items():
            window.addEventListener(name, handler)

    def pause() -> None:
        stage.pause()
        stage.screens[0].removed()
        for name, handler in heard.items():
            window.removeEventListener(name, handler)

    def resume() -> None:
        listen()
        stage.run(stage.wake)

    def changed(name: str) -> None:
        stage.run(lambda: stage.screens[0].attribute_changed(name))

    host.pause, host.resume, host.changed = pause, resume, changed
    host.carry = lambda: None
    listen()
    stage.run(stage.restart)


def _first_screen(tag: str, entry: str, page: "Page") -> "Screen":
    module = __import__(entry, None, None, ["make_screen"])
    screen: Screen
    if hasattr(module, "make_screen"):
        screen = module.make_screen(page)
    else:
        screen = module.start_table(page) if tag == "gin-table" else module.start_study(tag, page)
    return screen
