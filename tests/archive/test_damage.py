"""Damaged saves and archives never pass for empty or whole, and there is a way out."""

import os
import random
from pathlib import Path

import pytest

from rollcall.store import DAMAGED, FILE_NAME, Store
from rollcall.store.layout import COPY_A, COPY_B, JOURNAL, SECTOR, seal, slot
from rollcall_host.archive import schema
from rollcall_host.drafts import write_whole
from rollcall_host.saves import NVM_NAME, open_saves, read_saves, remedy
from tests.archive.fakes import FakeHandheld, practices


def play(pc, games, tidy=False):
    with open_saves(pc.folder) as (nvm, file):
        store = Store(nvm, file, random.Random(len(games)).randbytes)
        for game in games:
            store.commit({"ledger": str(store.last + 1), "pulled": "1"}, game)
        if tidy:
            store.tidy()
        return store


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.dat")}


def overwrite(path, *changes):
    with path.open("r+b") as file:
        for offset, data in changes:
            file.seek(offset)
            file.write(data)


def in_both(*offsets):
    return lambda path: overwrite(path, *((offset + 9, b"??") for offset in offsets))


# The file, what befalls it, and how many of 30 games in the file and 3 in the journal outlive that.
HARM = {
    "no journal": (NVM_NAME, Path.unlink, 30),
    "empty journal": (NVM_NAME, lambda path: os.truncate(path, 0), 30),
    "half a journal": (NVM_NAME, lambda path: os.truncate(path, 120), 31),
    "journal ends in zeros": (NVM_NAME, lambda path: overwrite(path, (120, bytes(3976))), 31),
    "journal of zeros": (NVM_NAME, lambda path: path.write_bytes(bytes(SECTOR)), 30),
    "journal of noise": (NVM_NAME, lambda path: path.write_bytes(b"noise" * 1000), 30),
    "a lost entry": (NVM_NAME, lambda path: overwrite(path, (40, b"??")), 32),
    "no file": (FILE_NAME, Path.unlink, 3),
    "empty file": (FILE_NAME, lambda path: os.truncate(path, 0), 3),
    "lost states": (FILE_NAME, in_both(COPY_A, COPY_B), 33),
    "a lost block": (FILE_NAME, in_both(slot(COPY_A, 0), slot(COPY_B, 0)), 22),
}


@pytest.mark.parametrize("harm", HARM)
def test_damaged_saves_are_named_and_can_be_repaired(pc, harm):
    name, spoil, left = HARM[harm]
    play(pc, practices(0, 30), tidy=True)
    assert remedy(pc.folder, play(pc, practices(30, 33))) == ""
    spoil(pc.folder / name)
    before, ledger = contents(pc.folder), read_saves(pc.folder).get("ledger")
    for command in ("scores", "export"):
        pc.run(command)
        assert f", {name} is " in pc.err and "rollcall repair" in pc.err
    assert contents(pc.folder) == before

    pc.archive.unlink()
    assert f"in the archive: {left}." in pc.run("repair")
    assert contents(pc.folder / "damaged-1") == before
    store = read_saves(pc.folder)
    assert (store.get("ledger"), store.get("pulled")) == (ledger, "") and int(ledger) >= 30
    assert remedy(pc.folder, play(pc, practices(40, 42))) == ""
    assert f"Practice: {left + 2} games" in pc.run("scores") and not pc.err
    assert "Nothing is wrong" in pc.run("repair")


@pytest.mark.parametrize("harm", [harm for harm in HARM if HARM[harm][0] == NVM_NAME])
def test_playing_leaves_a_damaged_journal_as_it_is(pc, harm):
    play(pc, practices(0, 3))  # so the other file is still blank
    HARM[harm][1](pc.folder / NVM_NAME)
    before = contents(pc.folder)
    store = play(pc, practices(3, 5), tidy=True)
    assert store.needs_wipe and not store.saving and contents(pc.folder) == before
    assert NVM_NAME in remedy(pc.folder, store) and NVM_NAME in pc.run("scores")


def stop_at_the_second_file(monkeypatch):
    calls = []

    def write(path, content):
        calls.append(path)
        if len(calls) == 2:
            raise KeyboardInterrupt
        write_whole(path, content)

    monkeypatch.setattr("rollcall_host.saves.write_whole", write)
    monkeypatch.setattr("rollcall_host.commands.repair_command.write_whole", write)


