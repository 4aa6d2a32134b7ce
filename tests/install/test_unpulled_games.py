"""Games that were never pulled are copied to the PC before the drive is changed."""

import os
import random
import stat

import pytest

from rollcall.store import FILE_NAME, Store
from rollcall_host.device import copying
from tests.archive.fakes import practices
from tests.install.drives import contents


def play(drive, games, pulled=0):
    with (drive / FILE_NAME).open("r+b") as file:
        store = Store(bytearray(b"\xff" * 4096), file, random.Random(1).randbytes)
        for game in practices(0, games):
            store.commit({"pulled": str(pulled)}, game)
        store.tidy()
    (drive / "code.py").unlink()  # so that there is something to install


def test_they_outlive_an_update_that_ruins_the_drive(installed, rollcall, data_dir, monkeypatch):
    def ruin(plan, say):
        (installed / FILE_NAME).write_bytes(b"")
        raise OSError(5, "Input/output error")

    play(installed, 50, pulled=20)
    monkeypatch.setattr(copying, "carry_out", ruin)
    said = rollcall("install", installed, status=1)
    (copy,) = data_dir.iterdir()
    assert "30 games never pulled" in said and f'pull --log "{copy}"' in said
    assert "Pulled 50 new games" in rollcall("pull", "--log", copy)
    assert "Pulled 0 new games" in rollcall("pull", "--log", copy)
    assert "Practice: 50 games" in rollcall("scores")


def test_nothing_is_copied_if_all_were_pulled(installed, rollcall, data_dir):
    play(installed, 5, pulled=5)
    assert "pull" not in rollcall("install", installed).replace(str(installed), "")
    assert not data_dir.exists()


def test_a_log_that_cannot_be_read_is_copied_too(installed, rollcall, data_dir):
    play(installed, 5)
    noise = random.Random(0).randbytes((installed / FILE_NAME).stat().st_size)
    (installed / FILE_NAME).write_bytes(noise)
    assert "can't be read" in rollcall("install", installed)
    (copy,) = data_dir.iterdir()
    assert copy.read_bytes() == noise
    assert "holds no games" in rollcall("pull", "--log", copy, status=1)


def test_with_nowhere_for_the_copy_nothing_is_installed(installed, rollcall, data_dir):
    play(installed, 5)
    data_dir.touch()
    before = contents(installed)
    assert "Nothing was installed" in rollcall("install", installed, status=1)
    assert contents(installed) == before


@pytest.mark.parametrize("opens_folders", [True, False], ids=["POSIX", "Windows"])
def test_a_flush_follows_the_last_change(installed, rollcall, monkeypatch, opens_folders):
    def flush(descriptor):
        flushed.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), contents(installed)))

    flushed = []
    opens_folders &= hasattr(os, "O_DIRECTORY")
    if not opens_folders:
        monkeypatch.delattr(os, "O_DIRECTORY", raising=False)
    monkeypatch.setattr(os, "fsync", flush)
    rollcall("install", installed, "--site", "https://example.org/")  # which ends with a rename
    after = [folder for folder, seen in flushed if seen == contents(installed)]
    assert after == [True] * opens_folders + [False]
