"""Charts, and measured figures in a sentence."""

import json
import re

import pytest
from markdown import markdown

from ginrummy.errors import GinError
from ginrummy_tools.pages import figures
from ginrummy_tools.pages.charts import chart


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    wins = {
        "good": {"value": 0.7, "low": 0.68, "high": 0.72, "n": 2000},
        "bad": {"value": 0.4, "low": 0.399, "high": 0.401, "n": 2000},
        "rare": {"value": 1.0, "n": 2},
        "never": {"value": None, "n": 0},
    }
    path = tmp_path / "measured.json"
    path.write_text(json.dumps({"wins": wins, "cost": -3.26, "tiny": -0.2, "list": [5, 6]}))
    monkeypatch.setattr(figures, "DATA", path)


def page(text):
    return markdown(text, extensions=["ginrummy", "fenced_code"])


@pytest.mark.parametrize(
    "asked, text",
    [
        ("wins.good %", "70%"),
        ("wins.good %1", "70.0%"),
        ("wins.good ±", "70%\u00a0±\u00a02"),
        ("wins.bad ±", "40%\u00a0±\u00a01"),
        ("wins.good n", "2,000"),
        ("wins.good +1", "+0.7"),
        ("cost", "−3"),
        ("cost abs1", "3.3"),
        ("tiny +0", "0"),
        ("list.1\n0", "6"),
    ],
)
def test_a_figure_in_a_sentence(asked, text):
    assert page(f"It is {{{{ gin {asked} }}}}.") == f"<p>It is {text}.</p>"


def test_code_and_other_macros_are_left_alone():
    for code in ("`{{ gin no }}`", "```\n{{ gin no }}\n```", "{{ another.plugin }}"):
        html = page(code + "\n\n{{ gin cost }}")
        assert code.strip("`\n") in html and html.endswith("<p>−3</p>")


@pytest.mark.parametrize(
    "asked, cause",
    [
        ("wins.god", 'wins has no "god"; it has good, bad'),
        ("wins", "not a single figure"),
        ("cost.more", 'cost has no "more"'),
        ("cost euros", "a format is like"),
        ("cost ±", "no interval"),
        ("cost n", "no count"),
        ("wins.never", "never arose"),
    ],
)
def test_a_figure_that_is_not_there_is_an_error(asked, cause):
    with pytest.raises(GinError, match=cause):
        figures.expand(f"{{{{ gin {asked} }}}}")


def test_bars_run_from_the_reference_and_are_to_scale():
    html = chart("title: Wins\nreference: 0.5 even\n* Good = wins.good\nBad = wins.bad")
    bars = re.findall(r'<rect class="(\S+)" x="(.+?)%" y="3" width="(.+?)%"', html)
    (good, start, long), (bad, left, short) = [(c, float(x), float(w)) for c, x, w in bars]
    assert (good, bad) == ("gin-good", "gin-bad")
    assert long == pytest.approx(2 * short, abs=0.2)
    assert left + short == pytest.approx(start, abs=0.2) and start + long <= 100
    assert re.findall("<b>(.*?)</b>", html) == ["70%", "40%"]
    assert "Bars start from 50%: even." in html and html.count("gin-stressed") == 1


def test_a_grid_is_a_table_that_leaves_out_noise():
    html = chart(
        "title: <Risk>\nshow: grid\ngood: low\ncolumns: A | B\n"
        "One = wins.good | wins.rare\nTwo = wins.bad | wins.never"
    )
    assert re.findall(r'<td class="gin-bad gin-shade-(.)">(.*?)<', html) == [
        ("5", "70%"),
        ("3", "40%"),
    ]
    assert html.count('aria-label="too rare to measure"') == 2
    assert html.count('scope="col"') == html.count('scope="row"') == 2 and "&lt;Risk&gt;" in html


@pytest.mark.parametrize(
    "body, cause, line",
    [
        ("A = cost", '"title: …" is needed', None),
        ("title: T", "no figures", None),
        ("title: T\ncost", "a row is", 2),
        ("title: T\nA = costs", 'has no "costs"', 2),
        ("title: T\ncolumns: a | b\nA = cost", "needs 2", 3),
        ("title: T\nformat: x\nA = cost", "a format is like", 2),
        ("title: T\nreference: nan\nA = cost", "a reference is a number", 2),
    ],
)
def test_a_bad_chart_names_its_cause_and_line(body, cause, line):
    with pytest.raises(GinError) as raised:
        chart(body)
    assert cause in raised.value.cause and raised.value.line == line
