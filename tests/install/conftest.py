"""Folders that pass for drives. No test here can see this machine's own drives or ports."""

from types import SimpleNamespace

import psutil
import pytest
from adafruit_board_toolkit import circuitpython_serial

from rollcall_host import cli
from tests.install.drives import contents, make_drive


@pytest.fixture(autouse=True)
def mounts(monkeypatch):
    """The mount table: a list of (folder, file system) for a test to fill."""
    table = []
    monkeypatch.setattr(
        psutil,
        "disk_partitions",
        lambda all: [SimpleNamespace(mountpoint=str(path), fstype=kind) for path, kind in table],
    )
    monkeypatch.setattr(circuitpython_serial, "data_comports", list)
    monkeypatch.setattr(circuitpython_serial, "repl_comports", list)
    # Flushing each file to a real disk would take most of these tests' time.
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    return table


@pytest.fixture
def data_dir(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("pc") / "data"
    monkeypatch.setenv("ROLLCALL_DATA_DIR", str(folder))
    return folder


@pytest.fixture
def rollcall(capsys):
    def run(*arguments, status=0):
        code = cli.main([str(argument) for argument in arguments])
        said = "".join(capsys.readouterr())
        assert code == status, said
        return said

    return run


@pytest.fixture
def refused(rollcall, tmp_path):
    def run(*arguments):
        before = contents(tmp_path)
        said = rollcall("install", *arguments, status=1)
        assert contents(tmp_path) == before
        return said

    return run


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "CIRCUITPY")


@pytest.fixture
def installed(drive, rollcall):
    rollcall("install", drive, "--board", "pico-tft")
    return drive
