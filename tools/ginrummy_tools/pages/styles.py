"""The style of what is drawn in a page's own text, outside any live element."""

from pathlib import Path

from ginrummy_tools.bundle import minified_css, style_sheets

SHEET = "gin.css"  # its name among the files that `ginrummy bundle` writes
_HERE = Path(__file__).parent


def deal_css(*more: str) -> str:
    widget = style_sheets("markup", "screens/replay", "screens/exercise", "screens/course")
    return minified_css(*widget, *(_HERE / name for name in ("deals.css", *more)))


def page_css() -> str:
    return deal_css("pages.css", "hosts.css")
