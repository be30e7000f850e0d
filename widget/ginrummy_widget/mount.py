"""Where the loader hands an element over to Python."""

from browser import window
from ginrummy.language import use_language
from ginrummy_widget.dom.events import Events
from ginrummy_widget.dom.stage import Stage
from ginrummy_widget.dom.storage import CHANGED
from ginrummy_widget.navigation import make_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def mount(element: "Any", host: "Any") -> None:
    use_language(host.language)
    stage = Stage(element, host, lambda page: make_screen(page, host.screen))
    memory = stage.page.memory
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

    def carry() -> str:
        """What a newer release needs to go on from here. It is handed over, and never stored."""
        stage.screens[0].park()
        return memory.hand_over()

    host.pause, host.resume, host.changed, host.carry = pause, resume, changed, carry
    if host.carried:
        memory.take_over(host.carried)
    listen()
    stage.run(stage.restart)
