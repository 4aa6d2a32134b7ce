"""`rollcall trace`, on tracebacks that the linked firmware has really raised."""

import inspect
import io
import re

import pytest

from rollcall.play.session import Session
from rollcall_firmware.kernel.loop import Loop
from rollcall_firmware.scenes import sheet
from rollcall_host.cli import main
from rollcall_host.linker.firmware import firmware
from tests.linker.circuitpython import Chip
from tests.linker.handheld import Handheld, get, short

STATUS_BAR = "\x1b]0;\N{SNAKE}code.py | 10.2.1\x1b\\"


@pytest.fixture
def traceback(quick):
    """Of a large scene that fails as it opens. As on a board, it quotes no code."""
    handheld = Handheld(chip := Chip("pico-oled")).switch_on()
    get(handheld.app, "play")("daily")
    setattr(get(handheld.app, "session"), short("unsaved"), None)
    handheld.step()
    (text,) = chip.console
    return text


@pytest.fixture
def trace(monkeypatch, capsys):
    def run(pasted):
        data = pasted if isinstance(pasted, bytes) else pasted.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8", newline=""))
        assert main(["trace"]) == 0
        return capsys.readouterr().out

    return run


def _place(function, code):
    """As trace gives the line of a function that has this code."""
    lines, first = inspect.getsourcelines(function)
    number, line = next(it for it in enumerate(lines, first) if code in it[1])
    return f'  File "{inspect.getfile(function)}", line {number}\n    {line.strip()}\n'


def test_each_frame_gets_its_file_line_and_code(traceback, trace):
    out = trace(traceback)
    assert out.startswith(
        "Traceback (most recent call last):\n" + _place(Loop.step, "self._switch()")
    )
    assert _place(Loop._arrive, "self._scene.main(") in out
    assert f'File "{inspect.getfile(sheet.main)}"' in out
    assert out.endswith(
        _place(Session.saved, "self.unsaved.get") + traceback.splitlines()[-1] + "\n"
    )


def test_the_linkers_own_lines_cast_no_doubt_on_the_checkout(trace):
    lines = firmware().files["sheet"].source.splitlines()
    number = len(lines)  # a scene ends by raising itself
    out = trace(f'  File "sheet.mpy", line {number}, in <module>')
    assert "linker" in out and "no such line" not in out


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: STATUS_BAR + text + STATUS_BAR,
        lambda text: text.replace('", line', f'",{STATUS_BAR} line'),
        lambda text: re.sub(r"(\d+|\w+\.mpy)", "\x1b[1;35m\\1\x1b[0m", text),
        lambda text: text.replace("\n", "\x1b[K\r\n"),
    ],
    ids=["crlf", "status-bar", "status-bar-within", "colours", "erasing"],
)
def test_what_a_terminal_adds_makes_no_difference(mangle, traceback, trace):
    assert trace(mangle(traceback)).rstrip() == trace(traceback).rstrip()


def test_other_text_is_passed_on(traceback, trace):
    before, after = "It stopped.\ncode.py output:\n", '  File "code.py", line 5, in <module>\n'
    assert trace(before + traceback + after) == before + trace(traceback) + after


def test_a_quoted_traceback_and_one_that_lost_its_line_ends(traceback, trace):
    places = re.findall(r'File "[^"]*", line \d+', trace(traceback))
    for pasted in (traceback.replace("\n", "\n> "), traceback.replace("\n", " ")):
        out = trace(pasted)
        assert re.findall(r'File "[^"]*", line \d+', out) == places
        assert "AttributeError" in out


def test_noise_from_the_serial_line_is_no_obstacle(traceback, trace):
    assert trace(b"\xff\xfe\n" + traceback.encode()).endswith(trace(traceback))


@pytest.mark.parametrize("file", ["/home/ann/rollcall/play/sheet.py", "adafruit_st7789.mpy"])
def test_a_file_that_is_not_linked_is_left_alone(file, trace):
    line = f'  File "{file}", line 40, in roll\n'
    assert trace(line) == line


def test_a_line_or_a_file_that_it_does_not_know(trace):
    for place in ('"kernel.mpy", line 99999', '"s999.mpy", line 3'):
        assert "is this the checkout that was installed?" in trace(f"  File {place}, in a")
