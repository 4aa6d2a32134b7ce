import datetime
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
import serial

from rollcall_host.cli import main
from rollcall_host.device import handheld
from tests.archive.fakes import Clock, FakeHandheld


@pytest.fixture(autouse=True)
def usb(monkeypatch, tmp_path):
    """The only ports that there are: name -> a fake, or the error that opening it raises."""
    usb = SimpleNamespace(ports={}, data=[], consoles=[], opened=[])

    def open_port(name, **settings):
        usb.opened.append((name, settings))
        port = usb.ports.get(name) or serial.SerialException(2, "No such file or directory")
        if isinstance(port, Exception):
            raise port
        return port

    def listing(names):
        return lambda: [SimpleNamespace(device=name) for name in names]

    monkeypatch.setattr(serial, "serial_for_url", open_port)
    monkeypatch.setattr(handheld.circuitpython_serial, "data_comports", listing(usb.data))
    monkeypatch.setattr(handheld.circuitpython_serial, "repl_comports", listing(usb.consoles))
    monkeypatch.setattr(handheld, "time", Clock())
    monkeypatch.setenv("ROLLCALL_DATA_DIR", str(tmp_path / "unused"))
    monkeypatch.chdir(tmp_path)
    return usb


class PC:
    """One user's data folder, and the command line."""

    def __init__(self, folder, usb, capsys):
        self.folder, self._usb, self._capsys = folder, usb, capsys
        self.archive = folder / "archive.sqlite"

    def run(self, *arguments, status=0):
        code = main([*map(str, arguments), "--data-dir", str(self.folder)])
        self.out, self.err = self._capsys.readouterr()
        assert code == status, self.err
        return self.out + self.err

    def pull(self, device, status=0):
        self._usb.ports["port"] = FakeHandheld(device) if isinstance(device, list) else device
        return self.run("pull", "--port", "port", status=status)

    def sql(self, query):
        with closing(sqlite3.connect(self.archive)) as db, db:
            return db.execute(query).fetchall()

    def column(self, name):
        return [value for (value,) in self.sql(f"SELECT {name} FROM games ORDER BY number")]


@pytest.fixture
def pc(tmp_path, usb, capsys):
    return PC(tmp_path / "mine", usb, capsys)


@pytest.fixture
def other_pc(tmp_path, usb, capsys):
    return PC(tmp_path / "other", usb, capsys)


@pytest.fixture
def no_coach(monkeypatch, tmp_path):
    monkeypatch.setattr("rollcall_host.coaching.TABLE_PATH", tmp_path / "missing.bin")


@pytest.fixture
def set_today(monkeypatch):
    """Set the PC's clock, which date.today() reads through time.time(), to noon on a date."""

    def set_today(date):
        noon = datetime.datetime.fromisoformat(f"{date} 12:00").timestamp()
        monkeypatch.setattr(time, "time", lambda: noon)

    return set_today
