"""The `gin-course` fence: the list of lessons or, with `lesson:`, the foot of one."""

from ginrummy_tools.pages import live
from ginrummy_tools.pages.options import Options
from ginrummy_tools.pages.place import Place
from ginrummy_widget.screens.course import markup
from ginrummy_widget.screens.course.lessons import Standing, lesson_named


def course(text: str, place: Place) -> str:
    here = Options(text, ["lesson"]).read("lesson", lesson_named, "")
    site = (place.url("index.md") or "").removesuffix("index.html").rstrip("/") + "/"
    inside = f'<div class="gin">{markup.course(Standing(site, here, {}))}</div>'
    return live.element("gin-course", {"lesson": here} if here else {}, place, inside)
