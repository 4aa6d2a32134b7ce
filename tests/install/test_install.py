"""Installing, installing again, and being cut off."""

import errno
import os
import shutil
import tomllib
from pathlib import Path

import pytest

from rollcall.store import FILE_SIZE, Store
from rollcall.store.upkeep.blank import blank_image
from rollcall_firmware.boards.pico.starting.wiring import Wiring
from rollcall_host.builds import build_names, pin_map_path, wiring_of
from rollcall_host.device import copying, planning, settings
from rollcall_host.device.payload import payload
from rollcall_host.device.survey import release_files, survey
from tests.install.drives import a_module, as_an_earlier_release, contents, edit, make_drive


def wiring_on(drive):
    return Wiring((drive / "settings.toml").read_bytes())


@pytest.mark.parametrize("build", build_names())
def test_an_empty_folder_gets_everything(rollcall, tmp_path, build):
    assert "checked every file" in rollcall("install", tmp_path, "--board", build)
    files = contents(tmp_path)
    assert files.pop("rollcall.dat") == blank_image()
    assert tomllib.loads(files.pop("settings.toml").decode())["ROLLCALL_BOARD"] == build
    assert files == release_files()
    assert wiring_on(tmp_path).pins == wiring_of(build).pins
    assert {"boot.py", "code.py", "safemode.py", a_module()} <= set(files)
    assert not [name for name in files if "interfaces" in name]


@pytest.mark.parametrize("kind", ["vfat", "msdos", "FAT"], ids=["Linux", "macOS", "Windows"])
def test_the_drive_is_found_and_its_board_is_named(rollcall, mounts, tmp_path, kind):
    pico = make_drive(tmp_path / "RENAMED", id="raspberry_pi_pico2", name="Raspberry Pi Pico 2")
    (tmp_path / "STICK").mkdir()
    mounts += [(tmp_path / "STICK", kind), (make_drive(tmp_path / "backup"), "ext4"), (pico, kind)]
    said = rollcall("install", "--board", "PICO-OLED")
    assert f"Raspberry Pi Pico 2 with CircuitPython 10.0.0 at {pico}" in said and "Eject" in said
    assert (pico / "code.py").exists() and not (tmp_path / "backup" / "code.py").exists()


@pytest.mark.parametrize("name", ["code.py", "boot.py", "safemode.py", "code.txt"])
def test_someone_elses_file_is_kept(rollcall, drive, name):
    (drive / name).write_text("print('mine')")
    (drive / f"{name}.bak").write_text("older")
    assert f"as {Path(name).name}.bak1" in rollcall("install", drive, "--board", "pico-tft")
    files = contents(drive)
    assert (files[f"{name}.bak"], files[f"{name}.bak1"]) == (b"older", b"print('mine')")
    assert files.get(name) == payload().get(name)


def test_our_code_py_is_kept_once_it_has_been_edited(rollcall, installed):
    edited = (installed / "code.py").read_bytes() + b"print('mine')\n"
    (installed / "code.py").write_bytes(edited)
    rollcall("install", installed)
    assert (installed / "code.py.bak").read_bytes() == edited


def test_an_install_that_changes_only_a_setting_is_not_called_up_to_date(rollcall, installed):
    said = rollcall("install", installed, "--site", "https://example.org/dice/")
    assert "Installed" in said and "up to date" not in said
    assert "up to date" in rollcall("install", installed)


def test_a_second_install_writes_nothing(rollcall, installed):
    def times():
        return {path: path.stat().st_mtime_ns for path in installed.rglob("*")}

    before = times()
    assert "up to date" in rollcall("install", installed)
    assert times() == before


def test_an_update_keeps_the_log_the_saves_and_the_settings(rollcall, installed):
    with (installed / "rollcall.dat").open("r+b") as file:
        store = Store(bytearray(b"\xff" * 4096), file, os.urandom)
        store.commit({"practice": "half played", "volume": "2"}, (9000, 250, "a game"))
        store.tidy(force=True)
    edit(installed / "settings.toml", 'ROLLCALL_ROLL = "GP7"\n', "# I have no Roll button.\n")
    edit(installed / "settings.toml", '"GP8"', "gp7")
    (installed / "notes.txt").write_text("mine")
    before = contents(installed)
    as_an_earlier_release(
        installed, {a_module(): b"old", "lib/rollcall_firmware/retired.py": b"old"}
    )

    rollcall("install", installed, "--board", "pico-tft")

    assert contents(installed) == before
    with (installed / "rollcall.dat").open("r+b") as file:
        store = Store(bytearray(b"\xff" * 4096), file, os.urandom)
        assert (store.get("practice"), store.last, store.problem) == ("half played", 1, "")


def test_other_settings_outlast_a_change_of_build(rollcall, drive):
    theirs = '# Café\nCIRCUITPY_WIFI_SSID = "Zoë"\n[table]\nkey = 1\n'
    (drive / "settings.toml").write_bytes(theirs.replace("\n", "\r\n").encode("utf-16"))
    assert "Your settings stay below" in rollcall("install", drive, "--board", "pico-tft")
    assert "Zoë" in (drive / "settings.toml.bak").read_text(encoding="utf-16")
    first = (drive / "settings.toml").read_bytes()
    assert "settings.toml.bak1" in rollcall("install", drive, "--board", "pico-oled")
    text = (drive / "settings.toml").read_text(encoding="utf-8")
    assert text.endswith(theirs) and "ST7789" not in text
    assert tomllib.loads(text)["ROLLCALL_DISPLAY"] == "ssd1306"
    assert (drive / "settings.toml.bak1").read_bytes() == first


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_makers_own_pin_map(rollcall, installed, tmp_path, encoding):
    lines = ["rollcall_display=SSD1306", "Rollcall_SDA = “gp20”", "ROLLCALL_SCL = 21  # café"]
    lines += [f"rollcall_hold_{number} = 'GP{9 + number}'" for number in range(1, 6)]
    (tmp_path / "mine.txt").write_bytes("\r\n".join(lines).encode(encoding))
    assert "for custom" in rollcall("install", installed, "--board", tmp_path / "mine.txt")
    holds = {f"HOLD_{number}": 9 + number for number in range(1, 6)}
    assert wiring_on(installed).pins == {"SDA": 20, "SCL": 21} | holds
    assert "up to date" in rollcall("install", installed)


