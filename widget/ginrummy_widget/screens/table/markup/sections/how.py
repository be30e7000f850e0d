"""How Gin Rummy works, under the rules of this deal."""

from ginrummy.language import say
from ginrummy.rules import Rules
from ginrummy_widget.markup.text import emphasised, escape, site_link
from ginrummy_widget.screens.table.state import TableState


def how_it_works(state: TableState) -> str:
    deal = state.play.deal
    items = [f"<li>{emphasised(step, 'b')}</li>" for step in _steps(deal.rules, deal.limit)]
    more = site_link(state.site, "rules/", escape(say("panel-full-rules")))
    return f'<ol class="gin-how">{"".join(items)}</ol><p>{more}</p>'


def _steps(rules: Rules, limit: int) -> list[str]:
    steps = [say("panel-how-melds"), say("panel-how-turn"), say("panel-how-deadwood")]
    if limit:
        tie, bonus = rules.tie_undercuts, rules.undercut_bonus
        steps.append(say("panel-how-knock", {"limit": limit, "tie_undercuts": tie, "bonus": bonus}))
    steps.append(say("panel-how-gin", {"bonus": rules.gin_bonus}))
    if rules.big_gin:
        steps.append(say("panel-how-big-gin", {"bonus": rules.big_gin_bonus}))
    if rules.spades_double:
        steps.append(say("panel-how-spades"))
    return steps
