"""What a screen's folder tells the build about itself, in a `registration.py` of its own.

That file is never sent to the page. It may define:

- `ELEMENT`, an `Element`, or `ELEMENTS`, a list of them.
- `LATER`, modules or packages that are fetched just after the screen is first painted.
- `ON_DEMAND`, those that are fetched only when `navigation.load` asks.

A listed module stays out of the screen's download only while it is imported inside functions,
and those must wait for `navigation.load`. All else that a screen imports comes with it.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ginrummy_widget.markup.text import escape


@dataclass(frozen=True)
class Element:
    tag: str
    attributes: list[str]  # a change to one of these reaches `Screen.attribute_changed`
    # Draws what shows while it loads, for each language. A failure is told in its `data-loading`.
    placeholder: Callable[[], str]
    height: int = 0  # of a `plain_placeholder`, in px: the screen's own, so the page holds still
    styles: tuple[str, ...] = ()  # the folder's sheets that the placeholder needs
    lazy: bool = False  # given the attribute `lazy`, it shows its children until one is pressed
    screen: str = "element"  # the folder's module whose `make_screen(page)` starts it


def plain_placeholder(text: Callable[[], str]) -> Callable[[], str]:
    """Empty felt, with a line that says what is coming."""
    return lambda: (
        '<div class="gin"><div class="gin-felt gin-placeholder">'
        f'<p data-loading role="status">{escape(text())}</p></div></div>'
    )
