"""Nothing of the owner's is hidden, changed or removed without a copy and a line that says so."""

import errno
import os
import shutil
from types import SimpleNamespace

import pytest

from rollcall_host.device import manifest
from rollcall_host.device.survey import release_files
from tests.install.drives import FIRMWARE, a_module, as_an_earlier_release, contents, path_of, put


@pytest.mark.parametrize("name", ["main.py", "adafruit_st7789.mpy", "lib/binascii.py"])
def test_a_file_that_is_not_in_the_way_stays_and_is_named(rollcall, installed, name):
    put(installed, name)
    before = contents(installed)
    as_an_earlier_release(installed, {a_module(): b"old"})
    assert name in rollcall("install", installed)
    assert name in rollcall("doctor", installed)
    assert contents(installed) == before


@pytest.mark.parametrize(
    "name, moved",
    [
        ("lib/rollcall_firmware.py", "lib/rollcall_firmware.py"),
        ("rollcall.mpy", "rollcall.mpy"),
        ("rollcall_firmware/app.py", "rollcall_firmware"),
    ],
)
def test_one_that_is_in_the_way_is_reported_and_kept(rollcall, installed, name, moved):
    before = contents(installed)
    put(installed, name)
    assert moved in rollcall("doctor", installed, status=1)
    assert f"Kept the old {moved} as" in rollcall("install", installed)
    assert contents(installed) == before | {name.replace(moved, moved + ".bak"): b"mine"}
    assert ".bak" not in rollcall("doctor", installed)


@pytest.mark.parametrize(
    "pattern",
    [
        "{}.mpy",
        "{}.py",
        "{}.mpy.bak",
        "{}/mine.py",
        f"{FIRMWARE}/__init__.py",
        "lib/rollcall/notes/lib/ideas.txt",
    ],
)
def test_one_in_our_folders_is_reported_and_moved_to_the_pc(rollcall, installed, data_dir, pattern):
    name = pattern.format(a_module().removesuffix(".mpy"))
    before, paths = contents(installed), set(installed.rglob("*"))
    put(installed, name)
    said = rollcall("doctor", installed, status=1)
    assert name in said and "found 1 problem" in said and not data_dir.exists()
    said = rollcall("install", installed)
    assert f"Moving to {data_dir / 'from-drive-1'}, as they may be yours: {name}." in said
    assert contents(data_dir) == {f"from-drive-1/{name}": b"mine"}
    assert contents(installed) == before and set(installed.rglob("*")) == paths


def test_a_copy_on_the_pc_is_never_written_over(rollcall, installed, data_dir):
    for text in (b"first", b"second"):
        put(installed, a_module(), text)
        rollcall("install", installed)
    assert "up to date" in rollcall("install", installed)
    assert contents(data_dir) == {
        f"from-drive-1/{a_module()}": b"first",
        f"from-drive-2/{a_module()}": b"second",
    }


def test_an_edit_that_is_moved_needs_no_room_on_the_drive(
    rollcall, installed, data_dir, monkeypatch
):
    voice = path_of("voice.bin")
    mine = release_files()[voice][::-1]
    put(installed, voice, mine)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=10_000))
    rollcall("install", installed)
    assert contents(data_dir) == {f"from-drive-1/{voice}": mine}


def test_a_data_folder_that_cannot_keep_copies_stops_everything(refused, installed, tmp_path):
    put(installed, a_module())
    put(tmp_path, "a file")
    said = refused(installed, "--data-dir", tmp_path / "a file")
    assert f"can't copy files from the drive to {tmp_path / 'a file'}" in said
    assert "is on the drive" in refused(installed, "--data-dir", installed / FIRMWARE)


def test_a_full_pc_stops_everything(refused, installed, data_dir, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    put(installed, a_module())
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left on device. Nothing was installed" in refused(installed)
    assert not list(data_dir.iterdir())


def test_what_is_no_longer_needed_goes_with_its_folders(rollcall, installed, data_dir):
    paths = set(installed.rglob("*"))
    as_an_earlier_release(installed, {"lib/rollcall/old/er/gone.mpy": b"old"})
    put(installed, "lib/rollcall/old/mac/.DS_Store")
    (installed / a_module().removesuffix(".mpy") / "empty").mkdir(parents=True)
    assert "not as in Roll Call" in rollcall("doctor", installed, status=1)
    rollcall("install", installed)
    assert set(installed.rglob("*")) == paths and not data_dir.exists()


def test_their_libraries_are_neither_touched_nor_hidden(rollcall, drive):
    put(drive, "lib/adafruit_display_text/__init__.mpy")
    put(drive, "lib/adafruit_st7789.mpy")
    rollcall("install", drive, "--board", "pico-tft")
    libraries = {n: data for n, data in contents(drive).items() if n.startswith("lib/adafruit")}
    assert list(libraries.values()) == [b"mine", b"mine"]


def test_what_a_mac_left_in_our_folders_is_no_fault_and_is_removed(rollcall, installed):
    before = contents(installed)
    put(installed, f"{FIRMWARE}/._art")
    put(installed, f"{FIRMWARE}/.DS_Store")
    assert "DS_Store" not in rollcall("doctor", installed)
    rollcall("install", installed)
    assert contents(installed) == before


def test_a_manifest_of_a_later_format_vouches_for_nothing(rollcall, installed, data_dir):
    as_an_earlier_release(installed, {a_module(): b"later"})
    path = installed / manifest.FILE_NAME
    path.write_bytes(path.read_bytes().replace(b"files 1", b"files 2"))
    rollcall("install", installed)
    assert contents(data_dir / "from-drive-1")[a_module()] == b"later"


def test_the_manifest_is_small():
    assert len(release_files()[manifest.FILE_NAME]) <= 1024


def test_with_no_room_for_a_copy_nothing_is_changed(refused, drive, monkeypatch):
    put(drive, "code.py", b"# mine\n" * 40_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=700_000))
    assert "A copy would be kept of code.py" in refused(drive, "--board", "pico-tft")
