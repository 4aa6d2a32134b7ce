"""Files that a release has written must always open. Never change these fixtures."""

import shutil
import sqlite3
from pathlib import Path

import pytest

from rollcall_host.archive import open_archive, schema
from rollcall_host.archive.keeper import Archive
from tests.archive.fakes import FakeHandheld, practices
from tests.archive.household import seats

FIXTURES = Path(__file__).parents[1] / "fixtures"
STANDINGS = ["counted", "counted", "counted", "assisted", "replay", "given up", "repeat"]


@pytest.fixture
def old(pc):
    pc.folder.mkdir()
    shutil.copy(FIXTURES / "archive-v1.sqlite", pc.archive)
    return pc


def test_archive_v1(old):
    said = old.run("scores")
    assert "Daily: 1 game," in said and "Practice: 2 games," in said and "friend" in said
    assert "1 assisted, 1 given up, 1 repeat, 1 replay, 1 set aside" in said
    old.run("review", "1")
    old.run("report")


@pytest.mark.parametrize("name", ["export-v1.csv", "export-v1.json"])
def test_export_v1_is_read(pc, name):
    assert "Added 7 games for friend" in pc.run("import", FIXTURES / name)
    assert pc.column("standing") == STANDINGS
    assert pc.column("played")[:3] == ["2026-03-01", "2026-03-02", None]
    assert len(pc.sql("SELECT * FROM set_aside")) == 1


@pytest.mark.parametrize("name", ["export-v1.csv", "export-v1.json"])
def test_export_v1_is_what_is_written(old, name):
    old.run("export", name, "--as", "friend")
    assert Path(name).read_bytes() == (FIXTURES / name).read_bytes()


@pytest.fixture
def shared(pc):
    pc.folder.mkdir()
    shutil.copy(FIXTURES / "archive-v2.sqlite", pc.archive)
    return pc


def test_archive_v2(shared):
    said = shared.run("scores", "--player", "Ann")
    assert "Practice (Joker): 1 game," in said and "Wins together (Yatzy): Ann 1 of 1" in said
    assert "Practice (Yatzy): 1 game," in shared.run("scores", "--player", "Tom")
    assert "The moves of Bob" in shared.run("review", "5", "--player", "Bob")
    shared.run("report")


@pytest.mark.parametrize("name", ["export-v1-players.csv", "export-v1-players.json"])
def test_an_export_with_players_is_written_and_read(shared, other_pc, name):
    shared.run("export", name, "--player", "Ann")
    assert Path(name).read_bytes() == (FIXTURES / name).read_bytes()
    assert "Added 5 games for me" in other_pc.run("import", name, "--as", "me")
    assert seats(other_pc) == [["me", "Tom", "Bob"], ["Bob", "me"], ["me", "Tom"]]


def layout(pc):
    return pc.sql("SELECT sql FROM sqlite_master ORDER BY name"), pc.sql("PRAGMA user_version")


def test_the_tables_change_only_with_the_version(pc, other_pc):
    pc.folder.mkdir()
    shutil.copy(FIXTURES / "archive-v4.sqlite", pc.archive)
    other_pc.run("scores")
    assert layout(other_pc) == layout(pc)
    assert "Wins together (Yatzy): Ann 1 of 1" in pc.run("scores", "--player", "Ann")


@pytest.mark.parametrize("version", [2, 3])
def test_archives_v2_and_v3_are_upgraded_with_every_row_kept(shared, other_pc, version):
    shutil.copy(FIXTURES / f"archive-v{version}.sqlite", shared.archive)
    tables = "games", "sheets", "seats", "logs", "set_aside", "reviews"
    members = shared.sql("SELECT device, id, player, name FROM members")
    before = [sorted(shared.sql(f"SELECT * FROM {it}")) for it in tables]
    shared.run("scores"), other_pc.run("scores")
    assert layout(shared) == layout(other_pc)
    assert [sorted(shared.sql(f"SELECT * FROM {it}")) for it in tables] == before
    with open_archive(shared.folder) as db:
        now = {(it.device, it.id, it.player, it.name) for it in Archive(db).people.all_members()}
    assert members and set(members) <= now


def test_archive_v1_is_upgraded_with_every_row_kept(old, other_pc):
    games, sheets, logs = (old.sql(f"SELECT * FROM {it}") for it in ("games", "sheets", "logs"))
    old.run("scores"), other_pc.run("scores")
    assert layout(old) == layout(other_pc)
    assert old.sql("SELECT * FROM games") == [(*row, "rollcall") for row in games]
    assert old.sql("SELECT * FROM sheets") == [(*row, None, None) for row in sheets]
    assert old.sql("SELECT * FROM logs") == logs


def test_an_upgrade_that_is_stopped_changes_nothing(old, monkeypatch):
    before = layout(old)
    monkeypatch.setattr(schema, "_FORMAT_2", schema._FORMAT_2 + "; nonsense")
    old.run("scores", status=1)
    assert layout(old) == before


def test_a_read_only_archive_v1_is_read_and_takes_no_pull(old, other_pc, monkeypatch):
    shutil.copytree(old.folder, other_pc.folder)
    expected = [other_pc.run(command) for command in ("scores", "export", "review")]
    connect = sqlite3.connect

    def read_only(path, **options):  # since permissions don't bind the superuser
        name = path if path == ":memory:" else f"{path.as_uri()}?mode=ro"
        return connect(name, uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert [old.run(command) for command in ("scores", "export", "review")] == expected
    old.run("report")
    device = FakeHandheld(practices(0, 2), "cc")
    assert "permissions" in old.pull(device, status=1) and not device.pulled
    assert old.archive.read_bytes() == (FIXTURES / "archive-v1.sqlite").read_bytes()


def test_a_newer_archive_is_refused_untouched(old):
    old.sql(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = old.archive.read_bytes()
    assert "Install a newer rollcall" in old.run("scores", status=1)
    assert old.archive.read_bytes() == before


@pytest.mark.parametrize("name", ["export-v1.csv", "export-v1.json"])
@pytest.mark.parametrize("column", [b"record", b"renamed"])
def test_a_newer_export_is_refused(pc, name, column):
    content = (FIXTURES / name).read_bytes().replace(b"record", column)
    Path(name).write_bytes(content.replace(b"rollcall-1", b"rollcall-2"))
    assert "needs a newer Roll Call" in pc.run("import", name, status=1)
