"""An idea by its name, leading to its lesson."""

from ginrummy.words.ideas import idea_name
from ginrummy_widget.markup.text import escape, site_link
from ginrummy_widget.words.board import lesson_on


def idea_link(site: str, key: str | None) -> str:
    """Only the name where there is no site, and nothing where there is no idea."""
    if key is None:
        return ""
    name = escape(lesson_on(idea_name(key)) if site else idea_name(key))
    return site_link(site, f"learn/{key}/", name) or f"<span>{name}</span>"
