"""What the commands read from a pipe and print to a terminal, and how they are stopped."""

import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ginrummy_tools import files
from ginrummy_tools.arguments import FOR_USERS
from ginrummy_tools.cli import main
from support.cards import UNDERCUT, undercut_until

GINRUMMY = [sys.executable, "-m", "ginrummy_tools"]
LOOPS = """
import os, pathlib, time
def play(view):
    pathlib.Path(f"{os.getpid()}.pid").touch()
    while True:
        try:
            time.sleep(1)
        except BaseException:
            pass
"""


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_opens_as_editors_save_it(tmp_path, encoding):
    text = "\ufeff" * (encoding == "utf-16-be") + UNDERCUT + "# Zoë’s “best” deal – ever\n"
    (tmp_path / "deal.gin").write_text(text, encoding)
    assert files.read_text(tmp_path / "deal.gin") == text.lstrip("\ufeff")


def test_endless_input_is_refused():
    with open("/dev/zero", "rb") as endless:
        done = subprocess.run([*GINRUMMY, "hand"], stdin=endless, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr == "ginrummy: standard input is limited to 256 MB: send it in parts\n"


def test_a_line_that_is_too_long_is_named():
    done = subprocess.run([*GINRUMMY, "hand"], input=b"\n" + b"2" * 300_000, capture_output=True)
    assert done.stderr == b"ginrummy: line 2: this line is too long: the limit is 256 KB\n"


def test_a_hand_typed_at_a_terminal_is_answered_before_the_next():
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-u", "-m", "ginrummy_tools", "hand", "--json"]
    with subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE) as hand:
        os.write(keyboard, b"2-3-4c 8d 8h 8s JH QH KH 7D\n")
        is_answered = select.select([hand.stdout], [], [], 120)[0]
        os.write(keyboard, b"\x04")
        assert is_answered and b'"deadwood": 7' in hand.stdout.readline()
    os.close(keyboard)
    os.close(terminal)


def test_an_endless_file_is_refused_unread(capsys):
    assert main(["check", "/dev/zero"]) == 2
    assert "too large: the limit is 256 KB" in capsys.readouterr().err


def test_suits_become_letters_where_the_output_has_no_signs():
    def advice(encoding):
        environment = {**os.environ, "PYTHONIOENCODING": encoding}
        record = undercut_until(3).encode()
        done = subprocess.run(
            [*GINRUMMY, "advise", "-"], input=record, capture_output=True, env=environment
        )
        return done.stdout.decode(encoding).splitlines()[0]

    signs = advice("utf-8")
    assert "♠" in signs
    assert advice("ascii") == signs.translate(str.maketrans("♣♦♥♠", "CDHS"))


@pytest.mark.parametrize("command", ["check", "advise", "review"])
def test_control_codes_in_a_name_are_spelled_out(tmp_path, capsys, command):
    path = tmp_path / "a\x1b[2J\u202eb.gin"
    path.write_text(undercut_until(3))
    assert main([command, str(path), f"{path}\x07"]) == 2
    out, error = capsys.readouterr()
    assert "a\\x1b[2J\\u202eb.gin" in out and "b.gin\\x07" in error
    assert (out + error).replace("\n", "").isprintable()


def test_help_leads_with_serve_and_sets_the_maintainers_commands_apart(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    users, maintainers = capsys.readouterr().out.split("\n\n")[-2:]
    assert [line.split()[0] for line in users.splitlines()[1:]] == FOR_USERS
    assert FOR_USERS[0] == "serve" and "\n  train " in maintainers


@pytest.mark.parametrize(
    ("stop", "jobs", "status"),
    [(signal.SIGINT, 1, 130), (signal.SIGINT, 2, 130), (signal.SIGTERM, 2, 143), (9, 2, -9)],
)
def test_an_arena_stops_with_its_workers_though_a_bot_loops(tmp_path, stop, jobs, status):
    (tmp_path / "loops.py").write_text(LOOPS)
    command = [*GINRUMMY, "arena", "loops:play", "club", "--jobs", str(jobs)]
    with subprocess.Popen(command, cwd=tmp_path) as arena:
        try:
            eventually(lambda: len(list(tmp_path.glob("*.pid"))) == jobs)
            arena.send_signal(stop)
            assert arena.wait(60) == status
        finally:
            arena.kill()
    eventually(lambda: not any(is_running(Path(name).stem) for name in tmp_path.glob("*.pid")))
