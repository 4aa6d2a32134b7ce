"""A pull from the real firmware, which the simulator serves on a loopback port."""

import os
import subprocess
import sys
import time

from serial import serial_for_url

from rollcall.store import Store
from rollcall_host.saves import open_saves, read_saves
from tests.archive.fakes import daily, practices


def test_pull_from_the_simulator(pc, other_pc, monkeypatch):
    monkeypatch.setattr("serial.serial_for_url", serial_for_url)
    monkeypatch.setattr("rollcall_host.device.handheld.time", time)
    monkeypatch.setattr("rollcall_host.device.handheld._PATIENCE", 60)
    games = [*practices(0, 40), daily("2026-03-01")]
    with open_saves(other_pc.folder) as (nvm, file):
        store = Store(nvm, file, os.urandom)
        for game in games:
            store.commit({}, game)
    command = [sys.executable, "-m", "rollcall_host", "play", "--headless", "--listen", "0"]
    command += ["--data-dir", str(other_pc.folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as simulator:
        try:
            port = next(line for line in simulator.stdout if "socket://" in line).split()[-1]
            assert "Pulled 41 new games" in pc.run("pull", "--port", port)
            assert "Set its clock" in pc.out and not pc.err
            assert "Pulled 0 new games" in pc.run("pull", "--port", port)
        finally:
            simulator.terminate()
    assert pc.column("record") == [record for _, _, record in games]
    assert read_saves(other_pc.folder).get("pulled") == "41"
