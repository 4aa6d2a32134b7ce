"""Updating a drive that release 0.1.0 installed, with that release's own installer."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from types import SimpleNamespace

import pytest

from rollcall.store import Store
from rollcall_host.builds import ROOT
from rollcall_host.device.survey import release_files
from tests.install.drives import contents, edit, make_drive, put

COMMIT = "ec50319"
PICO_BYTES, CLUSTER = 1_025_024, 512
TEXT = "lib/adafruit_display_text"
OWNERS = {
    f"{TEXT}/__init__.mpy": b"C\x06 theirs",
    f"{TEXT}/label.mpy": b"C\x06 label",
    "lib/adafruit_st7789.py": b"# their driver",
}


@pytest.fixture(scope="module")
def first_install(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    command = ["git", "archive", "--format=zip", COMMIT]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    assert not archive.returncode, f"this needs a clone with its history: {archive.stderr}"
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    drive = make_drive(folder / "CIRCUITPY", "10.2.1")
    for name, data in OWNERS.items():
        put(drive, name, data)
    paths = [str(folder / name) for name in ("shared", "firmware", "host_sim")]
    subprocess.run(
        [sys.executable, "-m", "rollcall_host", "install", drive, "--board", "pico-tft"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
        cwd=folder,
        check=True,
    )
    assert (drive / "lib/rollcall_firmware/app.py").exists()
    return drive


@pytest.fixture
def old(first_install, tmp_path):
    return shutil.copytree(first_install, tmp_path / "CIRCUITPY")


def used(drive):
    """As on FAT, where a name takes 32 bytes of its folder, and 32 more for each 13 letters."""

    def size(path):
        if path.is_file():
            return path.stat().st_size
        return 64 + sum(32 * (1 + -(-len(name) // 13)) for name in os.listdir(path))

    return sum(-(-size(path) // CLUSTER) * CLUSTER for path in drive.rglob("*"))


def test_nothing_of_it_is_left_and_the_owners_libraries_work_again(rollcall, old):
    assert "not as in Roll Call" in rollcall("doctor", old, status=1)
    said = rollcall("install", old)
    files = contents(old)
    for name in ("boot_out.txt", "settings.toml", "rollcall.dat"):
        del files[name]
    assert files == release_files() | OWNERS
    assert all(any(path.iterdir()) for path in old.rglob("*") if path.is_dir())
    assert "Put your lib/adafruit_st7789.py back" in said and "Kept" not in said
    assert "every file is intact" in rollcall("doctor", old)


def test_the_log_and_the_settings_are_kept(rollcall, old):
    with (old / "rollcall.dat").open("r+b") as file:
        store = Store(bytearray(b"\xff" * 4096), file, os.urandom)
        store.commit({"volume": "2"}, (9000, 250, "a game"))
        store.tidy(force=True)
    edit(old / "settings.toml", 'ROTATION = "90"', 'ROTATION = "270"')
    before = contents(old)
    rollcall("install", old)
    assert (old / "rollcall.dat").read_bytes() == before["rollcall.dat"]
    lines = [line for line in before["settings.toml"].splitlines() if b"INSTALLED" not in line]
    assert set(lines) <= set((old / "settings.toml").read_bytes().splitlines())


def test_it_fits_a_pico_at_every_step(rollcall, old, monkeypatch):
    steps = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: steps.append(used(old)))
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_frsize=CLUSTER), raising=False)
    free = PICO_BYTES - used(old)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    rollcall("install", old)
    assert len(steps) > 100 and max(steps) <= PICO_BYTES


def test_edits_to_it_are_kept(rollcall, old):
    hiding, harmless = "lib/rollcall/calendar.py", "lib/rollcall_firmware/power.py"
    for name in (hiding, harmless, f"{TEXT}/__init__.py"):
        put(old, name, (old / name).read_bytes() + b"# mine")
    before = contents(old)
    said = rollcall("install", old)
    after = contents(old)
    for name in (hiding, f"{TEXT}/__init__.py"):
        assert name in said and name not in after and after[name + ".bak"] == before[name]
    assert harmless in said and after[harmless] == before[harmless]


@pytest.mark.parametrize("removed", [1, 5, 100])
def test_the_update_can_be_cut_off_while_it_removes(rollcall, old, monkeypatch, removed):
    left, unlink = iter(range(removed, -1, -1)), os.unlink

    def cut(path):
        if os.fspath(path).endswith(".py") and not next(left):
            raise KeyboardInterrupt
        unlink(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", cut)
        rollcall("install", old, status=130)
    assert not (old / "boot.py").exists()
    rollcall("install", old)
    extra = set(contents(old)) - {*release_files(), *OWNERS}
    assert extra == {"boot_out.txt", "settings.toml", "rollcall.dat"}
