"""The `gin-rules-card` fence."""

from ginrummy.rules import STANDARD, read_rules
from ginrummy_tools.pages import live
from ginrummy_tools.pages.options import Options
from ginrummy_tools.pages.place import Place
from ginrummy_widget.screens.rules_card.markup import rules_card


def card(text: str, place: Place) -> str:
    options = Options(text, ["rules"])
    rules = options.read("rules", read_rules, STANDARD)
    inside = f'<div class="gin">{rules_card(rules)}</div>'
    attributes = {"rules": str(rules)} if "rules" in options else {}
    return live.element("gin-rules-card", attributes, place, inside)
