"""Exports from a device that several people share."""

import csv
import io
from pathlib import Path

import pytest

from tests.archive.fakes import FakeHandheld
from tests.archive.household import Household, SharedHandheld, everything, seats


@pytest.fixture
def home(other_pc):
    home = everything(Household("Tom", "Ann", "Bob"))
    other_pc.pull(SharedHandheld(home))
    other_pc.run("export", "hers.csv", "--player", "ann")
    other_pc.run("export", "his.csv")
    return home


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_my_export_says_whom_it_leaves_out(pc, other_pc, home):
    assert "leaves out Ann, Bob. For a backup of everyone, add --all." in other_pc.run(
        "export", "his.csv"
    )
    pc.run("import", "hers.csv")
    pc.pull(SharedHandheld(home))
    assert "--all" not in pc.run("export", "mine.csv")


def test_columns_are_added_only_when_a_game_needs_them(pc):
    home = Household("Tom", "=1+1")
    added = []
    for game in (home.practice, lambda who: home.practice(who, "yatzy"), home.pad):
        game("me")
        pc.pull(SharedHandheld(home))
        added.append(list(rows(pc.run("export"))[0])[8:])
    assert added == [[], ["rules"], ["rules", "seat", "seat_score"]]
    own, best = home.pad("=1+1", "me")
    pc.pull(SharedHandheld(home))
    (row,) = rows(pc.run("export", "--player", "=1+1"))
    assert row["player"] == "'=1+1" and "=" not in row["record"]
    assert (row["score"], row["seat"], row["seat_score"]) == (str(best), "1", str(own))


@pytest.mark.parametrize("file", ["a.csv", "a.json"])
@pytest.mark.parametrize(
    "signed, chosen, her",
    [
        ((), (), "Ann"),
        (("--as", "Ann Lee"), (), "Ann Lee"),
        (("--as", "me"), (), "Ann"),
        ((), ("--as", "Sis"), "Sis"),
        ((), ("--as", "me"), "me"),
    ],
)
def test_her_export_gives_her_her_games_and_seats(pc, other_pc, home, file, signed, chosen, her):
    other_pc.run("export", file, "--player", "Ann", *signed)
    assert pc.run("import", file, *chosen) == f"Added 5 games for {her}.\n"
    assert pc.column("player") == [her, her, "", "", ""]
    assert seats(pc) == [[her, "Tom", "Bob"], ["Bob", her], [her, "Tom"]]
    assert pc.run("import", file) == f"Added 0 games for {her}; the archive already had 5.\n"
    assert pc.run("export", "--player", her, "--as", "x") == other_pc.run(
        "export", "--player", "Ann", "--as", "x"
    )


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("him", ["me", "Dad"])
def test_two_exports_make_one_archive_in_either_order(pc, home, order, him):
    for arguments in [("hers.csv",), ("his.csv", "--as", him)][::order]:
        pc.run("import", *arguments)
    assert sorted(pc.column("player")) == sorted([him, him, "Ann", "Ann", "", "", ""])
    assert sorted(seats(pc)) == [["Ann", him], ["Ann", him, "Bob"], ["Bob", "Ann"]]
    home.practice("me")
    pc.pull(SharedHandheld(home))
    assert pc.column("player")[-1] == him


def test_a_signature_names_a_first_player_who_had_no_name(pc, other_pc):
    home = Household("", "Ann")
    home.party("me", "Ann")
    other_pc.pull(SharedHandheld(home))
    other_pc.run("export", "hers.csv", "--player", "Ann")
    other_pc.run("export", "his.csv", "--as", "Tom")
    pc.run("import", "hers.csv")
    assert seats(pc) == [["Player 1", "Ann"]]
    pc.run("import", "his.csv")
    assert seats(pc) == [["Tom", "Ann"]]


def test_importing_again_renames_and_the_name_outlasts_the_handhelds(pc, other_pc, home):
    pc.run("import", "hers.csv")
    assert "Moved 5 games to Sis" in pc.run("import", "hers.csv", "--as", "Sis")
    home.rename("Ann", "Annie")
    home.practice("Annie")
    pc.pull(SharedHandheld(home))
    assert pc.column("player").count("Sis") == 3 and seats(pc)[1] == ["Bob", "Sis"]
    assert pc.run("scores", "--player", "Annie") == pc.run("scores", "--player", "Sis")


