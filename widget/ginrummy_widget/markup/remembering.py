"""The choice to keep things in this browser. Its controls call for `memory.switch`."""

from ginrummy_widget.markup.text import button, checkbox, escape
from ginrummy_widget.storage.memory import Kept
from ginrummy_widget.words import remembering as words


def remembering(kept: Kept) -> str:
    """The box called `remember`, with anything that is going wrong."""
    markup = checkbox("remember", words.REMEMBER, kept.on)
    if kept.problem:
        markup += f'<p class="gin-problem">{escape(kept.problem)}</p>'
    if kept.can_rescue:
        rescue = button("rescue", words.RESCUE, look="gin-quiet")
        give_up = button("give-up", words.GIVE_UP, look="gin-quiet")
        markup += f'<div class="gin-buttons">{rescue}{give_up}</div>'
    return markup


def offer(question: str = words.OFFER) -> str:
    """Asks once. Either button calls `Screen.act("offer", YES or NO)`."""
    keep = button("offer", words.KEEP, "yes", "gin-quiet")
    decline = button("offer", words.DECLINE, "no", "gin-quiet")
    return f'<div class="gin-offer"><p>{question}</p>{keep}{decline}</div>'
