"""Updating a Pico's drive that a past release filled, with that release's own installer."""

import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from rollcall.store import Store
from rollcall_host.device import manifest, planning
from rollcall_host.device.survey import OUR_FOLDERS, release_files
from tests.install.drives import contents, edit, make_drive, put
from tests.install.releases import SOURCES, unpacked

RELEASES = ("ec50319", "506c500")  # the first left no manifest
PICO_BYTES, CLUSTER = 1_025_024, 512
OURS = tuple(folder + "/" for folder in OUR_FOLDERS)


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    folder = unpacked(request.param, tmp_path_factory.mktemp("release"))
    drive = folder / "CIRCUITPY"
    drive.mkdir()  # with no boot_out.txt yet, so that the installer looks for no port
    subprocess.run(
        [sys.executable, "-m", "rollcall_host", "install", drive, "--board", "pico-tft"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(str(folder / name) for name in SOURCES)},
        cwd=folder,
        check=True,
    )
    shutil.copy(make_drive(folder / "new", "10.2.1") / "boot_out.txt", drive)
    return drive


@pytest.fixture
def old(release, tmp_path, monkeypatch):
    drive = shutil.copytree(release, tmp_path / "CIRCUITPY")
    monkeypatch.setattr(planning, "_cluster", lambda _: CLUSTER)
    monkeypatch.setattr(
        shutil, "disk_usage", lambda _: SimpleNamespace(free=PICO_BYTES - used(drive))
    )
    return drive


def used(drive):
    """As on FAT, where a name takes 32 bytes of its folder, and 32 more for each 13 letters."""

    def size(path):
        if path.is_file():
            return path.stat().st_size
        return 64 + sum(32 * (1 + -(-len(name) // 13)) for name in os.listdir(path))

    return sum(-(-size(path) // CLUSTER) * CLUSTER for path in drive.rglob("*"))


def check_updated(drive, before, data_dir):
    """This release is all that is in our folders, and whatever may be the owner's is somewhere."""
    after = contents(drive)
    others = {name: data for name, data in before.items() if not name.startswith(OURS)}
    assert after == others | release_files() | {"settings.toml": after["settings.toml"]}
    assert all(any(path.iterdir()) for path in drive.rglob("*") if path.is_dir())
    lines = [line for line in before["settings.toml"].splitlines() if b"INSTALLED" not in line]
    assert set(lines) <= set(after["settings.toml"].splitlines())
    if manifest.FILE_NAME not in before:
        kept = after | contents(data_dir / "from-drive-1")
        assert all(
            kept[name] == data for name, data in before.items() if data and name not in others
        )


def test_it_updates_within_the_room_and_keeps_its_log_and_settings(
    rollcall, old, data_dir, monkeypatch
):
    with (old / "rollcall.dat").open("r+b") as file:
        store = Store(bytearray(b"\xff" * 4096), file, os.urandom)
        store.commit({"volume": "2"}, (9000, 250, "a game"))
        store.tidy(force=True)
    edit(old / "settings.toml", 'ROTATION = "90"', 'ROTATION = "270"')
    before, steps = contents(old), []
    monkeypatch.setattr(os, "fsync", lambda descriptor: steps.append(used(old)))
    said = rollcall("install", old)
    check_updated(old, before, data_dir)
    assert max(steps, default=used(old)) <= PICO_BYTES
    moved = (data_dir / "from-drive-1").exists()
    assert ("Moving to" in said) == moved == (manifest.FILE_NAME not in before)
    assert "1 game never pulled" in said
    assert "every file is intact" in rollcall("doctor", old)


def test_the_owners_edits_and_files_are_kept(rollcall, old, data_dir):
    (module,) = (path.relative_to(old).as_posix() for path in old.glob("lib/rollcall/calendar.*"))
    theirs = {module: (old / module).read_bytes() + b"# mine", "lib/rollcall/notes.txt": b"mine"}
    for name, data in (theirs | {"lib/their_library.py": b"mine"}).items():
        put(old, name, data)
    before = contents(old)
    assert str(data_dir / "from-drive-1") in rollcall("install", old)
    assert theirs.items() <= contents(data_dir / "from-drive-1").items()
    check_updated(old, before, data_dir)


@pytest.mark.parametrize("step, done", [("unlink", 3), ("unlink", 10), ("rmdir", 1)])
def test_the_update_can_be_cut_off_while_it_removes(
    rollcall, old, data_dir, monkeypatch, step, done
):
    for number in range(10):  # so that there is this much to remove, whatever has changed
        put(old, f"lib/rollcall/mine/{number % 2}/{number}.py", b"")
    before, left, real = contents(old), iter(range(done, -1, -1)), getattr(os, step)

    def cut(path):
        if not next(left):
            raise KeyboardInterrupt
        real(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, step, cut)
        rollcall("install", old, status=130)
    assert not (old / "boot.py").exists()
    rollcall("install", old)
    check_updated(old, before, data_dir)
