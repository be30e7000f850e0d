"""The benchmark's table and flags. What it measures needs minutes, so no test runs it."""

from ginrummy_tools.cli import main
from ginrummy_tools.lab.bench import run
from ginrummy_tools.lab.bench.report import Row, page_with, table
from ginrummy_tools.lab.commands import bench


def test_another_build_gets_a_column_and_a_ratio():
    rows = [
        Row("Size", [3, 4], "{} KB", ["a", "b"]),
        Row("Lost", [0, 0], "{}"),
        Row("Own", [1], "{}"),
    ]
    assert table(rows, "Here.").splitlines()[2:5] == [
        "| Size | **3 KB** (a) | 4 KB (b) | 0.75× |",
        "| Lost | **0** | 0 |  |",
        "| Own | **1** |  |  |",
    ]


def test_the_benchmark_rewrites_only_its_table(tmp_path, capsys):
    page = tmp_path / "speed.md"
    page.write_text("Above\n<!-- bench -->\nold\n<!-- /bench -->\nBelow\n")
    text = page_with(page, table([Row("Size", [3], "{} KB")], "Here."))
    assert "| Size | **3 KB** |\n" in text and "old" not in text
    assert text.startswith("Above\n") and text.endswith("Below\n")
    page.write_text("No marks")
    assert main(["bench", "--write", str(page)]) == 2
    assert "needs a line <!-- bench -->" in capsys.readouterr().err


def test_only_the_named_rows_are_measured(monkeypatch, capsys):
    assert list(run._PARTS) == bench.ROWS
    parts = {name: lambda sites, name=name: [Row(name, [1], "{}")] for name in bench.ROWS}
    monkeypatch.setattr(run, "_PARTS", parts)
    monkeypatch.setattr(run, "_machine", lambda: "Here.")
    assert main(["bench", "--rows", "drag", "cold"]) == 0
    assert capsys.readouterr().out.splitlines()[2:-2] == ["| cold | **1** |", "| drag | **1** |"]


def test_a_folder_that_is_no_build_is_refused_at_once(tmp_path, capsys):
    assert main(["bench", "--beside", str(tmp_path)]) == 2
    assert "is not a built site" in capsys.readouterr().err
