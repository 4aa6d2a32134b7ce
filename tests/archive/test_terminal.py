"""What any command prints is text that the terminal can show, and will not obey."""

import io
import sys
from pathlib import Path

import pytest
from tqdm import tqdm

from rollcall.sharing.link import link
from rollcall.sheet.parsing import parse
from rollcall_host import terminal
from rollcall_host.cli import main

NAME = "a\x1b[8m\x9b\r\x08\u202e\udcff"
SHOWN = r"a\x1b[8m\x9b\r\x08\u202e\udcff"


def status(*arguments):
    try:
        return main(list(arguments))
    except SystemExit as stop:
        return stop.code


@pytest.mark.parametrize(
    "arguments",
    [["import", NAME], ["export", f"{NAME}/x.csv"], ["doctor", NAME], ["install", NAME]]
    + [["pull", "--port", NAME], ["scores", NAME]],
    ids=lambda arguments: arguments[0],
)
def test_a_name_is_spelt_out(capsys, arguments):
    assert status(*arguments)
    said = "".join(capsys.readouterr())
    assert SHOWN in said and said.replace("\n", "").isprintable()


@pytest.mark.parametrize("command", ["doctor", "export"])
@pytest.mark.parametrize("encoding, shown", [("ascii", r"\xe9\u7530"), ("cp1252", "\xe9\\u7530")])
def test_a_path_that_the_terminal_cannot_encode(monkeypatch, command, encoding, shown):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    status(command, "\xe9\u7530")
    sys.stdout.seek(0)
    assert shown in sys.stdout.read()


@pytest.mark.parametrize(
    "stream, command, expected",
    [("stdout", "scores", 0), ("stdout", "export", 0), ("stdin", "trace", 0)]
    + [("stdin", "import", 1)],
)
def test_a_closed_stream_acts_as_an_empty_one(monkeypatch, stream, command, expected):
    monkeypatch.setattr(sys, stream, None)
    assert status(command) == expected
    assert getattr(sys, stream) is None


def test_an_error_stays_off_standard_output_if_standard_error_is_closed(capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        assert status("review") == 1
    assert not capsys.readouterr().out


def test_an_export_is_utf_8_on_any_terminal(monkeypatch, pc):
    pc.run("import", Path(__file__).parents[1] / "fixtures/export-v1.csv", "--as", "me")
    pc.run("export", "out.csv", "--as", "\u7530")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii", newline="\r\n"))
    pc.run("export", "--as", "\u7530")
    assert sys.stdout.buffer.getvalue() == Path("out.csv").read_bytes()[3:]


def test_a_progress_bar_is_drawn_as_ever(capsys):
    def draw():
        for _ in tqdm(range(3), leave=False, mininterval=0, bar_format="{bar} {n}"):
            pass
        return capsys.readouterr().err

    with terminal.plain_text():
        guarded = draw()
    assert guarded == draw() and guarded.count("\r") > 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows makes up a home for any name")
def test_an_unknown_users_home(capsys, monkeypatch):
    assert status("doctor", "~no-such-user/d") == 2
    monkeypatch.setenv("ROLLCALL_DATA_DIR", "~no-such-user/d")
    assert status("scores") == 2
    assert capsys.readouterr().err.count("no home folder is known for ~no-such-user.") == 2


def test_a_tilde_that_the_shell_left_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("ROLLCALL_DATA_DIR", "~/data")
    assert status("import", link(parse("S1P042517-ABCDEFGHIJKLM")), "--as", "me") == 0
    for command, file in (("export", "games.csv"), ("report", "games.html")):
        assert status(command, f"~/{file}") == 0 and (tmp_path / file).exists()
    assert status("import", "~/games.csv") == 0
