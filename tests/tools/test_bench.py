"""The benchmark's table."""

from ginrummy_tools.cli import main
from ginrummy_tools.lab.bench.report import Row, page_with, table


def test_the_benchmark_calls_a_miss_a_miss():
    less = [Row("", value, "{}", 100, 50).verdict for value in (101, 100, 50)]
    more = [Row("", value, "{}", 1, 2).verdict for value in (0.9, 1, 2)]
    assert less == more == ["**missed**", "met, short of the aim", "aim met"]
    assert Row("", 0.01, "{}", 0, 0).verdict == "**missed**"


def test_the_benchmark_rewrites_only_its_table(tmp_path, capsys):
    page = tmp_path / "speed.md"
    page.write_text("Above\n<!-- bench -->\nold\n<!-- /bench -->\nBelow\n")
    text = page_with(page, table([Row("Size", 3, "{} KB", 5, 4)], "Here."))
    assert "| Size | **3 KB** | 5 KB (aim 4 KB): aim met |" in text and "old" not in text
    assert text.startswith("Above\n") and text.endswith("Below\n")
    page.write_text("No marks")
    assert main(["bench", "--write", str(page)]) == 2
    assert "needs a line <!-- bench -->" in capsys.readouterr().err