def test_a_new_name_arrives_by_export_and_an_old_export_does_not_undo_it(pc, other_pc, home):
    pc.run("import", "hers.csv")
    home.rename("Ann", "Annie")
    home.practice("Annie")
    other_pc.pull(SharedHandheld(home))
    other_pc.run("export", "later.csv", "--player", "Annie")
    assert "Added 1 game for Annie" in pc.run("import", "later.csv")
    assert "Added 0 games for Annie" in pc.run("import", "hers.csv")
    assert set(pc.column("player")) == {"Annie", ""}


def test_her_games_never_become_mine_where_i_am_the_first_player(other_pc, home):
    before = other_pc.column("player"), seats(other_pc)
    assert "The games of Ann stay theirs" in other_pc.run("import", "hers.csv", "--as", "me")
    other_pc.run("import", "his.csv", "--as", "rival")
    assert (other_pc.column("player"), seats(other_pc)) == before


@pytest.mark.parametrize("chosen, her", [((), "Ann"), (("--as", "me"), "me")])
def test_the_owner_of_a_visiting_handheld_is_not_taken_for_me(pc, other_pc, chosen, her):
    home = Household("Tom", "Ann")
    home.daily("Ann"), home.daily("me")
    other_pc.pull(SharedHandheld(home))
    other_pc.run("export", "hers.csv", "--player", "Ann")
    pc.run("import", "hers.csv", *chosen)
    assert "Pulled 1 new game for Tom" in pc.pull(SharedHandheld(home))
    assert pc.column("player") == [her, "Tom"]


def test_a_handheld_that_was_taken_for_a_friends_can_be_claimed(pc, home):
    pc.run("import", "hers.csv")
    assert 'run: rollcall players join "Tom" me' in pc.pull(SharedHandheld(home))
    pc.run("players", "join", "Tom", "me")
    assert "Tom" not in pc.column("player") and seats(pc)[0] == ["Ann", "me", "Bob"]
    assert pc.run("scores", "--player", "Tom") == pc.run("scores")


@pytest.mark.parametrize("him", ["me", "Dad"])
def test_games_that_an_older_release_exported_as_set_aside(pc, home, him):
    lines = ["player,id,date,mode,score,standing,record,format"]
    for it in list(home.store.entries(0))[1:]:
        lines.append(
            f',rc-aa-{it.serial},2026-03-01,,{it.total},set aside,"{it.record}",rollcall-1'
        )
    Path("old.csv").write_text("\n".join(lines))
    assert "Added 2 games for Ann" in pc.run("import", "old.csv", "--as", him)
    assert pc.column("player") == ["Ann", him, "Ann", "", "", ""]
    assert seats(pc) == [["Ann", him, "Bob"], ["Bob", "Ann"], ["Ann", him]]


def test_her_export_that_an_older_release_set_aside_under_her_name(pc, home):
    pc.run("scores")
    for row in rows(Path("hers.csv").read_text(encoding="utf-8-sig")):
        game = f"'aa', {row['id'].split('-')[2]}, '{row['record']}', {row['score']}, NULL"
        pc.sql(f"INSERT INTO set_aside VALUES ('Ann', {game}, '2026-03-02', 1, '', '0.1.0')")
    assert "Added 5 games" in pc.run("scores")
    assert seats(pc) == [["Ann", "Tom", "Bob"], ["Bob", "Ann"], ["Ann", "Tom"]]


@pytest.mark.parametrize("seat, status", [("2.00", 0), ("3", 1), ("0", 1), ("two", 1)])
def test_a_seat_is_read_as_a_spreadsheet_writes_it_or_refused(pc, home, seat, status):
    text = Path("hers.csv").read_text(encoding="utf-8-sig")
    Path("hers.csv").write_text(text.replace(",yatzy,2,", f",yatzy,{seat},"))
    said = pc.run("import", "hers.csv", status=status)
    assert f"Added {5 - status} games for Ann" in said
    assert (f'row 5: refused: the seat "{seat}"' in said) == bool(status)


def test_a_game_together_that_names_nobody_is_the_owners_with_guests(pc, home):
    entry = list(home.store.entries(0))[4]
    pc.pull(FakeHandheld([(entry.day, entry.total, entry.record.split(":")[2])]))
    assert seats(pc) == [["me", None, None]]
    pc.run("export", "out.csv")
    assert "Added 0 games for me" in pc.run("import", "out.csv")