def test_a_copy_of_a_builds_pin_map_replaces_the_drives(rollcall, installed, tmp_path):
    mine = Path(shutil.copy(pin_map_path("pico-tft"), tmp_path))
    edit(mine, '"GP14"', '"GP15"')
    rollcall("install", installed, "--board", mine)
    assert wiring_on(installed).pins["SOUND_PIN"] == 15


def test_a_short_log_is_padded(rollcall, installed):
    (installed / "rollcall.dat").write_bytes(b"games" * 1000)
    rollcall("install", installed)
    assert (installed / "rollcall.dat").read_bytes() == (b"games" * 1000).ljust(FILE_SIZE, b"\xff")


def test_an_empty_log_becomes_a_blank_one(rollcall, installed):
    (installed / "rollcall.dat").write_bytes(b"")
    rollcall("install", installed)
    assert (installed / "rollcall.dat").read_bytes() == blank_image()


def test_what_macos_adds_is_removed_as_it_comes(rollcall, drive, monkeypatch):
    (drive / "code.py").write_text("print('mine')")
    real_open, real_mkdir, real_replace = Path.open, Path.mkdir, Path.replace

    def add_companion(path):
        assert not list(drive.rglob("._*"))
        real_open(path.with_name("._" + path.name), "wb").close()

    def open_on_a_mac(path, mode="r", **options):
        if mode == "wb" and drive in path.parents:
            add_companion(path)
        return real_open(path, mode, **options)

    monkeypatch.setattr(Path, "open", open_on_a_mac)
    monkeypatch.setattr(Path, "mkdir", lambda path: (real_mkdir(path), add_companion(path)))
    monkeypatch.setattr(Path, "replace", lambda old, to: (real_replace(old, to), add_companion(to)))
    rollcall("install", drive, "--board", "pico-tft")
    assert not list(drive.rglob("._*"))


def test_a_file_that_reads_back_wrong_is_named(rollcall, drive, monkeypatch):
    size = len(payload()[a_module()])

    def spoil(descriptor):
        if os.fstat(descriptor).st_size == size:
            os.ftruncate(descriptor, 10)

    monkeypatch.setattr(os, "fsync", spoil)
    assert "does not read back" in rollcall("install", drive, "--board", "pico-tft", status=1)
    assert not (drive / "code.py").exists()


@pytest.mark.parametrize("stop", [KeyboardInterrupt(), OSError(errno.EIO, "Input/output error")])
@pytest.mark.parametrize("file", [0, 1, 2, 20, -6, -3, -2, -1])
def test_a_first_install_can_be_cut_off_in_any_file(rollcall, tmp_path, monkeypatch, file, stop):
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    whole.mkdir(), cut.mkdir()
    rollcall("install", whole, "--board", "pico-tft")
    left = iter(range(file % len(contents(whole)), -1, -1))

    def tear(descriptor):
        if not next(left):
            os.ftruncate(descriptor, os.fstat(descriptor).st_size // 2)
            raise stop

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", tear)
        status = 1 if isinstance(stop, OSError) else 130
        assert "again to finish" in rollcall("install", cut, "--board", "pico-tft", status=status)
    rollcall("install", cut, "--board", "pico-tft")
    assert contents(cut) == contents(whole)


def test_a_cut_off_update_starts_nothing_and_loses_nothing(rollcall, installed, monkeypatch):
    edit(installed / "settings.toml", '"90"', '"270"')
    (installed / "rollcall.dat").write_bytes(b"g" * FILE_SIZE)
    before = contents(installed)
    as_an_earlier_release(installed, {a_module(): b"old"})

    def unplug(descriptor):
        if os.fstat(descriptor).st_size != FILE_SIZE:  # the PC's copy of the log comes first
            raise OSError(errno.ENODEV, "No such device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", unplug)
        assert "No such device" in rollcall("install", installed, status=1)
    assert not {"boot.py", "code.py"} & set(contents(installed))
    rollcall("install", installed)
    assert contents(installed) == before


def plan_for(drive):
    return planning.plan(drive, settings.prepare(drive, None, pin_map_path("pico-tft")))


def test_everything_fits_a_plain_pico(tmp_path):
    # It allows every file a long name, which is 4 kB too much. A board test has the real drive.
    assert planning.room_needed(plan_for(tmp_path), 512) <= 1_000_000 + 4096


def test_replacing_every_file_needs_almost_no_more_room(installed, monkeypatch):
    def used():
        return sum(-(-p.stat().st_size // 512) * 512 for p in installed.rglob("*") if p.is_file())

    ours = {name: data for name, data in payload().items() if name.startswith("lib/")}
    as_an_earlier_release(installed, {name: data[::-1] for name, data in ours.items()})
    edit(installed / "settings.toml", 'INSTALLED = "2', 'INSTALLED = "1')
    plan, before, peaks = plan_for(installed), used(), []
    needed = planning.room_needed(plan, 512)
    monkeypatch.setattr(os, "fsync", lambda descriptor: peaks.append(used()))
    copying.carry_out(plan, print)
    assert max(peaks) - before <= needed <= 4096
    assert not survey(installed).differing
