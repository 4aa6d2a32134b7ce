"""Nothing of the owner's is hidden, changed or removed without a copy and a line that says so."""

import shutil
from types import SimpleNamespace

import pytest

from rollcall_host.device import manifest
from rollcall_host.device.survey import release_files
from tests.install.drives import as_an_earlier_release, contents, put

FIRMWARE = "lib/rollcall_firmware"
APP = f"{FIRMWARE}/shell/app.mpy"


@pytest.mark.parametrize(
    "name",
    [
        f"{FIRMWARE}/my_rule.py",
        "lib/rollcall/notes/ideas.txt",
        "main.py",
        "adafruit_st7789.mpy",
        "lib/binascii.py",
    ],
)
def test_a_file_that_is_not_in_the_way_stays_and_is_named(rollcall, installed, name):
    put(installed, name)
    before = contents(installed)
    as_an_earlier_release(installed, {APP: b"old"})
    assert name in rollcall("install", installed)
    assert name in rollcall("doctor", installed)
    assert contents(installed) == before


@pytest.mark.parametrize(
    "name, moved",
    [
        (APP, APP),
        (f"{FIRMWARE}/shell/app.py", f"{FIRMWARE}/shell/app.py"),
        (f"{FIRMWARE}/shell/app/mine.py", f"{FIRMWARE}/shell/app"),
        (f"{FIRMWARE}/shell.py", f"{FIRMWARE}/shell.py"),
        (f"{FIRMWARE}/__init__.py", f"{FIRMWARE}/__init__.py"),
        ("lib/rollcall.py", "lib/rollcall.py"),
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


def test_their_libraries_are_neither_touched_nor_hidden(rollcall, drive):
    put(drive, "lib/adafruit_display_text/__init__.mpy")
    put(drive, "lib/adafruit_st7789.mpy")
    rollcall("install", drive, "--board", "pico-tft")
    libraries = {n: data for n, data in contents(drive).items() if n.startswith("lib/adafruit")}
    assert list(libraries.values()) == [b"mine", b"mine"]


def test_what_a_mac_left_in_our_folders_is_no_fault_and_is_removed(rollcall, installed):
    before = contents(installed)
    put(installed, f"{FIRMWARE}/._shell")
    put(installed, f"{FIRMWARE}/shell/.DS_Store")
    assert "shell" not in rollcall("doctor", installed)
    rollcall("install", installed)
    assert contents(installed) == before


def test_a_manifest_of_a_later_format_vouches_for_nothing(rollcall, installed):
    as_an_earlier_release(installed, {APP: b"later"})
    path = installed / manifest.FILE_NAME
    path.write_bytes(path.read_bytes().replace(b"files 1", b"files 2"))
    rollcall("install", installed)
    assert contents(installed)[APP + ".bak"] == b"later"


def test_the_manifest_is_small():
    assert len(release_files()[manifest.FILE_NAME]) <= 1024


def test_with_no_room_for_a_copy_nothing_is_changed(rollcall, installed, monkeypatch):
    voice = f"{FIRMWARE}/sound/voice.bin"
    put(installed, voice, b"my voice" * 40_000)
    before = contents(installed)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=100_000))
    assert f"A copy would be kept of {voice}" in rollcall("install", installed, status=1)
    assert contents(installed) == before
