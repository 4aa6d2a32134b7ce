"""A command that is killed at any moment leaves nothing that blocks the next.

A kill leaves the files as they are at that moment. So a command is watched as it runs, and the
next one is tried on every state that its files went through.
"""

import io
import shutil
import sqlite3
import sys
from pathlib import Path

import pytest

from rollcall.sheet.lines import LINES
from tests.archive.fakes import FakeHandheld, practices

FIXTURES = Path(__file__).parents[1] / "fixtures"
CALLS = {"open", "write", "flush", "fsync", "replace", "unlink", "mkdir", "close", "__exit__"}
CALLS |= {"connect", "execute", "executemany", "truncate", "sendfile"}


def contents(folder):
    return {path: path.read_bytes() if path.is_file() else None for path in folder.rglob("*")}


def states_of(folder, run):
    states = [contents(folder)]

    def watch(frame, event, called):
        may_write = event == "c_return" and called.__name__ in CALLS
        if may_write and (state := contents(folder)) != states[-1]:
            states.append(state)

    sys.setprofile(watch)
    try:
        run()
    finally:
        sys.setprofile(None)
    return states


def restore(folder, state):
    for path in folder.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    for path, data in sorted(state.items()):
        path.mkdir() if data is None else path.write_bytes(data)


def play(pc, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"score {it}\n" for it in LINES)))
    pc.run("play", "--text", "--mode", "practice")


def old_archive(pc, monkeypatch):
    pc.folder.mkdir()
    shutil.copy(FIXTURES / "archive-v1.sqlite", pc.archive)


def damaged_saves(pc, monkeypatch):
    play(pc, monkeypatch)
    (pc.folder / "journal.dat").write_bytes(b"noise" * 1000)


def backup_with_more(pc, monkeypatch):
    pc.pull(practices(0, 1))
    shutil.copy(FIXTURES / "export-v1.csv", "backup.csv")


def command(*words):
    return lambda pc, monkeypatch: pc.run(*words)


def pull(pc, monkeypatch):
    pc.pull(FakeHandheld(practices(0, 3)))


# What was there before, the command, and the fewest games in the archive once it has run again.
CASES = {
    "first scores": (None, command("scores"), 0),
    "first game": (None, play, 1),
    "first import": (None, command("import", FIXTURES / "export-v1.csv"), 7),
    "first pull": (None, pull, 3),
    "first player": (None, command("players", "rename", "1", "Ann"), 0),
    "upgrade": (old_archive, command("scores"), 7),
    "report": (pull, command("report", "--reviews", "1"), 3),
    "export": (backup_with_more, command("export", "backup.csv"), 1),
    "repair": (damaged_saves, command("repair"), 1),
}


@pytest.mark.parametrize("case", CASES)
def test_the_command_can_be_run_again(pc, monkeypatch, tmp_path, case):
    prepare, run, games = CASES[case]
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    if prepare:
        prepare(pc, monkeypatch)
    states = states_of(tmp_path, lambda: run(pc, monkeypatch))
    assert len(states) > 3
    for state in states:
        restore(tmp_path, state)
        run(pc, monkeypatch)
        pc.run("scores")
        assert not pc.err and len(pc.column("number")) >= games
        if case == "export":
            kept = [path.read_bytes() for path in tmp_path.glob("backup-old-*.csv")]
            assert set(kept) == {(FIXTURES / "export-v1.csv").read_bytes()}


def test_the_journal_of_an_archive_that_was_moved_away_does_not_spoil_the_new_one(pc):
    pc.pull(practices(0, 3))
    journal = Path(f"{pc.archive}-journal")
    db = sqlite3.connect(pc.archive, isolation_level=None)
    db.executescript("PRAGMA synchronous = OFF; BEGIN; DELETE FROM sheets")
    left = journal.read_bytes()
    db.close()
    pc.archive.unlink()
    journal.write_bytes(left)
    assert "No games yet" in pc.run("scores") and not pc.sql("SELECT * FROM sheets")