def test_saves_whose_making_was_stopped_are_not_damaged(pc, monkeypatch):
    stop_at_the_second_file(monkeypatch)
    with pytest.raises(KeyboardInterrupt):
        play(pc, [])
    assert not read_saves(pc.folder).problem and not play(pc, practices(0, 1)).problem


def test_a_repair_that_was_stopped_can_be_run_again(pc, monkeypatch):
    play(pc, practices(0, 3))
    os.truncate(pc.folder / NVM_NAME, 120)
    stop_at_the_second_file(monkeypatch)
    pc.run("repair", status=130)
    pc.run("repair")
    assert read_saves(pc.folder).get("ledger") == "1" and len(pc.column("number")) == 1


def test_what_repair_leaves_alone(pc):
    assert "there are no saves" in pc.run("repair", status=1)
    play(pc, practices(0, 3))
    header = bytearray(24)
    seal(header, JOURNAL, 0, b"device", 0, 0, version=99)
    sound = contents(pc.folder)[NVM_NAME]
    overwrite(pc.folder / NVM_NAME, (0, header))
    assert "need a newer rollcall" in pc.run("repair", status=1)

    (pc.folder / NVM_NAME).write_bytes(sound[:120])
    with open_saves(pc.folder):
        assert "Quit that one first" in pc.run("repair", status=1)
    pc.archive.write_bytes(b"")
    assert "archive.sqlite is damaged" in pc.run("repair", status=1)
    assert read_saves(pc.folder).problem == DAMAGED and not list(pc.folder.glob("damaged*"))


@pytest.mark.parametrize("size", [0, 1, 100, 4096, -4096, -100, -1])
def test_an_archive_that_was_cut_short(pc, size):
    pc.pull(practices(0, 3))
    pc.run("export", "backup.csv")
    backup, cut = Path("backup.csv").read_bytes(), pc.archive.read_bytes()[:size]
    pc.archive.write_bytes(cut)
    for command in (["scores"], ["report"], ["export", "backup.csv"], ["import", "backup.csv"]):
        assert "archive.sqlite is damaged" in pc.run(*command, status=1)
    assert (Path("backup.csv").read_bytes(), pc.archive.read_bytes()) == (backup, cut)
    pc.archive.rename("moved-away")
    assert "Added 3 games for me" in pc.run("import", "backup.csv", "--as", "me")


def test_a_changed_record_is_neither_exported_nor_added_to(pc, monkeypatch):
    device = FakeHandheld(practices(0, 3))
    pc.pull(device)
    spoilt = pc.archive.read_bytes().replace(b"S1P000002", b"S1P00000:", 1)
    pc.archive.write_bytes(spoilt)
    device.play(practices(3, 4))
    assert "is damaged" in pc.run("review", status=1)
    monkeypatch.setattr("rollcall_host.archive.opening._ALWAYS_CHECKED", 0)
    assert "is damaged" in pc.run("export", status=1) and "is damaged" in pc.pull(device, status=1)
    assert device.pulled == 3 and pc.archive.read_bytes() == spoilt


def test_an_archive_that_could_not_be_made_is_not_left_empty(pc, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(schema, "_TABLES", "CREATE TABLE a (b); nonsense")
        pc.run("scores", status=1)
    assert "No games yet" in pc.run("scores")


@pytest.mark.parametrize("name", ["backup.csv", "backup.json"])
def test_an_export_never_costs_games_that_only_the_old_one_has(pc, name):
    pc.pull(practices(0, 3))
    pc.run("export", name)
    backup = Path(name).read_bytes()
    pc.archive.unlink()
    assert "holds 3 games that the archive" in pc.run("export", name, status=1)
    assert Path(name).read_bytes() == backup
    pc.pull(practices(0, 1))
    copy = Path(name.replace(".", "-old-1."))
    assert "held 2 games that the archive" in pc.run("export", name) and str(copy) in pc.err
    assert copy.read_bytes() == backup
    pc.run("export", name)
    assert not pc.err and len(list(Path().glob("backup*"))) == 2
