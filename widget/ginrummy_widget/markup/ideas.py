"""An idea by its name, leading to its lesson."""

from ginrummy.language import say
from ginrummy.words.ideas import idea_name
from ginrummy_widget.markup.text import escape, site_link


def idea_link(site: str, key: str | None) -> str:
    """Only the name where there is no site, and nothing where there is no idea."""
    if key is None:
        return ""
    name = escape(say("board-lesson", {"idea": idea_name(key)}) if site else idea_name(key))
    return site_link(site, f"learn/{key}/", name) or f"<span>{name}</span>"
