"""A game's review: the result, the decisions that mattered, the chances, luck and the sheet."""

from ginrummy.moves import OTHER
from ginrummy.words.showdown import ending_name
from ginrummy_widget.markup.banner import banner
from ginrummy_widget.markup.board import buttons, folded, small
from ginrummy_widget.markup.ideas import idea_link
from ginrummy_widget.markup.text import button, escape, prose
from ginrummy_widget.screens.games.analysis import GRADED, WEIGHED, Moment
from ginrummy_widget.screens.games.markup.charts import bar, chance_chart
from ginrummy_widget.screens.games.markup.parts import panel, working
from ginrummy_widget.screens.games.state import GameSheet, Line, Split
from ginrummy_widget.words import games as words


def game_markup(sheet: GameSheet) -> str:
    if not sheet.lines:
        return f'<div class="gin-column">{_head(sheet)}{panel(words.SHEET, words.NO_DEALS)}</div>'
    judged, told = [_moments(sheet), _luck(sheet)], [_chances(sheet), _sheet(sheet)]
    # In mid-game the player has come for the sheet. At the end, for the verdict.
    columns = [told[::-1], judged] if sheet.winner is None else [judged, told]
    inside = "".join([f'<div class="gin-column">{"".join(one)}</div>' for one in columns])
    return f'<div class="gin-column">{_head(sheet)}<div class="gin-halves">{inside}</div></div>'


def _head(sheet: GameSheet) -> str:
    seat, other = sheet.seat, OTHER[sheet.seat]
    winner = None if sheet.winner is None else sheet.players[sheet.winner]
    scores = [(words.plate(sheet.players[side]), str(sheet.score[side])) for side in (seat, other)]
    controls = [
        button("resume", words.BACK, look="gin-main", more="data-home"),
        button("download", words.DOWNLOAD) if sheet.analyses else "",
        button("swap", escape(words.review_for(sheet.players[other]))) if sheet.can_swap else "",
    ]
    headline = words.DAILY if sheet.alone else words.headline(winner, sheet.rules.target)
    return banner(sheet.about, headline, "", scores, controls)


def _moments(sheet: GameSheet) -> str:
    moments, total = sheet.moments(), len(sheet.analyses)
    if not total:
        return ""
    if moments is None:
        return panel(
            words.MOMENTS, working(words.GRADING, sheet.reached(GRADED), total), "gin-awaited"
        )
    player = sheet.players[sheet.seat]
    listed = "".join([_moment(sheet, line, moment) for line, moment in moments])
    listed += small(words.RANKED if len(moments) > 1 else "")
    return panel(words.MOMENTS, listed or f"<p>{escape(words.no_moments(player, sheet.ideas))}</p>")


def _moment(sheet: GameSheet, line: Line, moment: Moment) -> str:
    place = f"{sheet.lines.index(line)}-{moment.step}"
    named = f'aria-label="{words.show_move(line.number, moment.step)}"'
    show = button("deal", words.SHOW, place, "gin-quiet", more=named)
    return (
        f'<div class="gin-stack gin-turning"><p class="gin-spread"><b>{words.deal(line.number)}</b>'
        f'<span class="gin-price gin-price-{moment.grade}">{moment.verdict}</span></p>'
        f"<p>{prose(moment.text)}</p>"
        f"{buttons([show, idea_link(sheet.site, moment.idea)], 'gin-remedy')}</div>"
    )


def _chances(sheet: GameSheet) -> str:
    if sheet.alone:
        return ""
    chances, numbers = sheet.chances(), [line.number for line in sheet.lines]
    ticks = [words.START, *[str(number) for number in numbers]]
    chart = chance_chart(chances, ticks, words.chances_aloud(numbers, chances))
    title = words.chance_title(sheet.players[sheet.seat])
    return panel(escape(title), chart + small(words.chances_note(numbers, chances)))


def _luck(sheet: GameSheet) -> str:
    split, total = sheet.split(), len(sheet.analyses)
    if not sheet.whole_deals():
        return panel(words.LUCK_AND_PLAY, small(words.NEEDS_BOTH_HANDS))
    if split is None:
        return panel(words.LUCK_AND_PLAY, working(words.WEIGHING, sheet.reached(WEIGHED), total))
    sides = [sheet.seat, OTHER[sheet.seat]]
    players = [sheet.players[side] for side in sides]
    groups = {
        words.LUCK: [split.luck[side] for side in sides],
        words.PLAY: [-split.lost[side] for side in sides],
    }
    every = [points for pair in groups.values() for points in pair]
    low = min(0, *every)
    span = max(10, max(0, *every) - low)
    rows = []
    for title, pair in groups.items():
        rows.append(f'<p class="gin-bars-title">{title}</p>')
        for player, points in zip(players, pair):
            look = "gin-gain" if points > 0 else "gin-loss"
            rows.append(
                f"<span>{escape(words.plate(player))}</span>"
                f"{bar(-low / span, (points - low) / span, look, True)}"
                f"<b>{words.signed(points)}</b>"
            )
    partial = words.only_some(split.deals) if split.deals < len(sheet.lines) else ""
    return panel(
        words.LUCK_AND_PLAY,
        f"<p>{escape(words.luck_verdict(players, split.by_luck, split.by_play))}</p>"
        f'<div class="gin-bars">{"".join(rows)}</div>'
        + small(words.the_rest(players[0], split.result, split.rest) + partial)
        + folded("how", words.HOW, _how(sheet, split)),
    )


def _how(sheet: GameSheet, split: Split) -> str:
    lines = [words.HOW_LUCK]
    for side in (sheet.seat, OTHER[sheet.seat]):
        lines.append(words.luck_parts(sheet.players[side], split.dealt[side], split.drawn[side]))
    inside = "".join([small(one) for one in [*lines, words.HOW_PLAY]])
    return f'<div class="gin-stack gin-method">{inside}</div>'


def _sheet(sheet: GameSheet) -> str:
    sides = [sheet.seat, OTHER[sheet.seat]]
    names = [f"<span>{escape(words.plate(sheet.players[side]))}</span>" for side in sides]
    rows = []
    for at, line in enumerate(sheet.lines):
        result = line.result
        winner = None if result.winner is None else sheet.players[result.winner]
        cells = [
            f"<b>{line.after[side]}</b>"
            if side == result.winner
            else f"<span>{line.after[side]}</span>"
            for side in sides
        ]
        look = "gin-won" if result.winner == sheet.seat else "gin-lost"
        gain = f' <i class="{look}">{words.signed(line.gain(sheet.seat))}</i>' if winner else ""
        scores = [line.after[side] for side in sides]
        told = words.line_aloud(
            line.number, ending_name(result.outcome), winner, result.points, scores
        )
        label = f"<span>{line.number}</span><span>{ending_name(result.outcome)}{gain}</span>"
        label += "".join(cells)
        label = (
            f'<span class="gin-unseen">{escape(told)}</span><span aria-hidden="true">{label}</span>'
        )
        rows.append(f"<li>{button('deal', label, str(at), 'gin-listed', bool(line.record))}</li>")
    return panel(
        words.SHEET,
        '<div class="gin-score-sheet"><p aria-hidden="true">'
        f'<span>{words.DEAL}</span>{"".join(names)}</p><ol class="gin-entries">{"".join(rows)}</ol>'
        f"</div>{small(words.PRESS_A_DEAL if sheet.analyses else '')}",
    )
