"""What `rollcall install` promises of the code that it writes, on real CircuitPython."""

import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from rollcall_host.builds import ROOT, pin_map_path
from rollcall_host.cli import main
from rollcall_host.device import planning, restart
from rollcall_host.linker.tracebacks import traced
from tests.board.harness import CONSOLE, Pico, flash_with, free_bytes
from tests.board.names import short, translated
from tests.board.test_build import narration, tap
from tests.board.twins import (
    ask,
    come_to_rest,
    evaluate,
    installed,
    memory,
    probed,
    switch_on,
    with_file,
)
from tests.install.drives import edit

pytestmark = pytest.mark.board

TFT, OLED = "pico-tft", "pico-oled"
PICO_FREE_BYTES = 1_025_024


def test_everything_fits_the_real_drive():
    assert PICO_FREE_BYTES - free_bytes(installed(TFT)) <= 1_000_000


def test_a_traceback_leads_to_the_file_and_the_line_of_the_checkout():
    with switch_on(probed(installed(OLED)), OLED) as pico:
        pico.write(CONSOLE, translated("app.play('chess')").encode() + b"\r")
        pico.run_until("KeyError")
        told = "\n".join(map(traced, pico.console.splitlines()))
    name, line = re.findall(r'File "(.+)", line (\d+)', told)[-1]
    assert "PLAYED_IN[mode]" in (ROOT / name).read_text().splitlines()[int(line) - 1]


def test_memory_gives_the_free_heap_its_largest_block_and_the_shortages():
    with switch_on(probed(installed(OLED)), OLED) as pico:
        tap(pico, 5, 2)
        game, before = ask(pico, "game"), memory(pico)
        assert before.free == pytest.approx(evaluate(pico, "free()"), abs=2000)
        assert before.short == 0 and 8000 <= before.largest <= before.free
        assert evaluate(pico, f"len(bytearray({before.largest - 2000}))")
        greedy = f"setattr(app.screen, {short('tick')!r}, lambda now: bytearray({before.free}))"
        pico.write(CONSOLE, translated(greedy).encode() + b"\r")
        pico.run_until("MemoryError")
        come_to_rest(pico)
        assert memory(pico).short == 1
        assert ask(pico, "game") == game and "left" in narration(pico)


def install_with_room(free, drive, build, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free))
    monkeypatch.setattr(planning, "_cluster", lambda drive: 512)
    assert main(["install", str(drive), "--board", str(build)]) == 0


def check_it_plays(drive, build):
    with switch_on(flash_with(drive), build) as pico:
        ask(pico, "press 5")
        ask(pico, "press roll")
        assert "rolls_left=1" in ask(pico, "game")[0]
        assert "Traceback" not in pico.console


def with_a_piezo(build, folder):
    mine = Path(shutil.copy(pin_map_path(build), folder))
    edit(mine, 'SOUND = "speaker"', 'SOUND = "piezo"')
    return mine


@pytest.fixture
def trimmed(tmp_path, monkeypatch):
    """Installs a build with a piezo, on a drive with no room for the voice."""

    def install(build):
        drive = tmp_path / "drive"
        drive.mkdir()
        install_with_room(800_000, drive, with_a_piezo(build, tmp_path), monkeypatch)
        assert not list(drive.rglob("voice.bin"))
        return drive

    return install


@pytest.mark.parametrize("build", [TFT, OLED])
def test_a_build_plays_without_what_it_cannot_use(trimmed, build):
    check_it_plays(trimmed(build), build)


def test_a_display_whose_driver_was_left_out_says_to_install_again(trimmed):
    drive = trimmed(OLED)
    shutil.copy(pin_map_path(TFT), drive / "settings.toml")
    with Pico(flash_with(drive)) as pico:
        assert "adafruit_st7789" in pico.run_until("Run rollcall install again.")


def test_a_speaker_whose_voice_was_left_out_says_to_install_again(trimmed):
    drive = trimmed(TFT)
    shutil.copy(pin_map_path(TFT), drive / "settings.toml")
    with switch_on(flash_with(drive), TFT) as pico:
        assert "needs the voice, which is missing. Run rollcall install" in narration(pico)


def test_what_install_types_on_the_console_restarts_the_board(monkeypatch):
    with switch_on(with_file(installed(OLED), "boot.py", b""), OLED) as pico:
        port = SimpleNamespace(
            write=lambda data: pico.write(CONSOLE, data), read=lambda _: pico.read(CONSOLE)
        )
        monkeypatch.setattr(restart, "time", SimpleNamespace(sleep=lambda s: pico.run(1000 * s)))
        assert restart._reach_prompt(port)
        restart._reset(port)
        assert pico.resets == 1
