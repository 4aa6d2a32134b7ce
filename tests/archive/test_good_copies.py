"""A good copy of a game is never replaced by a bad one."""

import shutil
from pathlib import Path

import pytest

from rollcall.sharing.link import link
from rollcall.sheet.parsing import parse
from tests.archive.fakes import FakeHandheld, practice, practices

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("name", ["backup.csv", "backup.json"])
def test_an_export_keeps_a_game_whose_id_was_used_again(pc, other_pc, name):
    other_pc.pull([practice(0), practice(1)])
    other_pc.run("export", name)
    backup = Path(name).read_bytes()
    pc.pull([practice(0), practice(2)])
    assert "held 1 game that the archive" in pc.run("export", name)
    assert Path(name.replace(".", "-old-1.")).read_bytes() == backup


def test_an_export_keeps_one_that_gives_another_score_or_cannot_be_read(pc):
    pc.pull([practice(0)])
    pc.run("export", "backup.csv")
    sound = Path("backup.csv").read_text("utf-8")
    for number, (old, new) in enumerate([(f",{practice(0)[1]},", ",7,"), ("record", "moves")], 1):
        Path("backup.csv").write_text(sound.replace(old, new), "utf-8")
        assert f"backup-old-{number}.csv" in pc.run("export", "backup.csv")


def test_a_linked_game_that_has_since_got_an_id_is_not_taken_for_lost(pc):
    pc.run("import", link(parse(practice(0)[2])), "--as", "me")
    pc.run("export", "backup.csv")
    pc.pull(FakeHandheld(practices(0, 2)))
    pc.run("export", "backup.csv")
    assert not pc.err and not Path("backup-old-1.csv").exists()


def changes_behind_the_indexes(pc, change):
    """As a failing disk would make it: one row differs, and its copies in the indexes don't."""
    sound = pc.archive.read_bytes()
    (size,), *_ = pc.sql("PRAGMA page_size")
    indexes = pc.sql("SELECT rootpage FROM sqlite_master WHERE type = 'index'")
    pc.sql(change)
    data = bytearray(pc.archive.read_bytes())
    for (page,) in indexes:
        data[(page - 1) * size : page * size] = sound[(page - 1) * size : page * size]
    pc.archive.write_bytes(data)


@pytest.mark.parametrize(
    "change",
    [
        "games SET total = total + 32 WHERE mode = 'practice'",
        "games SET total = total + 32 WHERE mode = 'party'",
        "games SET standing = 'assisted' WHERE number = 1",
        "games SET standing = 'cnunted', logged = 'cnunted' WHERE number = 1",
        "games SET mode = 'dailx' WHERE number = 1",
        "games SET rules = 'yatzx' WHERE number = 1",
        "sheets SET sixes = sixes + 1",
        "seats SET total = total + 1 WHERE seat = 1",
        "seats SET won = 1 - won WHERE seat = 1",
    ],
)
def test_a_changed_figure_is_neither_shown_nor_exported(pc, monkeypatch, change):
    monkeypatch.setattr("rollcall_host.archive.opening._ALWAYS_CHECKED", 0)  # as if it were large
    pc.folder.mkdir()
    shutil.copy(FIXTURES / "archive-v3.sqlite", pc.archive)
    pc.run("export", "backup.csv")
    backup = Path("backup.csv").read_bytes()
    changes_behind_the_indexes(pc, f"UPDATE {change}")
    for command in (["scores"], ["review"], ["report"], ["export", "backup.csv"]):
        assert "archive.sqlite is damaged" in pc.run(*command, status=1)
    assert Path("backup.csv").read_bytes() == backup


def test_a_score_that_changed_before_the_upgrade_is_noticed(pc):
    pc.folder.mkdir()
    shutil.copy(FIXTURES / "archive-v1.sqlite", pc.archive)
    pc.sql("UPDATE games SET total = total + 32 WHERE number = 1")
    assert "archive.sqlite is damaged" in pc.run("scores", status=1)
