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

_MINUTE = 60_000  # milliseconds


def mount(element: "Any", host: "Any") -> None:
    use_language(host.language)
    stage = Stage(element, host, lambda page: make_screen(page, host.screen))
    Events(stage)
    clock = 0

    def address_changed(_: "Any") -> None:
        stage.run(lambda: stage.screens[0].address_changed())

    def look_again(event: "Any" = None) -> None:
        # A page that Back brings out of the browser's cache has heard nothing while it was away.
        stage.catch_up(bool(getattr(event, "persisted", False)))

    heard: dict[str, Any] = {name: look_again for name in ("storage", CHANGED, "pageshow", "focus")}
    heard["hashchange"] = address_changed

    def listen() -> None:
        nonlocal clock
        clock = window.setInterval(look_again, _MINUTE)  # for midnight
        for name, handler in heard.items():
            window.addEventListener(name, handler)

    def pause() -> None:
        stage.pause()
        stage.screens[0].removed()
        window.clearInterval(clock)
        for name, handler in heard.items():
            window.removeEventListener(name, handler)

    def resume() -> None:
        listen()
        stage.resume()

    def changed(name: str) -> None:
        stage.run(lambda: stage.screens[0].attribute_changed(name))

    host.pause, host.resume, host.changed = pause, resume, changed
    listen()
    stage.run(stage.restart)
