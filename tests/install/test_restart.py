"""Restarting the board after an installation, through a pretend console."""

import shutil
from types import SimpleNamespace

import pytest
from adafruit_board_toolkit import circuitpython_serial

from rollcall_host.device import restart


class Console:
    """Busy at first. Then Ctrl-C and a key give a prompt, where a reset takes the port away."""

    def __init__(self):
        self.typed, self.opened, self.busy_for, self.resets = [], [], 2, True

    def open(self, name, baud, **options):
        self.opened.append(name)
        return self

    def write(self, data):
        self.typed.append(data)

    def read(self, size):
        if self.resets and self.typed[-1].endswith(b"microcontroller.reset()\r"):
            raise OSError("device disconnected")
        return b"\r\n>>> " if len(self.typed) > self.busy_for else b""

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        pass


@pytest.fixture
def console(drive, mounts, monkeypatch):
    console = Console()
    ports = {"another board": "0123", "no number": None, "ours": "e66038b7"}
    found = [SimpleNamespace(device=name, serial_number=uid) for name, uid in ports.items()]
    mounts.append((drive, "vfat"))
    monkeypatch.setattr(circuitpython_serial, "repl_comports", lambda: found)
    monkeypatch.setattr(restart, "serial", SimpleNamespace(Serial=console.open))
    monkeypatch.setattr(restart, "time", SimpleNamespace(sleep=lambda seconds: None))
    monkeypatch.setattr(restart, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr("os.sync", lambda: None, raising=False)
    return console


def test_only_the_board_that_has_the_drive_is_restarted(rollcall, drive, console):
    said = rollcall("install", "--board", "pico-tft")
    assert "Restarted the board" in said and "battery" not in said
    assert console.opened == ["ours"]


def test_a_copy_of_its_drive_restarts_nothing(rollcall, drive, console, tmp_path):
    rollcall("install", shutil.copytree(drive, tmp_path / "copy"), "--board", "pico-tft")
    assert not console.opened


def test_nothing_is_typed_without_a_prompt(rollcall, console):
    console.busy_for = 1000
    assert "switch off any battery" in rollcall("install", "--board", "pico-tft")
    assert set(console.typed) == {b"\x03\r"}


@pytest.mark.parametrize("why", ["macOS", "a busy port", "no reset"])
def test_otherwise_the_maker_is_told_to_switch_off(rollcall, console, why):
    def busy(*arguments, **options):
        raise OSError("busy")

    if why == "macOS":
        restart.sys.platform = "darwin"
    elif why == "a busy port":
        restart.serial.Serial = busy
    else:
        console.resets = False
    said = rollcall("install", "--board", "pico-tft")
    assert "switch off any battery" in said and "Restarted" not in said
