"""The store in a PC's data folder."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from rollcall.store import DAMAGED, FILE_NAME, UNWRITABLE, Store
from rollcall_host import saves
from rollcall_host.errors import UserError
from rollcall_host.saves import open_saves, read_saves

from .model import Model, expected, log_games, logged

ENDLESS_GAME = """
import os, pathlib, sys
from rollcall.store import Store
from rollcall_host.saves import open_saves
from tests.store.model import log_games
with open_saves(pathlib.Path(sys.argv[1])) as (nvm, file):
    store = Store(nvm, file, os.urandom)
    while True:
        log_games(store, 20)
        print(store.last, flush=True)
"""


def play(folder: Path, games: int) -> Store:
    with open_saves(folder) as (nvm, file):
        store = Store(nvm, file, os.urandom)
        log_games(store, games)
        return store


def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.glob("*.dat")}


def test_saves_are_created_and_kept(tmp_path):
    folder = tmp_path / "new" / "folder"
    assert read_saves(folder) is None
    assert not folder.exists()
    assert play(folder, 60).device == play(folder, 1).device
    assert logged(read_saves(folder)) == expected(1, 61)


def test_a_snapshot_never_writes(tmp_path):
    play(tmp_path, 3)
    before = contents(tmp_path)
    store = read_saves(tmp_path)
    log_games(store, 60)
    store.wipe()
    assert contents(tmp_path) == before


def test_a_running_game_shuts_out_another_can_be_read_and_survives_being_killed(tmp_path):
    for _ in range(2):
        command = [sys.executable, "-c", ENDLESS_GAME, str(tmp_path)]
        root = Path(__file__).parents[2]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=root) as other:
            try:
                saved = int(other.stdout.readline())
                with pytest.raises(UserError, match="Quit that one first"):
                    play(tmp_path, 1)
                for _ in range(20):
                    store = read_saves(tmp_path)
                    assert saved <= store.last == int(store.get("count"))
                    assert logged(store) == expected(store.first, store.last)
                    assert not store.problem
                    saved = store.last
            finally:
                other.kill()
            saved = max([saved, *map(int, other.stdout.read().split())])
        store = play(tmp_path, 1)
        assert store.last > saved and not store.problem


def test_a_snapshot_is_taken_again_if_a_checkpoint_comes_between_its_reads(tmp_path, monkeypatch):
    with open_saves(tmp_path) as (nvm, file):
        running = Store(nvm, file, os.urandom)
        read, interruptions = saves._read, [1, 1, 1]

        def interrupted(path, size):
            if interruptions:
                log_games(running, interruptions.pop())
                running.tidy()
            return read(path, size)

        monkeypatch.setattr(saves, "_read", interrupted)
        store = read_saves(tmp_path)
        assert (Model.of(store), store.problem) == (Model.of(running), "")


def test_a_folder_that_cannot_be_made_still_plays(tmp_path):
    (tmp_path / "file").write_text("")
    store = play(tmp_path / "file" / "folder", 2)
    assert (store.last, store.saving, store.problem) == (2, False, UNWRITABLE)


@pytest.mark.parametrize("code", (errno.EROFS, errno.ENOSPC, errno.EACCES))
def test_an_unwritable_folder_resumes_its_saves_and_says_it_cannot_add_to_them(
    tmp_path, monkeypatch, code
):
    play(tmp_path, 60)
    before = contents(tmp_path)

    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(saves, "_prepare", refuse)
    store = play(tmp_path, 1)
    assert (logged(store), store.saving, store.problem) == (expected(1, 61), False, UNWRITABLE)
    assert contents(tmp_path) == before


def test_a_file_cut_short_is_read_as_far_as_it_goes(tmp_path):
    play(tmp_path, 60)
    os.truncate(tmp_path / FILE_NAME, 40_000)
    assert logged(read_saves(tmp_path)) == expected(1, 60)
    assert not play(tmp_path, 60).problem
    assert logged(read_saves(tmp_path)) == expected(1, 120)


def test_a_deleted_file_is_reported(tmp_path):
    play(tmp_path, 60)
    (tmp_path / FILE_NAME).unlink()
    assert read_saves(tmp_path).problem == play(tmp_path, 1).problem == DAMAGED


def test_saves_that_cannot_be_read_are_a_user_error(tmp_path):
    (tmp_path / FILE_NAME).mkdir()
    with pytest.raises(UserError, match="can't read the saves"):
        read_saves(tmp_path)
    assert play(tmp_path, 1).problem == UNWRITABLE
