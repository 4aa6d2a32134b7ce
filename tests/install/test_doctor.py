"""`rollcall doctor`."""

import pytest

from rollcall_host.device import drive as drives
from rollcall_host.device import handheld
from tests.install.drives import a_module, contents, edit
from tests.player import Player


class Cable:
    """A simulated handheld's data port, as pyserial would give it."""

    def __init__(self, player):
        self._player = player

    def write(self, data):
        self._player.port.to_board += data
        self._player.wait(100)

    def read(self, size):
        data, self._player.port.to_host = self._player.port.to_host, b""
        return data

    def close(self):
        pass


def plug_in(player, monkeypatch):
    monkeypatch.setattr(handheld, "connect", lambda port: handheld.Handheld(Cable(player), "COM4"))


def test_a_healthy_handheld(rollcall, installed, mounts, monkeypatch):
    mounts.append((installed, "vfat"))
    monkeypatch.setattr(drives, "is_writable", lambda folder: False)
    plug_in(Player(), monkeypatch)
    said = rollcall("doctor")
    for words in (
        "Pico with CircuitPython 10.0.0",
        "every file is intact",
        "answers on COM4",
    ):
        assert words in said
    assert "2026-12-25" in said and "note" not in said and said.endswith("Nothing is wrong.\n")


def test_the_free_memory_is_what_the_handheld_answers(rollcall, monkeypatch):
    player = Player()
    monkeypatch.setattr(player.board, "free_memory", lambda: 35_123)
    plug_in(player, monkeypatch)
    assert "Free memory: 35123 bytes" in rollcall("doctor", "--port", "COM4")


def test_a_release_with_no_memory_request_is_not_asked(rollcall, monkeypatch):
    plug_in(Player(), monkeypatch)
    request = handheld.Handheld.request

    def older(link, text):
        assert text != "memory"
        return [line for line in request(link, text) if not line.startswith("help memory")]

    monkeypatch.setattr(handheld.Handheld, "request", older)
    assert "memory" not in rollcall("doctor", "--port", "COM4")


def test_an_unset_clock_and_unpulled_games_are_only_notes(rollcall, monkeypatch):
    player = Player(date=None)
    player.board.store.commit({}, (9000, 250, "a game"))
    plug_in(player, monkeypatch)
    said = rollcall("doctor", "--port", "COM4")
    assert "clock is not set" in said and "not yet pulled: 1" in said


def test_nothing_is_attached(rollcall):
    said = rollcall("doctor", status=1)
    assert "no CIRCUITPY drive found" in said and "no handheld found" in said
    assert "found 2 problems" in said


def test_a_drive_without_the_game(rollcall, drive):
    assert "not installed" in rollcall("doctor", drive, status=1)


@pytest.mark.parametrize("build, key", [("pico-tft", "3"), ("pimoroni-display-2", "B")])
def test_a_drive_that_the_pc_has(rollcall, drive, build, key):
    rollcall("install", drive, "--board", build)
    said = rollcall("doctor", drive)
    assert "The PC has the drive" in said and f"button {key} may be stuck" in said


TRACEBACK = 'UID:1\nTraceback (most recent call last):\n  File "boot.py", line 2\nOSError: 5\n'


@pytest.mark.parametrize(
    "spoil, words",
    [
        (lambda d: (d / "boot.py").unlink(), ": boot.py. Run rollcall install"),
        (lambda d: (d / a_module()).write_text("x"), ".mpy. Run rollcall install"),
        (lambda d: (d / "rollcall.dat").write_text("x"), "rollcall.dat, is missing or cut short"),
        (lambda d: (d / "code.txt").touch(), "code.txt can run in place"),
        (lambda d: (d / "settings.toml").unlink(), "has no pin map"),
        (lambda d: edit(d / "settings.toml", '"GP19"', '"GP11"'), "ROLLCALL_MOSI is GP11"),
        (lambda d: edit(d / "boot_out.txt", "UID:", TRACEBACK), "last start: OSError: 5"),
    ],
)
def test_each_fault_is_named_and_nothing_is_changed(rollcall, installed, spoil, words):
    spoil(installed)
    before = contents(installed)
    said = rollcall("doctor", installed, status=1)
    assert words in said and "found 1 problem." in said
    assert contents(installed) == before


@pytest.mark.parametrize(
    "output, words",
    [
        ('Zurückverfolgung:\n  Datei "boot.py", Zeile 3\nValueError: GP4\n', "ValueError: GP4"),
        (
            'トレースバック:\n  ファイル "boot.py", 行 3\n  ファイル "a.py", 行 1\nOops\n',
            "start: Oops",
        ),
        ("MemoryError: échec\n", "MemoryError"),
        ('Traceback:\n  File "boot.py", line 3\n  File "boa...\n', '"boot.py", line 3'),
    ],
)
def test_a_crash_of_boot_py_in_any_language(rollcall, installed, output, words):
    with (installed / "boot_out.txt").open("a", encoding="utf-8", newline="\r\n") as file:
        file.write("boot.py Ausgabe:\n")
        file.flush()
        rollcall("doctor", installed)
        file.write(output)
    assert words in rollcall("doctor", installed, status=1)
