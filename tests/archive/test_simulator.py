"""A pull from the real firmware, which the simulator serves on a loopback port."""

import io
import os
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager

import pytest
from serial import serial_for_url

from rollcall.store import Store
from rollcall_host.builds import ROOT
from rollcall_host.saves import open_saves, read_saves
from tests.archive.fakes import daily, practices
from tests.archive.household import household_in, seats

LAST_RELEASE = "ec50319"


@pytest.fixture(autouse=True)
def real_ports(usb, monkeypatch):
    monkeypatch.setattr("serial.serial_for_url", serial_for_url)
    monkeypatch.setattr("rollcall_host.device.handheld.time", time)
    monkeypatch.setattr("rollcall.history.pull.link.PATIENCE", 60)


@contextmanager
def simulating(folder):
    """Gives the port."""
    command = [sys.executable, "-m", "rollcall_host", "play", "--headless", "--listen", "0"]
    command += ["--data-dir", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as simulator:
        try:
            yield next(line for line in simulator.stdout if "socket://" in line).split()[-1]
        finally:
            simulator.terminate()


@pytest.fixture
def last_release(tmp_path, pc):
    """Runs its command line on `pc`'s folder."""
    folder, layers = tmp_path / "release", ("shared", "firmware", "host_sim")
    command = ["git", "archive", "--format=zip", LAST_RELEASE, *layers]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    assert not archive.returncode, f"this needs a clone with its history: {archive.stderr}"
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    env = os.environ | {"PYTHONPATH": os.pathsep.join(str(folder / name) for name in layers)}

    def run(*arguments):
        command = [sys.executable, "-m", "rollcall_host", *arguments, "--data-dir", pc.folder]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        assert not done.returncode, done.stderr
        return done.stdout

    return run


def test_pull_from_the_simulator(pc, other_pc):
    games = [*practices(0, 40), daily("2026-03-01")]
    with open_saves(other_pc.folder) as (nvm, file):
        store = Store(nvm, file, os.urandom)
        for game in games:
            store.commit({}, game)
    with simulating(other_pc.folder) as port:
        assert "Pulled 41 new games" in pc.run("pull", "--port", port)
        assert "Set its clock" in pc.out and not pc.err
        assert "Pulled 0 new games" in pc.run("pull", "--port", port)
    assert pc.column("record") == [record for _, _, record in games]
    assert read_saves(other_pc.folder).get("pulled") == "41"


def test_the_last_releases_pull_counts_only_the_owners_games(pc, other_pc, last_release):
    with household_in(other_pc.folder, "Tom", "Ann") as home:
        home.daily("Ann")
        own_daily, own_practice = home.daily("me"), home.practice("me")
        home.practice("me", "yatzy")
        home.party("Ann", "me")
    with simulating(other_pc.folder) as port:
        assert "Pulled 2 new games" in last_release("pull", "--port", port)
        said = last_release("scores")
        assert f"Daily: 1 game, best {own_daily}," in said and "3 set aside" in said
        assert f"Practice: 1 game, best {own_practice}," in said
        assert pc.sql("PRAGMA user_version") == [(1,)]
        last_release("export", "old.csv")

        assert "Added 3 games that an earlier release had set aside" in pc.run("scores")
        owners = [("me", "rollcall")] * 2 + [("Ann", "rollcall"), ("me", "yatzy"), ("", "rollcall")]
        assert pc.sql("SELECT player, rules FROM games ORDER BY number") == owners
        assert seats(pc) == [["Ann", "me"]] and pc.column("standing") == ["counted"] * 5
        assert "Pulled 0 new games" in pc.run("pull", "--port", port) and not pc.err
    pc.archive.unlink()
    pc.run("import", "old.csv", "--as", "me")
    assert pc.sql("SELECT player, rules FROM games ORDER BY number") == owners
    assert seats(pc) == [["Ann", "me"]]


def test_players_are_named_over_the_port(pc, other_pc):
    with household_in(other_pc.folder, "", "Ann") as home:
        home.daily("Ann")
    with simulating(other_pc.folder) as port:
        pc.run("players", "--port", port, "add", "McKay")
        said = pc.run("players", "--port", port, "rename", "ann", "Zo\u00eb Lee")
        assert said.splitlines()[1:] == ["1  Player 1 (me)", "2  Zo\u00eb Lee", "3  McKay"]
        pc.run("pull", "--port", port)
    assert pc.column("player") == ["Zo\u00eb Lee"]
