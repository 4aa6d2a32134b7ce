"""Each refusal names its cause, and leaves the drive as it was."""

import shutil
from types import SimpleNamespace

import pytest

from rollcall_host.builds import build_names, pin_map_path
from rollcall_host.device import drive as drives
from tests.install.drives import edit, make_drive


def test_a_folder_that_is_not_there(refused, tmp_path):
    assert "does not exist" in refused(tmp_path / "nowhere", "--board", "pico-tft")


def test_a_file(refused, drive):
    assert "is not a folder" in refused(drive / "boot_out.txt", "--board", "pico-tft")


@pytest.mark.parametrize("names", [["thesis.doc"], ["code.py"], ["rollcall.dat", "saves.lock"]])
def test_a_folder_that_is_neither_empty_nor_a_drive(refused, tmp_path, names):
    for name in names:
        (tmp_path / name).write_text("mine")
    assert "neither empty nor a CIRCUITPY drive" in refused(tmp_path, "--board", "pico-tft")


def test_the_bootloader(refused, tmp_path):
    (tmp_path / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2")
    assert "First copy CircuitPython" in refused(tmp_path, "--board", "pico-tft")


@pytest.mark.parametrize("version", ["8.2.10", "9.2.9", "11.0.0-alpha.1", "11.0.0", "100.0.0"])
def test_a_circuitpython_that_cannot_load_the_bytecode(rollcall, refused, tmp_path, version):
    drive = make_drive(tmp_path / "other", version, id="raspberry_pi_pico2")
    for said in (refused(drive, "--board", "pico-tft"), rollcall("doctor", drive, status=1)):
        assert f"runs CircuitPython {version}" in said and "Put CircuitPython 10.2.1 on" in said
        assert "https://circuitpython.org/board/raspberry_pi_pico2/" in said


def test_an_installed_board_that_was_given_a_later_circuitpython(rollcall, refused, installed):
    edit(installed / "boot_out.txt", "10.0.0", "11.0.0")
    assert "runs only on 10.x" in refused(installed)
    assert "runs only on 10.x" in rollcall("doctor", installed, status=1)


def test_a_boot_out_with_no_version(refused, drive):
    (drive / "boot_out.txt").write_bytes(b"\xff\xfe\0")
    assert "names no CircuitPython version" in refused(drive, "--board", "pico-tft")


def test_too_little_room(refused, drive, monkeypatch):
    (drive / "code.py").write_text("print('mine')")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=400_000))
    said = refused(drive, "--board", "pico-tft")
    assert "too little room" in said and "400 kB is free" in said


def test_a_read_only_folder(refused, tmp_path, monkeypatch):
    monkeypatch.setattr(drives, "is_writable", lambda folder: False)
    assert "read-only" in refused(tmp_path, "--board", "pico-tft")


def test_a_folder_in_the_place_of_a_file(refused, drive):
    (drive / "code.py").mkdir()
    assert "code.py is a folder" in refused(drive, "--board", "pico-tft")


def test_no_build_or_an_unknown_one(refused, drive):
    assert "say which build this is" in refused(drive)
    builds = ", ".join(build_names())
    assert f"neither a build ({builds}) nor" in refused(drive, "--board", "pico-lcd")


def test_a_wrong_pin_map(refused, drive, tmp_path):
    mine = tmp_path / "mine.toml"
    shutil.copy(pin_map_path("pico-tft"), mine)
    edit(mine, 'HOLD_2 = "GP3"', 'HOLD_2 = "GP2"')
    edit(mine, "ROLLCALL_SCORE", "ROLLCALL_SCOER")
    said = refused(drive, "--board", mine)
    assert "ROLLCALL_HOLD_2 is GP2, and so is ROLLCALL_HOLD_1" in said
    assert "ROLLCALL_SCOER is not a setting" in said


@pytest.mark.parametrize(
    "data, cause", [(b"", "not a pin map"), (b"\x89PNG\0", "not a pin map"), (b"#" * 9000, "9,000")]
)
def test_a_file_that_is_no_pin_map(refused, drive, tmp_path, data, cause):
    (tmp_path / "mine.toml").write_bytes(data)
    assert cause in refused(drive, "--board", tmp_path / "mine.toml")


def test_a_wrong_setting_on_the_drive(refused, installed):
    edit(installed / "settings.toml", '"GP18"', '"GP99"')
    assert 'ROLLCALL_SCK is "gp99"' in refused(installed, "--board", "pico-tft")


def test_no_drive_is_attached(refused):
    assert "no CIRCUITPY drive found" in refused("--board", "pico-tft")


def test_two_drives_are_attached(refused, mounts, tmp_path):
    mounts += [(make_drive(tmp_path / name), "vfat") for name in ("CIRCUITPY", "CIRCUITPY1")]
    said = refused("--board", "pico-tft")
    assert str(tmp_path / "CIRCUITPY1") in said and "Name one" in said
